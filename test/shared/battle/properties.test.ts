import fc from "fast-check";
import { expect, test } from "vitest";
import { AI_LEVELS, decide } from "../../../shared/battle/ai/index.ts";
import { chooseBy, moveOf, optionsFor, slotsToChoose } from "../../../shared/battle/choices.ts";
import { choose, createBattle, isAsked } from "../../../shared/battle/engine.ts";
import { createEntrant } from "../../../shared/battle/entrant.ts";
import { forecast } from "../../../shared/battle/forecast.ts";
import { playOut } from "../../../shared/battle/simulation/tournament.ts";
import { MAX_PARTY } from "../../../shared/battle/state.ts";
import { imagine, viewOf } from "../../../shared/battle/view.ts";
import { BESTIARY } from "../../../shared/content/bestiary/index.ts";
import { RACES } from "../../../shared/content/looks.ts";
import { Random } from "../../../shared/math/random.ts";
import { battleOf, damages } from "../../support/battle.ts";

const among = (table) => fc.constantFrom(...Object.keys(table));
const entry = fc.record({
  species: among(BESTIARY.species),
  level: fc.integer({ min: 1, max: 30 }),
  nature: among(BESTIARY.natures),
  race: fc.constantFrom(...RACES),
  moves: fc.uniqueArray(among(BESTIARY.moves), { maxLength: 4 }),
});
const team = fc.record({
  party: fc.array(entry, { minLength: 1, maxLength: 6 }),
  slots: fc.integer({ min: 1, max: 3 }),
});
const anySetup = fc.record({ seed: fc.nat(), teams: fc.tuple(team, team), chooseLeads: fc.boolean() });

const start = ({ teams, ...setup }) =>
  createBattle({
    ...setup,
    teams: teams.map(({ party, slots }) => ({ slots, party: party.map((each) => createEntrant(each)) })),
  });
const everyone = (state) => state.teams.flatMap(({ party }) => party);
const anyChoices = (state, side, random) => chooseBy(state, side, (options) => random.pick(options));
const holds = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 1, numRuns });

/** Plays random legal choices to the end, and calls `before` ahead of each. */
function play(setup, before?, pick = anyChoices) {
  const state = start(setup);
  const random = new Random(setup.seed);
  while (state.phase !== "over") {
    const side = random.pick([0, 1].filter((each) => isAsked(state, each)));
    before?.(state, side);
    expect(choose(state, side, pick(state, side, random))).toHaveProperty("events");
  }
  return state;
}

test("any legal choices end a battle, even if both sides do all that they can to stall", () => {
  const stall = (state, side, random) =>
    chooseBy(state, side, (options) => {
      const harmless = options.filter(({ move }) => !BESTIARY.moves[move]?.power);
      return random.pick(harmless.length > 0 ? harmless : options);
    });
  holds(200, anySetup, fc.constantFrom(anyChoices, stall), (setup, pick) => {
    // By its tenth turn, sudden death fells whoever is in the field.
    const inTime = ({ turn, rules }) => expect(turn).toBeLessThan(rules.suddenDeathTurn + 10 + MAX_PARTY);
    const { outcome, teams, log } = play(setup, inTime, pick);
    const standing = teams.map(({ party }) => party.some(({ combatant }) => combatant.isAlive()));
    expect(standing).toEqual([outcome === "PLAYER_WON", outcome === "PLAYER_LOST"]);
    expect(log.filter(({ type }) => type === "end")).toEqual([log.at(-1)]);
  });
});

test("health stays in range, and the log accounts for all of it", () => {
  holds(200, anySetup, (setup) => {
    const state = play(setup);
    for (const { id, combatant } of everyone(state)) {
      let health = combatant.maxHealth;
      for (const event of state.log.filter((each) => each.fighter === id && "health" in each)) {
        health =
          event.type === "spoils" ? event.health : Math.max(0, health + (event.amount ?? -event.damage));
        expect(event.health).toBe(health);
        expect(Number.isInteger(health) && health <= combatant.maxHealth).toBe(true);
      }
      expect(combatant.health).toBe(health);
    }
  });
});

test("the same seed and choices give the same log", () => {
  holds(100, anySetup, (setup) => void expect(play(setup).log).toEqual(play(setup).log));
});

test("an illegal choice changes nothing", () => {
  const spoilers = [
    (legal) => legal.slice(1),
    (legal) => [...legal, legal[0]],
    (legal, junk) => junk,
    (legal, junk) => [junk, ...legal.slice(1)],
    ([first, ...rest]) => [{ ...first, slot: first.slot + 3 }, ...rest],
    ([first, ...rest]) => [{ slot: first.slot, type: "flee" }, ...rest],
    ([first, ...rest]) => [{ ...first, type: "move", move: "constructor", target: 0 }, ...rest],
    ([first, ...rest], _junk, number) => [{ ...first, target: number, member: number }, ...rest],
  ];
  const wrongNumber = fc.constantFrom(-1, 6, 0.5, NaN, "0", null);
  holds(60, anySetup, fc.anything(), wrongNumber, (setup, junk, number) => {
    const random = new Random(0);
    const { log } = play(setup, (state, side) => {
      const before = JSON.stringify([state.teams, state.dice, state.log.length]);
      for (const spoil of spoilers)
        expect(choose(state, side, spoil(anyChoices(state, side, random), junk, number))).toEqual({
          refusal: "illegal-choice",
        });
      expect(JSON.stringify([state.teams, state.dice, state.log.length])).toBe(before);
    });
    expect(log).toEqual(play(setup).log);
  });
});

test("a view, sent as JSON, shows no choice, and gives its side exactly its options", () => {
  holds(30, anySetup, (setup) => {
    play(setup, (state, side) => {
      const undecided = { ...state, teams: state.teams.map((each) => ({ ...each, choices: undefined })) };
      expect(viewOf(state, side)).toEqual(viewOf(undecided, side));
      const imagined = imagine(JSON.parse(JSON.stringify(viewOf(state, side))), new Random(0));
      const options = (of) => slotsToChoose(of, side).map((slot) => optionsFor(of, side, slot));
      expect(options(imagined)).toEqual(options(state));
    });
  });
});

test("moves and natures are hidden from the other side and from spectators until they are used", () => {
  const battle = battleOf({ is: "dummy: jab guard", nature: "fierce" }, "dummy");
  const seenBy = (side) => viewOf(battle.state, side).teams[0].party[0];
  expect(seenBy(0)).toMatchObject({ moves: ["jab", "guard", "wait"], nature: "fierce" });
  for (const side of [1, undefined]) expect(JSON.stringify(seenBy(side))).not.toMatch(/jab|guard|fierce/);
  battle.turn("jab");
  for (const side of [1, undefined]) expect(seenBy(side)).toMatchObject({ moves: ["jab"], nature: "fierce" });
});

test("every level of AI plays any format to its end, legally", () => {
  holds(25, anySetup, among(AI_LEVELS), among(AI_LEVELS), (setup, one, other) => {
    const { outcome } = playOut(
      start({ ...setup, canFlee: true }),
      [AI_LEVELS[one], AI_LEVELS[other]],
      new Random(1),
    );
    expect(["PLAYER_WON", "PLAYER_LOST", "DRAW"]).toContain(outcome);
  });
});

test("the AI's choice does not depend on the foe's hidden moves, nature or choice", () => {
  holds(30, entry, entry, entry, (own, foe, secrets) => {
    const choiceAgainst = (hidden, seed) => {
      const state = start({
        seed,
        teams: [own, { ...foe, ...hidden }].map((each) => ({ party: [each], slots: 1 })),
      });
      choose(state, 1, anyChoices(state, 1, new Random(seed)));
      return decide(AI_LEVELS.hard, viewOf(state, 0), new Random(1));
    };
    expect(choiceAgainst({ moves: secrets.moves, nature: secrets.nature }, 2)).toEqual(choiceAgainst({}, 1));
  });
});

test.each(Object.keys(BESTIARY.moves).filter((id) => BESTIARY.moves[id].power && id !== "riposte"))(
  "the forecast of %s is what it then deals",
  (id) => {
    const battle = battleOf(
      { is: `rising: ${id}`, nature: "fierce" },
      { is: "water", nature: "stubborn", health: 500 },
    );
    const [{ damage }] = forecast(battle.state, battle.own(), moveOf(battle.own(), id), 0);
    const events = [...battle.turn(id), ...(battle.own().windUp ? battle.turn() : [])];
    expect(damages(events).reduce((sum, each) => sum + each)).toBe(damage);
  },
);

test("the forecast of a riposte takes it that the foe attacks", () => {
  const battle = battleOf("dummy: riposte", "dummy");
  expect(forecast(battle.state, battle.own(), BESTIARY.moves.riposte, 0)).toMatchObject([{ damage: 140 }]);
});
