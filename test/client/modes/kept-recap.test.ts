import { expect, test } from "vitest";
import { roomStillShows, staysOnRecap } from "../../../client/modes/raid/kept-recap.ts";

/** Seat 0 has asked for another round, seat 1 has not, and seat 2 came after the end. */
const frame = {
  round: 3,
  heroes: [0, 1, 2].map((seat) => ({ seat, wantsAgain: seat === 0 })),
  recap: { heroes: [{ seat: 0 }, { seat: 1 }] },
};
const SPECTATOR = undefined;

test.each([
  ["nobody has asked", { round: 3, stage: "won", tick: 900, againTick: 0 }, [], true],
  ["the countdown has long to run", { round: 3, stage: "won", tick: 900, againTick: 1300 }, [], true],
  ["the countdown is ending", { round: 3, stage: "won", tick: 1290, againTick: 1300 }, [1], true],
  ["the next round has begun", { round: 4, stage: "sleeping" }, [1, SPECTATOR], true],
  ["its fight has begun", { round: 4, stage: "fighting" }, [1], true],
  ["its fight is over", { round: 4, stage: "lost" }, [1], false],
  ["a later round has begun", { round: 5, stage: "sleeping" }, [1], false],
])("who stays on a recap, and whether the room has its replay, when %s", (_, live, staying, isShown) => {
  expect([0, 1, 2, SPECTATOR].filter((seat) => staysOnRecap({ frame, seat }, live))).toEqual(staying);
  expect(roomStillShows({ frame }, live)).toBe(isShown);
});
