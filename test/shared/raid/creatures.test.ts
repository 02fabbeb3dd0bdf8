import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Assassin, Griffin, Werewolf } from "../../../shared/combat/enemies.ts";
import { ARENA } from "../../../shared/content/arena.ts";
import { DIFFICULTY_NAMES } from "../../../shared/content/difficulties.ts";
import { HERO_CLASSES } from "../../../shared/content/looks.ts";
import { clampToRadius, distance, moveAlong, ORIGIN } from "../../../shared/math/geometry.ts";
import { secondsToTicks, metres } from "../../../shared/math/units.ts";
import { decideBotInput, botInputsFor } from "../../../shared/raid/bots/decide.ts";
import { BUTTON } from "../../../shared/raid/hero-movement.ts";
import { livingCreatures } from "../../../shared/raid/state.ts";
import { addCreature } from "../../../shared/raid/summons.ts";
import {
  ATTACK,
  botViewOf,
  RIGHT,
  runIntent,
  startScriptedFight,
  startTestFight,
  CREATURE_OF_ATTACK,
  CREATURES,
  enemyHealthFor,
  MECHANICS,
  woundOf,
} from "../../support/raid.ts";
import { ALLY_BOT_SKILL } from "../../../shared/raid/bots/skill.ts";
import { COMMON_CREATURE_RULES, MAX_CREATURES } from "../../../shared/content/enemy-rules.ts";
import { pendingHazards, availableMechanic } from "../../../shared/raid/hazards/cast.ts";
import { roamRadiusOf } from "../../../shared/raid/arena-collision.ts";
import { DEFAULT_ENCOUNTER } from "../../../shared/content/bosses/index.ts";
import { byPartySize, isRace } from "../../../shared/raid/mechanic.ts";

const HARMLESS = { tuning: { bossHealth: 100, bossStrength: 1 } };
const FAR = { x: 0, y: 9000 };
const BESIDE = { x: 1600, y: 9000 };
const KINDS = Object.keys(CREATURE_OF_ATTACK);
const [, SECOND_PHASE, LAST_PHASE] = DEFAULT_ENCOUNTER.phases;
const packFor = (heroes) => byPartySize(MECHANICS.call.summon.count, heroes);

const party = (heroes) => Array.from({ length: heroes }, (_, seat) => moveAlong(ORIGIN, seat * 32, 4000));

function wearDown({ boss, tick }, share) {
  tick();
  boss.fighter.setHealth(Math.floor(boss.fighter.getMaxHealth() * share));
}

/** One attack on seat 0, after which the creature does nothing more. */
function attack(raid, kind, creature = raid.place(CREATURE_OF_ATTACK[kind], BESIDE)) {
  if (kind === "dive") creature.fighter.fly();
  raid.cast(kind, creature);
  return creature;
}

function woundFrom(raid, kind, creature?) {
  const before = raid.health();
  attack(raid, kind, creature);
  raid.until(() => raid.state.hazards.length === 0);
  return before - raid.health();
}

describe("the Yeti's call", () => {
  test("does not come in the first phase, and follows the roar that opens the second", () => {
    const raid = startTestFight(party(1), HARMLESS);
    wearDown(raid, (SECOND_PHASE.below + 1) / 100);
    raid.tick(secondsToTicks(25));
    expect(raid.state.creaturesMade).toBe(0);
    wearDown(raid, (SECOND_PHASE.below - 1) / 100);
    raid.until(() => raid.state.phase === 1);
    raid.until(() => !["roar", "chase"].includes(raid.boss.action.kind));
    expect([raid.boss.action.kind, raid.state.creatures.length]).toEqual(["call", 0]);
    raid.until(() => raid.state.tick === raid.boss.action.strikeTick);
    expect(raid.state.creatures.map(({ action }) => action.kind)).toEqual(Array(packFor(1)).fill("arrive"));
  });

  test.each([1, 4, 8])("brings %i heroes their pack, and never more than one over it", (heroes) => {
    const raid = startTestFight(party(heroes), HARMLESS);
    wearDown(raid, 0.1);
    raid.until(() => raid.state.creatures.length > 0);
    expect(raid.state.creatures).toHaveLength(packFor(heroes));
    raid.tick(secondsToTicks(25));
    expect(raid.state.creatures).toHaveLength(Math.min(MAX_CREATURES, packFor(heroes) + 1));
  });

  test("brings the bestiary's own classes, every other one a Griffin", () => {
    const raid = startTestFight(party(8), HARMLESS);
    wearDown(raid, 0.6);
    raid.until(() => raid.state.creatures.length > 0);
    expect(raid.state.creatures.map(({ fighter }) => fighter.constructor)).toEqual([
      Griffin,
      Werewolf,
      Griffin,
      Assassin,
      Griffin,
    ]);
  });
});

describe("a creature", () => {
  test("cannot be hit until it has arrived", () => {
    const raid = startScriptedFight([FAR]);
    addCreature(raid.state, "assassin", BESIDE, 2);
    raid.tick(COMMON_CREATURE_RULES.arrivalTicks - 2, ATTACK);
    expect(raid.hero().damage).toBe(0);
    raid.tick(secondsToTicks(0.5), ATTACK);
    expect(raid.hero().damage).toBeGreaterThan(0);
  });

  test("has health that follows the party, and keeps its percentage", () => {
    const raid = startScriptedFight(party(2));
    const { fighter } = raid.place("assassin", FAR);
    fighter.setHealth(fighter.getMaxHealth() / 2);
    raid.command({ type: "leave", seat: 1 });
    expect(fighter.getMaxHealth()).toBe(Math.ceil(enemyHealthFor(1, CREATURES.assassin.health) / 2));
    expect(fighter.getHealth() / fighter.getMaxHealth()).toBeCloseTo(0.5);
  });

  test("killed in its wind-up takes its blow with it, then fades", () => {
    const raid = startScriptedFight([FAR]);
    const werewolf = attack(raid, "maul");
    werewolf.fighter.setHealth(1);
    raid.until(() => werewolf.action.kind === "dead", ATTACK);
    expect([raid.state.hazards, raid.state.creatures]).toEqual([[], [werewolf]]);
    raid.tick(COMMON_CREATURE_RULES.fadeTicks);
    expect([raid.health(), raid.state.creatures]).toEqual([500, []]);
  });

  test.each(["won", "lost"])("vanishes when the fight is %s", (stage) => {
    const raid = startScriptedFight([FAR]);
    const werewolf = attack(raid, "maul");
    if (stage === "won") raid.boss.fighter.die();
    else raid.fell(0);
    raid.tick();
    expect([raid.state.stage, werewolf.action.kind, raid.state.hazards]).toEqual([stage, "vanish", []]);
    raid.tick(COMMON_CREATURE_RULES.fadeTicks, ATTACK);
    expect([raid.state.creatures, raid.hero().damage]).toEqual([[], 0]);
  });

  test("is hunted down by a bot of any class", () => {
    for (const heroClass of HERO_CLASSES) {
      const raid = startScriptedFight([{ x: 0, y: 4000, heroClass }]);
      const { fighter } = raid.place("griffin", { x: 3000, y: 6000 });
      for (let tick = 0; tick < secondsToTicks(20); tick++)
        raid.command(...botInputsFor(raid.state, raid.state.heroes, ALLY_BOT_SKILL));
      expect(fighter.isAlive(), heroClass).toBe(false);
    }
  });
});

describe("traits", () => {
  test("a Werewolf resists half of a blow", () => {
    const raid = startScriptedFight([FAR]);
    raid.place("werewolf", BESIDE);
    raid.tick(10, ATTACK);
    expect(raid.hero().damage).toBe(28);
  });

  test("an Assassin's blows grow by a tenth, three times and no more", () => {
    const raid = startScriptedFight([FAR]);
    const assassin = raid.place("assassin", BESIDE);
    const wounds = Array.from({ length: 6 }, () => woundFrom(raid, "lunge", Object.assign(assassin, BESIDE)));
    expect(wounds).toEqual(
      [100, 110, 121, 133.1, 133.1, 133.1].map((percent) => woundOf("lunge", { percent })),
    );
  });

  test("a Griffin flies from its take-off to the end of its dive, even one that misses", () => {
    const raid = startScriptedFight([FAR]);
    const griffin = addCreature(raid.state, "griffin", BESIDE, 2);
    const seen = [];
    while (seen.length < 9) {
      const { kind } = griffin.action;
      raid.tick(1, kind === "dive" ? runIntent(RIGHT) : undefined);
      const now = `${griffin.action.kind}${griffin.fighter.flying ? " in the air" : ""}`;
      if (now !== seen.at(-1)) seen.push(now);
    }
    expect(seen).toEqual([
      "arrive",
      "chase",
      "rake",
      "takeOff in the air",
      "chase in the air",
      "dive in the air",
      "dive",
      "chase",
      "rake",
    ]);
    expect(raid.hero().dodges).toBe(1);
  });

  test("a Griffin's dive is a tenth stronger than its power, and in the air it suits an elf", () => {
    expect(woundFrom(startScriptedFight([FAR]), "dive")).toBe(woundOf("dive", { percent: 121 }));
    const damageInTheAir = (race) => {
      const raid = startScriptedFight([{ ...FAR, race }]);
      raid.place("griffin", BESIDE).fighter.fly();
      raid.tick(10, ATTACK);
      return raid.hero().damage;
    };
    expect(["humans", "elf"].map(damageInTheAir)).toEqual([41, 50]);
  });
});

describe.each(KINDS)("%s", (kind) => {
  test("is shown for 0.9 s or more even at 200 ms of lag, and hurts a hero who stays", () => {
    expect(secondsToTicks(MECHANICS[kind].warning)).toBeGreaterThanOrEqual(secondsToTicks(0.9 + 0.2));
    expect(woundFrom(startScriptedFight([FAR]), kind)).toBeGreaterThan(0);
  });

  test("can be escaped from anywhere, on foot", () => {
    const heading = fc.integer({ min: 0, max: 255 });
    const out = fc.integer({ min: 2000, max: ARENA.radius - 1 });
    const gap = fc.integer({ min: 0, max: 2400 });
    const roamRadius = roamRadiusOf({ radius: metres(CREATURES[CREATURE_OF_ATTACK[kind]].radius) });
    fc.assert(
      fc.property(
        heading,
        out,
        heading,
        gap,
        fc.constantFrom(...HERO_CLASSES),
        (side, far, from, away, heroClass) => {
          const raid = startScriptedFight([{ ...moveAlong(ORIGIN, side, far), heroClass }]);
          const health = raid.health();
          const creature = raid.place(
            CREATURE_OF_ATTACK[kind],
            clampToRadius(moveAlong(raid.hero(), from, away), roamRadius),
          );
          attack(raid, kind, creature);
          while (raid.state.hazards.length > 0) {
            const intent = decideBotInput(botViewOf(raid.state, raid.hero()), ALLY_BOT_SKILL);
            raid.tick(1, { ...intent, buttons: intent.buttons & ~BUTTON.dash });
          }
          expect(raid.health()).toBe(health);
          expect(distance(creature, ORIGIN)).toBeLessThanOrEqual(ARENA.radius + 2);
        },
      ),
      { seed: 1, numRuns: 100 },
    );
  });

  test("is judged on the hero's own timeline", () => {
    const healthWith = (clockLag) => {
      const raid = startScriptedFight([FAR]);
      const { strikeTick } = attack(raid, kind).action;
      raid.until(() => raid.state.tick === strikeTick + 3, { ...ATTACK, buttons: 0, clockLag });
      raid.tick(secondsToTicks(1), { ...runIntent(RIGHT), buttons: BUTTON.dash, clockLag });
      return raid.health();
    };
    expect(healthWith(0)).toBeLessThan(500);
    expect(healthWith(6)).toBe(500);
  });
});

test.each(DIFFICULTY_NAMES)(
  "on %s, creatures show three telegraphs at most, never with the Yeti's, and both get their turns",
  (difficulty) => {
    const raid = startTestFight(party(8), { difficulty, tuning: { bossHealth: 10_000, bossStrength: 1 } });
    wearDown(raid, (LAST_PHASE.below - 3) / 100);
    const seen = new Set();
    let [mostAtOnce, overlaps] = [0, 0];
    for (let tick = 0; tick < secondsToTicks(180); tick++) {
      raid.command(...botInputsFor(raid.state, raid.state.heroes, ALLY_BOT_SKILL));
      const attacks = pendingHazards(raid.state).map(({ telegraph }) => telegraph.attack);
      const fromCreatures = attacks.filter((kind) => KINDS.includes(kind) || kind === "lightning").length;
      if (fromCreatures > 0 && fromCreatures < attacks.length) overlaps++;
      mostAtOnce = Math.max(mostAtOnce, fromCreatures);
      for (const kind of attacks) seen.add(kind);
    }
    expect([livingCreatures(raid.state).length, mostAtOnce, overlaps]).toEqual([MAX_CREATURES, 3, 0]);
    const casts = LAST_PHASE.casts.filter((kind) => availableMechanic(raid.state, kind));
    expect([...seen]).toEqual(
      expect.arrayContaining([...KINDS, ...casts.filter((kind) => !isRace(MECHANICS[kind]))]),
    );
  },
);
