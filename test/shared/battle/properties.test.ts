import fc from "fast-check";
import { expect, test } from "vitest";
import { playWithStrategies } from "../../../bench/balance/ai-matches.ts";
import { AI_STRATEGIES, runStrategy } from "../../../shared/battle/ai/index.ts";
import {
  chooseForEachSlot,
  fighterMove,
  legalOptionsForSlot,
  slotsToChoose,
} from "../../../shared/battle/choices.ts";
import { previewDamage } from "../../../shared/battle/damage-preview.ts";
import { createBattle, isWaitingForSide, submitChoices } from "../../../shared/battle/engine.ts";
import { createFighterSetup } from "../../../shared/battle/party-entry.ts";
import { MAX_PARTY_SIZE } from "../../../shared/battle/state.ts";
import { battleFromView, battleViewFor } from "../../../shared/battle/view.ts";
import { BESTIARY } from "../../../shared/content/bestiary/index.ts";
import { RACES } from "../../../shared/content/looks.ts";
import { Random } from "../../../shared/math/random.ts";
import { createTestBattle, hitDamages } from "../../support/battle.ts";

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
    teams: teams.map(({ party, slots }) => ({ slots, party: party.map((each) => createFighterSetup(each)) })),
  });
const everyone = (state) => state.teams.flatMap(({ party }) => party);
const anyChoices = (state, side, random) => chooseForEachSlot(state, side, (options) => random.pick(options));
const holds = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 1, numRuns });

/** Plays random legal choices to the end, and calls `before` ahead of each. */
function play(setup, before?, pick = anyChoices) {
  const state = start(setup);
  const random = new Random(setup.seed);
  while (state.phase !== "over") {
    const side = random.pick([0, 1].filter((each) => isWaitingForSide(state, each)));
    before?.(state, side);
    expect(submitChoices(state, side, pick(state, side, random))).toHaveProperty("events");
  }
  return state;
}

test("any legal choices end a battle, even if both sides do all that they can to stall", () => {
  const stall = (state, side, random) =>
    chooseForEachSlot(state, side, (options) => {
      const harmless = options.filter(({ move }) => !BESTIARY.moves[move]?.power);
      return random.pick(harmless.length > 0 ? harmless : options);
    });
  holds(200, anySetup, fc.constantFrom(anyChoices, stall), (setup, pick) => {
    // By its tenth turn, sudden death fells whoever is in the field.
    const inTime = ({ turn, rules }) =>
      expect(turn).toBeLessThan(rules.suddenDeathTurn + 10 + MAX_PARTY_SIZE);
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
        expect(submitChoices(state, side, spoil(anyChoices(state, side, random), junk, number))).toEqual({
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
      expect(battleViewFor(state, side)).toEqual(battleViewFor(undecided, side));
      const imagined = battleFromView(
        JSON.parse(JSON.stringify(battleViewFor(state, side))),
        new Random(0),
        BESTIARY,
      );
      const options = (of) => slotsToChoose(of, side).map((slot) => legalOptionsForSlot(of, side, slot));
      expect(options(imagined)).toEqual(options(state));
    });
  });
});

test("moves and natures are hidden from the other side and from spectators until they are used", () => {
  const battle = createTestBattle({ is: "dummy: jab guard", nature: "fierce" }, "dummy");
  const seenBy = (side) => battleViewFor(battle.state, side).teams[0].party[0];
  expect(seenBy(0)).toMatchObject({ moves: ["jab", "guard", "wait"], nature: "fierce" });
  for (const side of [1, undefined]) expect(JSON.stringify(seenBy(side))).not.toMatch(/jab|guard|fierce/);
  battle.turn("jab");
  for (const side of [1, undefined]) expect(seenBy(side)).toMatchObject({ moves: ["jab"], nature: "fierce" });
});

test("every level of AI plays any format to its end, legally", () => {
  holds(25, anySetup, among(AI_STRATEGIES), among(AI_STRATEGIES), (setup, one, other) => {
    const { outcome } = playWithStrategies(
      start({ ...setup, canFlee: true }),
      [AI_STRATEGIES[one], AI_STRATEGIES[other]],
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
      submitChoices(state, 1, anyChoices(state, 1, new Random(seed)));
      return runStrategy(AI_STRATEGIES.hard, battleViewFor(state, 0), new Random(1));
    };
    expect(choiceAgainst({ moves: secrets.moves, nature: secrets.nature }, 2)).toEqual(choiceAgainst({}, 1));
  });
});

test.each(Object.keys(BESTIARY.moves).filter((id) => BESTIARY.moves[id].power && id !== "riposte"))(
  "the forecast of %s is what it then deals",
  (id) => {
    const battle = createTestBattle(
      { is: `rising: ${id}`, nature: "fierce" },
      { is: "water", nature: "stubborn", health: 500 },
    );
    const [{ damage }] = previewDamage(battle.state, battle.own(), fighterMove(battle.own(), id), 0);
    const events = [...battle.turn(id), ...(battle.own().windUp ? battle.turn() : [])];
    expect(hitDamages(events).reduce((sum, each) => sum + each)).toBe(damage);
  },
);

test("the forecast of a riposte takes it that the foe attacks", () => {
  const battle = createTestBattle("dummy: riposte", "dummy");
  expect(previewDamage(battle.state, battle.own(), BESTIARY.moves.riposte, 0)).toMatchObject([
    { damage: 140 },
  ]);
});
