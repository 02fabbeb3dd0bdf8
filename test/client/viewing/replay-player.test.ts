import { expect, test } from "vitest";
import { readReplayInBrowser } from "../../../client/net/read-replay.ts";
import {
  entriesFromFrames,
  inDisplayOrder,
  withNewEntries,
} from "../../../client/viewing/hud/raid-log-entries.ts";
import { DuelReplayFrames } from "../../../client/viewing/replay/duel-frames.ts";
import { RaidReplayFrames } from "../../../client/viewing/replay/raid-frames.ts";
import { ReplayClock } from "../../../client/viewing/replay/replay-clock.ts";
import { eventsBetweenFrames } from "../../../shared/view/raid-events.ts";
import { duelReplayFile, raidReplayFile } from "../../support/replays.ts";
import { BALANCE_BOTS } from "../../../shared/raid/bots/skill.ts";
import { MOMENT_LEAD_MS, msBeforeTick } from "../../../client/viewing/replay/moment.ts";

test("a replay's clock keeps its speed, waits for a pause or a finger, and starts over from its end", () => {
  const clock = new ReplayClock(1000);
  expect(clock.advance(100)).toEqual({ sought: true, pace: 1 });
  clock.changeSpeed(1);
  expect([clock.advance(100), clock.ms]).toEqual([{ sought: false, pace: 2 }, 200]);
  clock.toggle();
  expect([clock.advance(100).pace, clock.ms]).toEqual([0, 200]);
  clock.toggle();
  clock.isScrubbing = true;
  expect([clock.advance(100).pace, clock.ms]).toEqual([0, 200]);
  clock.isScrubbing = false;
  // A tab that was hidden for an hour.
  clock.advance(3_600_000);
  expect(clock.ms).toBe(700);
  clock.advance(200);
  expect([clock.ms, clock.hasEnded]).toEqual([1000, true]);
  clock.toggle();
  expect([clock.advance(100).sought, clock.ms]).toEqual([true, 0]);
});

test("a raid's feed after a seek is the one that playing up to there gave", () => {
  const replay = readReplayInBrowser(
    raidReplayFile({
      heroes: 4,
      botSkill: BALANCE_BOTS.mashers,
      tuning: { bossHealth: 60, bossStrength: 250 },
    }),
  );
  const clocks = [0, 1].map(() => new ReplayClock(replay.durationMs));
  const [played, sought] = clocks.map((clock) => new RaidReplayFrames(replay, clock));
  const shownEventCount = (feed) =>
    inDisplayOrder(feed).map(
      ({ kind, hero, fallen = [hero] }) => `${kind} ${fallen.map((each) => each?.seat)}`,
    );
  const kinds = new Set();
  let [feed, previous] = [[], undefined];
  for (let step = 0; !clocks[0].hasEnded; step++) {
    const { frame } = played.next(100);
    feed = withNewEntries(feed, frame, eventsBetweenFrames(previous, frame));
    previous = frame;
    if (step % 17 > 0) continue;
    clocks[1].seek(clocks[0].ms);
    expect(sought.next(100)).toMatchObject({ frame, sought: true });
    expect(shownEventCount(entriesFromFrames(sought.history()))).toEqual(shownEventCount(feed));
    for (const { kind } of feed) kinds.add(kind);
  }
  expect([...kinds]).toEqual(expect.arrayContaining(["phase", "hurt", "down"]));
});

test("a moment is found in a replay that skips ticks, and one outside it leads to its nearer end", () => {
  // The party was away from tick 400 to tick 1000.
  const replay = {
    durationMs: 60_000,
    frameAt: (ms) => ({ tick: 100 + ms * 0.03 + (ms > 10_000 ? 600 : 0) }),
  };
  const found = [0, 250, 1300, 9999].map((tick) => Math.floor(msBeforeTick(replay, tick) / 10) * 10);
  expect(found).toEqual([0, ...[5000, 20_000, 60_000].map((ms) => ms - MOMENT_LEAD_MS)]);
});

test("a duel sought to any time shows what playing up to there did", () => {
  const replay = readReplayInBrowser(duelReplayFile({ format: "doubles" }));
  const clocks = [0, 1].map(() => new ReplayClock(replay.durationMs));
  const [played, sought] = clocks.map((clock) => new DuelReplayFrames(replay, clock));
  const seen = [];
  while (!clocks[0].hasEnded) {
    const { frame } = played.next(250);
    seen.push([clocks[0].ms, frame, played.shownEventCount.value]);
  }
  expect(seen.at(-1).slice(1)).toMatchObject([
    { beat: undefined, outcome: expect.any(String) },
    replay.log.length,
  ]);
  for (const [ms, frame, shownEventCount] of seen.reverse().filter((_, index) => index % 3 === 0)) {
    clocks[1].seek(ms);
    expect([sought.next(250).frame, sought.shownEventCount.value]).toEqual([frame, shownEventCount]);
  }
});
