import { describe, expect, test } from "vitest";
import { inflate } from "../../../server/util/inflate.ts";
import { secondsToTicks } from "../../../shared/math/units.ts";
import { readTrack } from "../../../shared/replay/file/track-reader.ts";
import rules from "../../../shared/replay/rules.json";
import { verifyReplay } from "../../../shared/replay/verify.ts";
import {
  anyRowSchema,
  duelReplayFile,
  raidReplayFile,
  recordRaid,
  replayFileOf,
  tamperedFile,
  tamperedTrack,
} from "../../support/replays.ts";
import { rulesDigest } from "../../support/rules-digest.ts";
import { DEFAULT_ENCOUNTER, ENCOUNTERS } from "../../../shared/content/bosses/index.ts";
import { MAX_HAZARDS } from "../../../shared/content/enemy-rules.ts";
import { encounterOf } from "../../support/families.ts";

const verdictOn = (file) => verifyReplay(file, inflate);

test("the rules have not changed since their version last went up", async () => {
  expect(await rulesDigest(), "If they were meant to, run: npm run renew-rules").toBe(rules.digest);
});

test("three minutes of four players' unsteady inputs on jittery networks take at most 150 kB", () => {
  const tuning = { bossHealth: 150, bossStrength: 10 };
  const { raid, draft } = recordRaid({ heroes: 4, tuning, mostTicks: secondsToTicks(182) });
  expect([
    raid.fightTicks >= secondsToTicks(180) - 1,
    raid.creaturesMade > 0,
    "proof" in draft.tracks,
  ]).toEqual([true, true, true]);
  expect(replayFileOf(draft).length).toBeLessThanOrEqual(150_000);
});

test("a full party that catches up after stalls has a replay that verifies", () => {
  expect(verdictOn(raidReplayFile({ heroes: 8, stalls: true, mostTicks: 300 })).status).toBe("verified");
});

describe("a file brings its own boss", () => {
  const verdictWith = (changes) =>
    verdictOn(raidReplayFile({ encounter: { ...DEFAULT_ENCOUNTER, ...changes }, mostTicks: 150 }));
  const { boss, names } = DEFAULT_ENCOUNTER;

  test.each([
    ["the built-in one", {}, true],
    ["the built-in one in other words", { names: { en: "The Dragon", fr: "Le Dragon" } }, true],
    ["an easier one under its name", { boss: { ...boss, health: boss.health - 1 } }, false],
  ])("and the verdict says whether it is the built-in one: %s", (_what, changes, isBuiltIn) => {
    expect(verdictWith(changes)).toMatchObject({ status: "verified", boss: { names, isBuiltIn } });
  });

  test("and every built-in boss is known, in a practice too", () => {
    for (const encounter of Object.values(ENCOUNTERS))
      expect(verdictOn(raidReplayFile({ encounter, practice: { phase: 1 }, mostTicks: 150 }))).toMatchObject({
        status: "verified",
        boss: { names: encounter.names, isBuiltIn: true },
        practicePhase: 1,
      });
  });

  test.each([
    ["with", (next) => ({ with: Array(8).fill(next) })],
    ["onPass and onFail", (next) => ({ onPass: next, onFail: next })],
    ["all three", (next) => ({ with: Array(8).fill(next), onPass: next, onFail: next })],
  ])("whose mechanics cannot start each other without bound through %s", (_how, links) => {
    const instant = { names, warning: 0, heroes: { count: 8 }, repeat: { count: 16 }, shape: { radius: 3 } };
    const mechanics = Object.fromEntries(
      Array.from({ length: 64 }, (_, step) => [
        `m${step}`,
        { ...instant, ...(step < 63 && links(`m${step + 1}`)) },
      ]),
    );
    const encounter = {
      ...encounterOf([]),
      phases: [{ names, casts: ["m0"], pause: 0, rest: 0, speed: 0 }],
      mechanics,
      creatures: {},
    };
    const { raid, draft } = recordRaid({ encounter, heroes: 8, waitTicks: 1, mostTicks: 120 });
    expect(raid.hazardsMade).toBeGreaterThan(MAX_HAZARDS);
    expect(raid.hazardsMade).toBeLessThan(10 * MAX_HAZARDS);
    expect(verdictOn(replayFileOf(draft))).toMatchObject({ status: "verified", boss: { isBuiltIn: false } });
  });
});

describe("with its checksum put right, a change is still found", () => {
  const raid = raidReplayFile({ tuning: { bossHealth: 15, bossStrength: 100 } });
  const duel = duelReplayFile();
  const inTrack =
    (name, change) =>
    ({ tracks }) => {
      const rowAt = readTrack(tracks[name], anyRowSchema);
      const rows = Array.from({ length: tracks[name].index.rows }, (_, row) => rowAt(row));
      tracks[name] = tamperedTrack(rows, change);
    };
  const hitIn = ({ log }) => log.find(({ type }) => type === "hit");

  test("but forging alone changes nothing", () => {
    const untouched = [
      tamperedFile(
        raid,
        inTrack("proof", () => {}),
      ),
      tamperedFile(duel, () => {}),
    ];
    expect(untouched.map((file) => verdictOn(file).status)).toEqual(["verified", "verified"]);
  });

  test.each([
    ["a raid's time", raid, ({ head }) => (head.result.fightMs -= 33)],
    ["its difficulty", raid, ({ head }) => (head.result.difficulty = "nightmare")],
    ["its seed", raid, ({ head }) => head.proof.setup.seed++],
    ["a weakened Yeti, hidden", raid, ({ head }) => delete head.proof.setup.tuning],
    ["a marker", raid, ({ head }) => head.markers.pop()],
    ["a kit", raid, ({ head }) => head.content.heroKits[0].reach++],
    ["whose kit it is", raid, inTrack("shown", (rows) => (rows[99].heroes[0].kit = rows[99].heroes[1].kit))],
    ["a kit that is not in it", raid, inTrack("shown", (rows) => (rows[99].heroes[0].kit = 200))],
    ["a harder boss than was fought", raid, ({ head }) => head.content.encounter.boss.health++],
    ["no boss", raid, ({ head }) => delete head.content.encounter],
    ["a figure of its recap", raid, ({ head }) => head.recap.heroes[0].perfects++],
    ["no recap", raid, ({ head }) => delete head.recap],
    ["one frame's health", raid, inTrack("shown", (rows) => rows[99].heroes[1].health++)],
    ["a frame cut out", raid, inTrack("shown", (rows) => rows.splice(99, 1))],
    ["a tick cut out", raid, inTrack("proof", (rows) => rows.splice(99, 1))],
    [
      "one input",
      raid,
      inTrack("proof", (rows) =>
        Object.assign(Object.values(rows[70].inputs)[0], { heading: 9, throttle: 15 }),
      ),
    ],
    [
      "an impossible input",
      raid,
      inTrack("proof", (rows) => (Object.values(rows[70].inputs)[0].throttle = 99)),
    ],
    [
      "a crowd of joins",
      raid,
      inTrack("proof", (rows) => rows.forEach((row) => (row.orders = Array(250).fill({ type: "join" })))),
    ],
    ["a duel's winner", duel, ({ head }) => (head.duel.ending.winner ^= 1)],
    ["a blow", duel, ({ head }) => hitIn(head).damage++],
    ["a view", duel, ({ head }) => head.views[2].view.teams[0].party[0].health--],
    ["a move's power", duel, ({ head }) => head.content.moves.strike.power++],
    [
      "a choice",
      duel,
      ({ head }) =>
        (head.proof.answers[0].choices[0].member = (head.proof.answers[0].choices[0].member + 1) % 3),
    ],
    ["the last choice cut", duel, ({ head }) => head.proof.answers.pop()],
    ["a level", duel, ({ head }) => head.proof.opening.parties[0][1].level++],
    [
      "a species that is none",
      duel,
      ({ head }) => (head.proof.opening.parties[0][1].species = "constructor"),
    ],
    ["a proof of nonsense", duel, ({ head }) => (head.proof = 7)],
    ["who forfeited", duelReplayFile({ forfeitTurn: 2 }), ({ head }) => (head.duel.ending.winner = 0)],
  ])("%s", (_what, file, change) => {
    expect(verdictOn(tamperedFile(file, change)).status).toBe("tampered");
  });

  test("a raid's call of the weather machine, whether it is hidden, changed or made up", () => {
    const call = { type: "callWeather", weather: "rain" };
    const called = raidReplayFile({ mostTicks: 150, orders: { 90: call } });
    const { status, replay } = verdictOn(called);
    expect([status, replay.frameAt(Infinity).sky.weather]).toEqual(["verified", "rain"]);
    const withOrders = (file, orders) =>
      tamperedFile(
        file,
        inTrack("proof", (rows) => (rows[90].orders = orders)),
      );
    const forgeries = [
      withOrders(called, []),
      withOrders(called, [{ ...call, weather: "sunny" }]),
      withOrders(raid, [call]),
    ];
    expect(forgeries.map((file) => verdictOn(file).status)).toEqual(Array(3).fill("tampered"));
    expect(verdictOn(withOrders(called, [call])).status).toBe("verified");
  });

  test("other rules, and a missing proof, are not called tampering", () => {
    const changes = [
      ({ head }) => head.rules.version--,
      ({ head }) => (head.rules.content = "00000000"),
      ({ head }) => delete head.proof,
    ];
    for (const file of [raid, duel])
      expect(changes.map((change) => verdictOn(tamperedFile(file, change)).status)).toEqual([
        "other-rules",
        "other-rules",
        "no-proof",
      ]);
  });
});
