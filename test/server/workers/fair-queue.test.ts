import { expect, onTestFinished, test, vi } from "vitest";
import { FairQueue } from "../../../server/workers/fair-queue.ts";

const LIMITS = { concurrency: 1, perGuest: 3, total: 8 };

/** Its one place is taken until `open` is called. */
function heldQueue(limits = {}) {
  const queue = new FairQueue({ ...LIMITS, ...limits });
  const done = [];
  let open;
  void queue.run({}, () => new Promise((resolve) => (open = resolve)));
  const ask = (address, guestId) => queue.run({ address, guestId }, async () => done.push(guestId));
  return { queue, done, ask, open };
}

test("addresses take turns, and so do the guests of each", async () => {
  const { done, ask, open } = heldQueue();
  const all = [...[..."aaabb"].map((guest) => ask("crowd", guest)), ask("alone", "z"), ask("alone", "z")];
  open();
  await Promise.all(all);
  expect(done.join("")).toBe("azbzaba");
});

test("too much from one guest, or in all, is refused at once, and takes nobody's place", async () => {
  const { queue, done, ask, open } = heldQueue();
  const taken = [..."aaabbbcc"].map((guest) => ask(guest, guest));
  await expect(ask("a", "a")).rejects.toThrow("too-fast");
  await expect(ask("d", "d")).rejects.toThrow("busy");
  open();
  await Promise.all(taken);
  await ask("d", "d");
  expect([done.join(""), queue.waiting]).toEqual(["abcabcabd", 0]);
});

test("work that fails frees its place, and work that has waited too long is not run", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const { queue, done, ask, open } = heldQueue({ waitMs: 1000 });
  const stale = ask("a", "a");
  vi.advanceTimersByTime(1001);
  const failing = queue.run({}, () => {
    throw new Error("fault");
  });
  const all = Promise.allSettled([stale, failing, ask("b", "b")]);
  open();
  expect((await all).map(({ reason }) => reason?.message)).toEqual(["busy", "fault", undefined]);
  expect(done).toEqual(["b"]);
});

test("no more run at once than it allows", async () => {
  const queue = new FairQueue({ concurrency: 3, perGuest: 20, total: 20 });
  let [running, most] = [0, 0];
  async function work() {
    most = Math.max(most, ++running);
    await new Promise(setImmediate);
    running--;
  }
  await Promise.all(Array.from({ length: 20 }, () => queue.run({ guestId: "a" }, work)));
  expect(most).toBe(3);
});

test("work that has waited too long is refused one piece a turn of the event loop", async () => {
  const queue = new FairQueue({ concurrency: 1, perGuest: 20, total: 20, waitMs: -1 });
  let turn = 0;
  const refusedInTurn = Promise.all(
    Array.from({ length: 10 }, () => queue.run({}, vi.fn()).catch(() => turn)),
  );
  for (; turn < 20; turn++) await new Promise(setImmediate);
  expect(new Set(await refusedInTurn).size).toBe(10);
});
