import { expect, test } from "vitest";
import { PLAIN_BATTLE_SUDDEN_DEATH_TURN } from "../../../shared/battle/auto-battle.ts";
import {
  Assassin,
  Battle,
  Berserker,
  Dragon,
  Enemy,
  Golem,
  Griffin,
  Hero,
  Werewolf,
} from "../../../shared/library.ts";

const TRIALS = 10_000;
const stats = { health: 1000, strength: 100, lvl: 1, xp: 0 };
const hero = (changes = {}) => new Hero({ ...stats, race: "humans", ...changes });
const turnsOf = (player, enemy, options?) => new Battle(player, enemy, options).run().turns;
const dealtBy = (side, turns) => turns.filter((turn) => turn.side === side).map(({ damage }) => damage);

test.each([
  [{}, [17, 10, 17]],
  [{ raceBonus: false }, [15, 10, 15]],
])("Cloud beats Thad, with options %j, in blows of %j", (options, damages) => {
  const cloud = new Hero({ name: "Cloud", health: 100, strength: 30, lvl: 1, xp: 0, race: "humans" });
  const thad = new Werewolf({ name: "Thad", health: 30, strength: 10, lvl: 1, xp: 0 });
  const { outcome, turns } = new Battle(cloud, thad, { seed: 1, ...options }).run();
  expect(outcome).toBe("PLAYER_WON");
  expect(turns.map((turn) => turn.damage)).toEqual(damages);
  expect([cloud.getHealth(), cloud.getXp(), thad.getHealth()]).toEqual([93, 2, 0]);
  expect(turns[1]).toMatchObject({
    turn: 2,
    attacker: "Thad",
    defender: "Cloud",
    action: "attack",
    playerHealth: 90,
  });
});

test.each([
  [Dragon, 50],
  [Werewolf, 50],
  [Berserker, 70],
  [Griffin, 100],
  [Assassin, 100],
  [Enemy, 100],
])("%o takes %i of a blow of 100", (Kind, damage) => {
  expect(new Kind()).toBeInstanceOf(Enemy);
  expect(hero({ race: "dwarf" }).attack(new Kind(stats))).toBe(damage);
});

test.each([
  ["a Golem cancels one hit in two", 0, 0.5, () => [hero({ health: 1 }), new Golem(stats)], 0],
  [
    "a dwarf takes half of one blow in five",
    50,
    0.2,
    () => [hero({ race: "dwarf", health: 1 }), new Enemy(stats)],
    1,
  ],
])("%s, over 10,000 seeds", (_rule, lucky, share, pair, turn) => {
  const blows = Array.from({ length: TRIALS }, (_, seed) => turnsOf(...pair(), { seed })[turn].damage);
  expect(new Set(blows).size).toBe(2);
  expect(Math.abs(blows.filter((damage) => damage === lucky).length / TRIALS - share)).toBeLessThan(0.015);
});

test("outside a battle, one new Golem is not as lucky as the last", () => {
  const cancelled = Array.from({ length: TRIALS }, () => hero().attack(new Golem())).filter(
    (damage) => damage === 0,
  );
  expect(cancelled.length / TRIALS).toBeCloseTo(0.5, 1);
});

test("without the race bonus, a dwarf halves nothing", () => {
  const turns = turnsOf(hero({ race: "dwarf", health: 5000, strength: 1 }), new Enemy(stats), {
    raceBonus: false,
  });
  expect(dealtBy("enemy", turns)).toEqual(Array(50).fill(100));
});

test("an Assassin's blows compound from the second on, unrounded, and start over in each battle", () => {
  const assassin = new Assassin({ ...stats, strength: 5 });
  for (const before of [0, 3]) {
    for (let count = 0; count < before; count++) assassin.attack(hero());
    expect(dealtBy("enemy", turnsOf(hero({ health: 35, strength: 1 }), assassin))).toEqual([
      5, 6, 6, 7, 7, 8,
    ]);
  }
});

test("an Assassin's bonus can be capped, and never overflows", () => {
  const capped = new Assassin({ ...stats, traits: { momentumCap: 2 } });
  expect([1, 2, 3, 4].map(() => capped.attack(hero()))).toEqual([100, 110, 121, 121]);
  const assassin = new Assassin(stats);
  expect(Array.from({ length: 500 }, () => assassin.attack(hero())).at(-1)).toBe(Number.MAX_SAFE_INTEGER);
});

test.each([
  [Dragon, "humans", [55, 55, 36, 55]],
  [Dragon, "elf", [45, 45, 44, 45]],
  [Griffin, "humans", [110, 110, 81, 110]],
  [Griffin, "elf", [90, 90, 99, 90]],
])("%o attacks, flies and dives, and %s meet it in the air once in three", (Kind, race, damages) => {
  const turns = turnsOf(hero({ race }), new Kind(stats)).slice(0, 8);
  expect(turns.filter(({ side }) => side === "enemy").map(({ action, damage }) => [action, damage])).toEqual([
    ["attack", 100],
    ["fly", 0],
    ["attackFromSky", 110],
    ["attack", 100],
  ]);
  expect(dealtBy("player", turns)).toEqual(damages);
});

test("a flyer counts as flying between fly and attackFromSky", () => {
  const dragon = new Dragon(stats);
  dragon.fly();
  expect(dragon.flying).toBe(true);
  expect([dragon.attackFromSky(hero()), dragon.flying]).toEqual([110, false]);
});

test.each([
  [{ xp: 6 }, { lvl: 1, xp: 8 }],
  [{ xp: 8 }, { lvl: 2, xp: 0 }],
  [{ xp: 9 }, { lvl: 2, xp: 0 }],
  [
    { lvl: 30, xp: 8 },
    { lvl: 30, xp: 0 },
  ],
])("a win takes %j to %j", (before, after) => {
  const winner = hero(before);
  turnsOf(winner, new Enemy({ health: 1 }));
  expect(winner).toMatchObject(after);
});

test.each([
  [500, 25, 503],
  [500, 24, 502],
  [995, 100, 1000],
])("a winner on %i health heals a tenth of a foe's %i, to %i", (health, foeHealth, healed) => {
  const winner = hero();
  winner.setHealth(health);
  turnsOf(winner, new Enemy({ health: foeHealth }));
  expect(winner.getHealth()).toBe(healed);
});

test("the dead deal nothing", () => {
  const [ghost, target] = [hero(), new Enemy(stats)];
  ghost.die();
  expect([ghost.attack(target), target.getHealth()]).toEqual([0, 1000]);
});

test("an enemy that wins is rewarded too, and a battle is fought once", () => {
  const [loser, golem] = [hero({ health: 1 }), new Golem(stats)];
  const battle = new Battle(loser, golem);
  expect(battle.run()).toBe(battle.run());
  expect([battle.run().outcome, loser.getXp(), golem.getXp()]).toEqual(["PLAYER_LOST", 0, 2]);
});

test("what a constructor is not given comes from the species, at the given level", () => {
  expect(new Dragon()).toMatchObject({ name: "Dragon", health: 47, strength: 24, lvl: 1, xp: 0 });
  expect(new Dragon({ lvl: 10, strength: 3 })).toMatchObject({ health: 470, maxHealth: 470, strength: 3 });
  expect(new Hero({ heroClass: "thief" })).toMatchObject({ name: "Thief", race: "humans", health: 80 });
});

test.each([
  [() => new Hero({ health: 0 }), "health must be a whole number from 1, not 0"],
  [() => new Golem({ lvl: 31 }), "lvl must be a whole number from 1 to 30, not 31"],
  [() => new Hero({ race: "human" }), 'race must be one of humans, elf, dwarf, not "human"'],
  [() => new Enemy({ species: "constructor" }), "species must be one of warrior,"],
  [() => new Enemy({ species: "dragon" }), "A flyer is made with new Dragon()"],
  [() => new Battle(hero(), {}), "A battle takes two combatants"],
  [() => new Battle(hero(), new Golem(), { seed: NaN }), "seed must be a whole number"],
  [(one = hero()) => turnsOf(one, one), "only once"],
  [
    (dead = hero()) => turnsOf((dead.die(), dead), new Golem()),
    "The first side has nobody with any health left",
  ],
])("nonsense is refused by name (%#)", (attempt, message) => {
  expect(() => attempt()).toThrow(message);
});

test("even a battle between absurd amounts of health ends", () => {
  const giant = { health: 1e15, strength: 1 };
  const { outcome, turns } = new Battle(hero(giant), new Enemy(giant)).run();
  expect([outcome, turns.length]).toEqual(["DRAW", 2 * (PLAIN_BATTLE_SUDDEN_DEATH_TURN + 3)]);
});
