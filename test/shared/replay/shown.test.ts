import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { readReplayInBrowser } from "../../../client/net/read-replay.ts";
import { inflate } from "../../../server/util/inflate.ts";
import { battleFromView, battleViewFor } from "../../../shared/battle/view.ts";
import { BESTIARY } from "../../../shared/content/bestiary/index.ts";
import { CLASS_KITS } from "../../../shared/content/hero-attack-and-dash.ts";
import { Random } from "../../../shared/math/random.ts";
import { secondsToTicks } from "../../../shared/math/units.ts";
import { PATCH_MS } from "../../../shared/protocol/limits.ts";
import { readTrack } from "../../../shared/replay/file/track-reader.ts";
import { RECORDING_LIMITS } from "../../../shared/replay/limits.ts";
import { RaidRecorder } from "../../../shared/replay/raid/recorder.ts";
import { verifyReplay } from "../../../shared/replay/verify.ts";
import { eventsBetweenFrames } from "../../../shared/view/raid-events.ts";
import { snapshotOfRaid } from "../../../shared/view/raid-snapshot.ts";
import { snapshotToFrame } from "../../../shared/view/snapshot-to-frame.ts";
import { createTestRaid, startTestFight } from "../../support/raid.ts";
import * as replays from "../../support/replays.ts";
import { anyRowSchema } from "../../support/replays.ts";
import { BALANCE_BOTS } from "../../../shared/raid/bots/skill.ts";
import { travelProgress } from "../../../shared/raid/enemy-action.ts";

const {
  duelReplayFile,
  replayFileOf,
  tamperedFile,
  framesOf,
  roundToThousandths,
  raidReplayFile,
  recordDuel,
  recordRaid,
  storedRow,
  tamperedTrack,
} = replays;
const SHORT = { tuning: { bossHealth: 8, bossStrength: 100 } };

test("a track gives back any rows, whatever their fields", () => {
  const plain = fc.oneof(
    fc.integer(),
    fc.integer().map((count) => count / 1000),
    fc.boolean(),
    fc.constantFrom("é", "", null),
  );
  const fields = fc.oneof(plain, fc.dictionary(fc.constantFrom("a", "b", "0", "-1"), plain));
  const row = fc.record(
    { fields, list: fc.oneof(plain, fc.array(fields, { maxLength: 3 })) },
    { requiredKeys: [] },
  );
  const givesBack = (rows) => {
    const rowAt = readTrack(
      tamperedTrack(rows, () => {}),
      anyRowSchema,
    );
    expect(rows.map((_, index) => rowAt(index))).toEqual(rows);
  };
  fc.assert(fc.property(fc.array(row), givesBack), { seed: 1, numRuns: 300 });
});

test("a raid reads back as it was shown, from three seconds before the Yeti woke", () => {
  const shown = [];
  const onShown = (snapshot) => shown.push(roundToThousandths(snapshotToFrame(snapshot)));
  const { raid, draft } = recordRaid({ waitTicks: secondsToTicks(20), onShown });
  if (raid.tick % 2 === 1) onShown(snapshotOfRaid(raid));
  const replay = readReplayInBrowser(replayFileOf(draft));
  const frames = framesOf(replay).map(roundToThousandths);
  expect(frames).toEqual(shown.slice(shown.findIndex(({ stage }) => stage === "fighting") - 45));
  expect(frames.some(({ creatures, runes }) => creatures.length > 0 && runes.length > 0)).toBe(true);
  expect(
    replay.markers.filter(({ kind }) => kind === "phase").map(({ ms }) => replay.frameAt(ms).phase),
  ).toEqual([1, 2]);
  expect(replay.markers[0]).toEqual({ kind: "start", ms: 3000 });
});

test("between two frames bodies glide, any time is safe, and each death has its marker", () => {
  const replay = readReplayInBrowser(
    raidReplayFile({ botSkill: BALANCE_BOTS.mashers, tuning: { bossHealth: 100, bossStrength: 2000 } }),
  );
  const first = framesOf(replay).findIndex(({ heroes }, _row, [start]) => heroes[0].y !== start.heroes[0].y);
  const [before, between, after] = [0, 0.5, 1].map((rows) => replay.frameAt((first + rows) * PATCH_MS));
  expect(after.heroes[0].y).not.toBeCloseTo(before.heroes[0].y);
  expect(between.heroes[0].y).toBeCloseTo((before.heroes[0].y + after.heroes[0].y) / 2);
  expect(between.tick).toBeCloseTo(before.tick + 1);
  expect([-1, NaN, Infinity].map((ms) => replay.frameAt(ms).stage)).toEqual(["sleeping", "sleeping", "lost"]);

  const downs = [];
  for (let ms = 16; ms < replay.durationMs; ms += 16)
    downs.push(
      ...eventsBetweenFrames(replay.frameAt(ms - 16), replay.frameAt(ms)).filter(
        ({ type }) => type === "down",
      ),
    );
  const deaths = replay.markers.filter(({ kind }) => kind === "death");
  expect(deaths.length).toBeGreaterThanOrEqual(3);
  expect(deaths.map(({ seat }) => seat)).toEqual(downs.map(({ seat }) => seat));
});

test("a field that a file lacks gets its default, and one that is not known yet is left out", () => {
  const frame = storedRow(raidReplayFile(SHORT), 60);
  const shown = tamperedTrack([frame], ([row]) => {
    delete row.runes;
    delete row.heroes[0].dashesReady;
    row.tide = { height: 3 };
  });
  const read = readReplayInBrowser(
    tamperedFile(raidReplayFile(SHORT), ({ tracks }) => (tracks.shown = shown)),
  ).frameAt(0);
  expect([read.runes, read.heroes[0].dashesReady, "tide" in read]).toEqual([[], 0, false]);
});

test("after a rebalance, replays show what they showed, and are said to be from other rules", () => {
  const [raidFile, duelFile] = [raidReplayFile(SHORT), duelReplayFile()];
  function watch(file) {
    const replay = readReplayInBrowser(file);
    if (replay.kind === "raid")
      return framesOf(replay).map((frame, row, all) => [frame, eventsBetweenFrames(all[row - 1], frame)]);
    const moves = replay.log.map(({ move }) => replay.bestiary.moves[move]);
    const teams = battleFromView(replay.viewAt(Infinity), new Random(0), replay.bestiary).teams;
    return [
      replay.log,
      replay.cast,
      moves,
      teams.map(({ party }) => party.map(({ speed, moves }) => [speed, moves])),
    ];
  }
  const before = [watch(raidFile), watch(duelFile)];

  const slower = (swing) => ({ ...swing, ticks: 2 * swing.ticks, strikeTick: 1 });
  const rebalanced = (kit) => ({
    ...kit,
    reach: 1,
    combo: kit.combo.map(slower),
    dash: { ...kit.dash, cooldownTicks: 7 },
  });
  const kits = Object.fromEntries(Object.entries(CLASS_KITS).map(([name, kit]) => [name, rebalanced(kit)]));
  const [species, moves] = [{ ...BESTIARY.species }, { ...BESTIARY.moves }];
  for (const table of [CLASS_KITS, BESTIARY.species, BESTIARY.moves]) {
    const builtIn = { ...table };
    onTestFinished(() => void Object.assign(table, builtIn));
  }
  Object.assign(CLASS_KITS, kits);
  for (const id of Object.keys(moves)) delete BESTIARY.moves[id];
  for (const id of Object.keys(species))
    BESTIARY.species[id] = { ...species[id], stats: { health: 1, strength: 1, speed: 1 } };

  expect([watch(raidFile), watch(duelFile)]).toEqual(before);
  expect([CLASS_KITS, BESTIARY.moves]).toEqual([kits, {}]);
  expect(verifyReplay(duelFile, inflate).status).toBe("other-rules");
});

test("a duel reveals its teams turn by turn, and holds nothing that was never played", () => {
  let secretChoices = 0;
  for (let seed = 0; seed < 12; seed++) {
    const { duel, draft } = recordDuel({
      seed,
      format: "doubles",
      erratic: true,
      forfeitTurn: 1 + (seed % 4),
    });
    const { battle, choices } = duel.currentRound;
    const replay = readReplayInBrowser(replayFileOf(draft));
    expect([replay.log, replay.viewAt(Infinity)]).toEqual([battle.log, battleViewFor(battle, undefined)]);
    expect(replay.viewAt(0).teams.flatMap(({ party }) => party.flatMap(({ moves }) => moves))).toEqual([]);

    const { opening, answers } = draft.head.proof;
    const hadChosen = battle.teams[1].choices !== undefined;
    expect(answers).toHaveLength(choices.length - Number(hadChosen));
    secretChoices += Number(hadChosen);
    opening.parties.forEach((party, side) => {
      const chosen = answers.filter((answer) => answer.side === side).flatMap((answer) => answer.choices);
      const chosenMoves = chosen.flatMap(({ move }) => move ?? []);
      expect(chosenMoves).toEqual(expect.arrayContaining(party.flatMap(({ moves }) => moves)));
      const benched = party.filter((_, member) => !battle.teams[side].party[member].hasFought);
      for (const { moves, nature } of benched) expect([moves, nature]).toEqual([[], undefined]);
    });
  }
  expect(secretChoices).toBeGreaterThan(5);
});

test("a round whose Yeti never woke has no replay, and one left open for ever gives up its proof", () => {
  expect(new RaidRecorder(createTestRaid([{}]).state).finish()).toBeUndefined();
  const { state, tick } = startTestFight([{}]);
  const recorder = new RaidRecorder(state);
  recorder.recordShown(snapshotOfRaid(state));
  tick(secondsToTicks(3), "silent");
  const deserted = snapshotOfRaid(state);
  for (let count = 0; count <= RECORDING_LIMITS.ticks; count++) {
    recorder.recordCommands([]);
    recorder.recordShown(deserted);
  }
  const { status, replay } = verifyReplay(replayFileOf(recorder.finish()), inflate);
  expect([status, replay.result.outcome, replay.durationMs]).toEqual(["no-proof", "abandoned", PATCH_MS]);
});

test("a fight that outgrows its track loses its middle, and keeps its end", () => {
  const { trackBytes } = RECORDING_LIMITS;
  onTestFinished(() => void (RECORDING_LIMITS.trackBytes = trackBytes));
  RECORDING_LIMITS.trackBytes = 1000;
  const { raid, draft } = recordRaid(SHORT);
  const frames = framesOf(readReplayInBrowser(replayFileOf(draft)));
  expect(frames.filter(({ stage }) => stage === "fighting").length).toBeLessThan(raid.fightTicks / 4);
  expect([frames.at(-1).stage, Math.round(frames.at(-1).tick)]).toEqual(["won", raid.tick]);
});

// These files are never made again: each stands for the copies that people have kept.
const FIXTURES = new URL("../../fixtures/replays/", import.meta.url);
/** The expected frames are as the release that wrote each file showed them, with how far each leap or charge had got. */
function asReleased({ boss, creatures, ...frame }) {
  const shown = (enemy) => ({ ...enemy, travelled: travelProgress(enemy.action, frame.tick) });
  return { ...frame, yeti: shown(boss), creatures: creatures.map(shown) };
}

test.each(readdirSync(FIXTURES).filter((name) => name.endsWith(".dwreplay")))("%s still opens", (name) => {
  const file = readFileSync(new URL(name, FIXTURES));
  const { moments = [], ...expected } = JSON.parse(
    readFileSync(new URL(name.replace(".dwreplay", ".json"), FIXTURES), "utf8"),
  );
  const replay = readReplayInBrowser(file);
  const sample =
    replay.kind === "raid" ? asReleased(replay.frameAt(expected.at)) : replay.viewAt(expected.at);
  expect({ ...replay, at: expected.at, sample }).toMatchObject(expected);
  for (const { at, sample } of moments) expect(asReleased(replay.frameAt(at))).toMatchObject(sample);
  expect(["verified", "other-rules"]).toContain(verifyReplay(file, inflate).status);
});
