import { expect, test } from "vitest";
import { readReplay } from "../../../client/net/read-replay.ts";
import {
  entriesFromFrames,
  inDisplayOrder,
  withNewEntries,
} from "../../../client/viewing/hud/raid-log-entries.ts";
import { DuelReplayFrames } from "../../../client/viewing/replay/duel-frames.ts";
import { RaidReplayFrames } from "../../../client/viewing/replay/raid-frames.ts";
import { ReplayClock } from "../../../client/viewing/replay/replay-clock.ts";
import { RECKLESS_BOT_SKILL } from "../../../shared/raid/bot.ts";
import { eventsBetweenFrames } from "../../../shared/view/raid-events.ts";
import { duelReplayFile, raidReplayFile } from "../../support/replays.ts";

test("a replay's clock keeps its speed, waits for a pause or a finger, and starts over from its end", () => {
  const transport = new ReplayClock(1000);
  expect(transport.advance(100)).toEqual({ sought: true, pace: 1 });
  transport.shift(1);
  expect([transport.advance(100), transport.ms]).toEqual([{ sought: false, pace: 2 }, 200]);
  transport.toggle();
  expect([transport.advance(100).pace, transport.ms]).toEqual([0, 200]);
  transport.toggle();
  transport.isHeld = true;
  expect([transport.advance(100).pace, transport.ms]).toEqual([0, 200]);
  transport.isHeld = false;
  // A tab that was hidden for an hour.
  transport.advance(3_600_000);
  expect(transport.ms).toBe(700);
  transport.advance(200);
  expect([transport.ms, transport.hasEnded]).toEqual([1000, true]);
  transport.toggle();
  expect([transport.advance(100).sought, transport.ms]).toEqual([true, 0]);
});

test("a raid's feed after a seek is the one that playing up to there gave", () => {
  const replay = readReplay(
    raidReplayFile({
      heroes: 4,
      temperament: RECKLESS_BOT_SKILL,
      tuning: { yetiHealth: 60, yetiStrength: 250 },
    }),
  );
  const transports = [0, 1].map(() => new ReplayClock(replay.durationMs));
  const [played, sought] = transports.map((transport) => new RaidReplayFrames(replay, transport));
  const told = (feed) =>
    inDisplayOrder(feed).map(
      ({ kind, hero, fallen = [hero] }) => `${kind} ${fallen.map((each) => each?.seat)}`,
    );
  const kinds = new Set();
  let [feed, previous] = [[], undefined];
  for (let step = 0; !transports[0].hasEnded; step++) {
    const { frame } = played.next(100);
    feed = withNewEntries(feed, frame, eventsBetweenFrames(previous, frame));
    previous = frame;
    if (step % 17 > 0) continue;
    transports[1].seek(transports[0].ms);
    expect(sought.next(100)).toMatchObject({ frame, sought: true });
    expect(told(entriesFromFrames(sought.history()))).toEqual(told(feed));
    for (const { kind } of feed) kinds.add(kind);
  }
  expect([...kinds]).toEqual(expect.arrayContaining(["phase", "hurt", "down"]));
});

test("a duel sought to any time shows what playing up to there did", () => {
  const replay = readReplay(duelReplayFile({ format: "doubles" }));
  const transports = [0, 1].map(() => new ReplayClock(replay.durationMs));
  const [played, sought] = transports.map((transport) => new DuelReplayFrames(replay, transport));
  const seen = [];
  while (!transports[0].hasEnded) {
    const { frame } = played.next(250);
    seen.push([transports[0].ms, frame, played.told.value]);
  }
  expect(seen.at(-1).slice(1)).toMatchObject([
    { beat: undefined, outcome: expect.any(String) },
    replay.log.length,
  ]);
  for (const [ms, frame, told] of seen.reverse().filter((_, index) => index % 3 === 0)) {
    transports[1].seek(ms);
    expect([sought.next(250).frame, sought.told.value]).toEqual([frame, told]);
  }
});
