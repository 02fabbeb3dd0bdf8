import fc from "fast-check";
import { expect, test } from "vitest";
import { chooseForEachSlot } from "../../../shared/battle/choices.ts";
import { isWaitingForSide, submitChoices } from "../../../shared/battle/engine.ts";
import { DEFAULT_LOOK } from "../../../shared/content/looks.ts";
import { DUEL_FORMAT_NAMES, DUEL_TIMING } from "../../../shared/duel/formats.ts";
import { DUEL_POLICIES } from "../../../shared/duel/policy.ts";
import { DEFAULT_TEAM, TEAM_PRESETS } from "../../../shared/duel/presets.ts";
import { createDuelBattle, enforceDeadlines, submitDuelChoices } from "../../../shared/duel/round.ts";
import {
  forfeitDuel,
  leaveDuel,
  markDisconnected,
  seatBot,
  seatDuellist,
  setRules,
  setReady,
  updateDuellist,
} from "../../../shared/duel/seating.ts";
import { snapshotOfDuel } from "../../../shared/duel/snapshot.ts";
import { createDuel, isRated } from "../../../shared/duel/state.ts";
import { playbackDurationMs } from "../../../shared/view/battle-playback.ts";

const { choiceMs, awayMs, arrivalMs } = DUEL_TIMING;
const contender = (changes = {}) => ({
  name: "Ayla",
  look: DEFAULT_LOOK,
  team: DEFAULT_TEAM,
  rating: 1000,
  ...changes,
});

function duelOf(kind, { format = "singles", seed = 1, ...changes } = {}) {
  const duel = createDuel({ policy: DUEL_POLICIES[kind], format, seed }, 0);
  for (const seat of [0, 1]) seatDuellist(duel, seat, contender(changes), 0);
  for (const seat of [0, 1]) setReady(duel, seat, true, 0);
  return duel;
}

/** The player in that seat takes their first option, if they are asked. */
const play = (duel, seat, now = 0) =>
  submitDuelChoices(
    duel,
    seat,
    duel.step,
    chooseForEachSlot(duel.currentRound.battle, seat, ([first]) => first),
    now,
  );
const letTimeRunOut = (duel) => enforceDeadlines(duel, duel.deadline);
const speciesOf = (duel) => duel.currentRound.opening.parties[0].map(({ species }) => species);

test("a ranked duel starts as its second player sits down, and is called off if they never do", () => {
  expect(duelOf("ranked")).toMatchObject({ stage: "battle", round: 1 });
  const duel = createDuel({ policy: DUEL_POLICIES.ranked, format: "singles", seed: 1 }, 0);
  seatDuellist(duel, 0, contender(), 0);
  seatDuellist(duel, 1, contender(), arrivalMs);
  expect(duel).toMatchObject({
    stage: "over",
    currentRound: undefined,
    ending: { winner: undefined, reason: "no-show" },
  });
});

test("a team is the hero and the first creatures, less the Yeti in ranked play", () => {
  const team = {
    hero: {},
    creatures: ["yeti", "golem", "dragon", "griffin"].map((species) => ({
      species,
      nature: "calm",
      moves: [],
    })),
  };
  expect(speciesOf(duelOf("private", { team }))).toEqual(["warrior", "yeti", "golem"]);
  expect(speciesOf(duelOf("ranked", { team }))).toEqual(["warrior", "golem", "dragon"]);
  expect(speciesOf(duelOf("open", { team, format: "triples" }))).toHaveLength(5);
});

test("a new team waits for the next battle", () => {
  const duel = duelOf("private");
  updateDuellist(
    duel,
    0,
    contender({ team: TEAM_PRESETS.swift, look: { ...DEFAULT_LOOK, heroClass: "thief" } }),
  );
  expect([speciesOf(duel)[0], snapshotOfDuel(duel).players[0].look.heroClass]).toEqual([
    "warrior",
    "warrior",
  ]);
  forfeitDuel(duel, 1, 0);
  for (const seat of [0, 1]) setReady(duel, seat, true, 0);
  expect(speciesOf(duel)).toEqual(["thief", "assassin", "griffin"]);
});

test("a deadline is 30 s after the last turn has played out", () => {
  const duel = duelOf("ranked");
  expect(duel.deadline).toBe(choiceMs);
  play(duel, 0, 1000);
  expect(duel.deadline).toBe(choiceMs);
  play(duel, 1, 5000);
  expect(duel.deadline).toBe(5000 + playbackDurationMs(duel.currentRound.battle.log) + choiceMs);
});

test("when time runs out a choice is made, and the third in a row is a forfeit", () => {
  const duel = duelOf("ranked");
  const miss = () => (play(duel, 1), letTimeRunOut(duel));
  miss();
  miss();
  expect([duel.currentRound.battle.turn, duel.players[0].missed]).toEqual([2, 2]);
  play(duel, 0);
  expect(duel.players[0].missed).toBe(0);
  while (duel.stage === "battle") miss();
  expect([duel.ending, duel.players[0].missed]).toEqual([{ winner: 1, reason: "missed" }, 3]);
});

test("the public snapshot says which choices were automatic, until the next battle", () => {
  const duel = duelOf("private");
  for (const seat of [0, 1]) play(duel, seat);
  const logLength = duel.currentRound.battle.log.length;
  play(duel, 0);
  letTimeRunOut(duel);
  play(duel, 1);
  expect(snapshotOfDuel(duel).timeouts).toEqual([{ side: 1, logLength }]);
  forfeitDuel(duel, 0, 0);
  for (const seat of [0, 1]) setReady(duel, seat, true, 0);
  expect(snapshotOfDuel(duel).timeouts).toEqual([]);
});

test("a choice that arrives on the deadline is late, even before the room has noticed", () => {
  const duel = duelOf("ranked");
  expect(play(duel, 0, choiceMs)).toBe("stale-choice");
});

test("a minute away is a forfeit; coming back starts the minute over", () => {
  const duel = duelOf("ranked");
  duel.deadline = Infinity;
  markDisconnected(duel, 0, 0);
  seatDuellist(duel, 0, contender(), awayMs - 1);
  markDisconnected(duel, 0, awayMs);
  enforceDeadlines(duel, 2 * awayMs - 1);
  expect(duel.stage).toBe("battle");
  enforceDeadlines(duel, 2 * awayMs);
  expect(duel.ending).toEqual({ winner: 1, reason: "away" });
});

test.each([
  [
    "drop",
    (duel) => (
      markDisconnected(duel, 0, 0),
      markDisconnected(duel, 1, 5000),
      leaveDuel(duel, 0, awayMs),
      enforceDeadlines(duel, awayMs + 5000)
    ),
  ],
  ["fall silent", (duel) => [1, 2, 3].forEach(() => letTimeRunOut(duel))],
])("when both players %s, nobody wins, and leaving afterwards changes nothing", (_how, vanish) => {
  const duel = duelOf("ranked");
  vanish(duel);
  for (const seat of [0, 1]) leaveDuel(duel, seat, 10 * awayMs);
  expect(duel.ending).toEqual({ winner: undefined, reason: "abandoned" });
});

test("a player who reloads just as the other's minute runs out still wins", () => {
  const duel = duelOf("ranked");
  markDisconnected(duel, 0, 0);
  markDisconnected(duel, 1, awayMs - 100);
  leaveDuel(duel, 0, awayMs);
  expect(duel.stage).toBe("battle");
  seatDuellist(duel, 1, contender(), awayMs + 3000);
  expect(duel.ending).toEqual({ winner: 1, reason: "away" });
});

test.each([
  ["ranked", DUEL_TIMING.cancelMs - 1, { winner: undefined, reason: "no-show" }],
  ["ranked", DUEL_TIMING.cancelMs, { winner: 1, reason: "forfeit" }],
  ["open", 0, { winner: 1, reason: "forfeit" }],
])("leaving a %s duel after %i ms ends in %j", (kind, now, ending) => {
  const duel = duelOf(kind);
  leaveDuel(duel, 0, now);
  expect(duel.ending).toEqual(ending);
});

test("a rematch takes both, and is not rated", () => {
  const duel = duelOf("ranked");
  forfeitDuel(duel, 0, 0);
  setReady(duel, 0, true, 0);
  expect([duel.stage, isRated(duel), duel.ending]).toEqual(["over", true, { winner: 1, reason: "forfeit" }]);
  setReady(duel, 1, true, 0);
  expect([duel.stage, isRated(duel), duel.round]).toEqual(["battle", false, 2]);
});

test("a new kind of duel is one policy: unrated, started by itself, and with no rematch", () => {
  const policy = { ...DUEL_POLICIES.ranked, kind: "tournament", isRated: false, allowsRematch: false };
  const duel = createDuel({ policy, format: "doubles", seed: 1 }, 0);
  for (const seat of [0, 1]) seatDuellist(duel, seat, contender(), 0);
  expect(snapshotOfDuel(duel)).toMatchObject({ kind: "tournament", stage: "battle", rated: false });
  forfeitDuel(duel, 0, 0);
  expect([0, 1].map((seat) => setReady(duel, seat, true, 0))).toEqual(["not-now", "not-now"]);
  expect([duel.stage, duel.round]).toEqual(["over", 1]);
});

test("no battle starts while a player who said ready is away", () => {
  const duel = duelOf("private");
  forfeitDuel(duel, 0, 0);
  setReady(duel, 0, true, 0);
  markDisconnected(duel, 0, 0);
  setReady(duel, 1, true, 0);
  expect(duel.stage).toBe("over");
  seatDuellist(duel, 0, contender(), 1000);
  expect(duel.stage).toBe("battle");
});

test("a newcomer takes the chair of one who left, and finds a clean table", () => {
  const duel = duelOf("open");
  leaveDuel(duel, 0, 0);
  seatDuellist(duel, 2, contender({ name: "Cal" }), 0);
  expect(snapshotOfDuel(duel)).toMatchObject({
    stage: "table",
    players: [
      { seat: 2, ready: false },
      { seat: 1, ready: false },
    ],
  });
});

test("whatever players do, in any order, a duel stays whole, and its record plays back to the same log", () => {
  const seat = fc.integer({ min: 0, max: 2 });
  const action = fc.oneof(
    { weight: 12, arbitrary: fc.tuple(fc.constant("play"), seat) },
    { weight: 4, arbitrary: fc.tuple(fc.constantFrom("sit", "ready"), seat) },
    { weight: 1, arbitrary: fc.tuple(fc.constantFrom("drop", "leave", "forfeit", "format", "wait"), seat) },
  );
  const kind = fc.constantFrom("ranked", "open", "bot");
  const property = fc.property(
    kind,
    fc.nat(),
    fc.array(action, { minLength: 60, maxLength: 120 }),
    (kind, seed, deeds) => {
      const duel = createDuel({ policy: DUEL_POLICIES[kind], format: "singles", seed }, 0);
      if (kind === "bot") seatBot(duel, "easy");
      let now = 0;
      for (const [what, at] of deeds) {
        const side = duel.players.findIndex((player) => player?.seat === at);
        if (what === "play" && duel.currentRound && side >= 0)
          submitDuelChoices(
            duel,
            at,
            duel.step,
            chooseForEachSlot(duel.currentRound.battle, side, ([first]) => first),
            now,
          );
        if (what === "sit") seatDuellist(duel, at, contender(), now);
        if (what === "ready") setReady(duel, at, true, now);
        if (what === "drop") markDisconnected(duel, at, now);
        if (what === "leave") leaveDuel(duel, at, now);
        if (what === "forfeit") forfeitDuel(duel, at, now);
        if (what === "format") setRules(duel, { format: DUEL_FORMAT_NAMES[at] });
        if (what === "wait") enforceDeadlines(duel, (now += 40_000));

        expect(duel.ending !== undefined).toBe(duel.stage === "over");
        if (duel.stage !== "battle") continue;
        if (kind === "bot") expect(duel.deadline).toBeUndefined();
        else expect(duel.deadline).toBeGreaterThan(now);
        expect(duel.players.filter(({ gone, awaySince }) => gone && awaySince === undefined)).toEqual([]);
        expect(
          [0, 1].some((each) => isWaitingForSide(duel.currentRound.battle, each) && !duel.players[each].bot),
        ).toBe(true);
      }
      if (!duel.currentRound) return;
      const replayed = createDuelBattle(duel.currentRound.opening, duel.format);
      for (const { side, choices } of duel.currentRound.choices) submitChoices(replayed, side, choices);
      expect(replayed.log).toEqual(duel.currentRound.battle.log);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});
