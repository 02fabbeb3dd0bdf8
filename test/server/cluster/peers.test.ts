import { expect, test } from "vitest";
import { configConflict, HEARTBEATS, Peers } from "../../../server/cluster/peers.ts";
import { chooseProcess } from "../../../server/cluster/placement.ts";

const beat = (id, more = {}) => ({
  id,
  name: id,
  rooms: 0,
  maxRooms: 10,
  load: 0,
  headroom: 100,
  state: "open",
  ...more,
});

function afterHeartbeats(peers, count) {
  for (let passed = 0; passed < count; passed++) peers.countOwnHeartbeat();
  return peers.statusOf("b");
}

function knowingB() {
  const peers = new Peers();
  peers.record(beat("b"));
  return peers;
}

test("a process that says nothing is first silent, then gone, and is back with its next heartbeat", () => {
  const peers = knowingB();
  expect(afterHeartbeats(peers, HEARTBEATS.missedUntilSilent - 1)).toBe("alive");
  expect(afterHeartbeats(peers, 1)).toBe("silent");
  expect(afterHeartbeats(peers, HEARTBEATS.missedUntilGone - HEARTBEATS.missedUntilSilent - 1)).toBe(
    "silent",
  );
  expect(afterHeartbeats(peers, 1)).toBe("gone");
  peers.record(beat("b"));
  expect(peers.statusOf("b")).toBe("alive");
});

test("one that says goodbye is gone at once", () => {
  const peers = knowingB();
  peers.record(beat("b", { state: "stopped" }));
  expect(peers.statusOf("b")).toBe("gone");
});

test("an unanswered call makes it silent, and never puts off its end", () => {
  const peers = knowingB();
  peers.markSilent("b");
  expect(afterHeartbeats(peers, HEARTBEATS.missedUntilGone - HEARTBEATS.missedUntilSilent - 1)).toBe(
    "silent",
  );
  peers.markSilent("b");
  expect(afterHeartbeats(peers, 1)).toBe("gone");
});

test("after an outage of Redis, a process that was nearly given up gets its time again", () => {
  const peers = knowingB();
  afterHeartbeats(peers, HEARTBEATS.missedUntilGone - 1);
  peers.markAllSilent();
  expect(afterHeartbeats(peers, HEARTBEATS.missedUntilGone - HEARTBEATS.missedUntilSilent - 1)).toBe(
    "silent",
  );
});

test.each([
  ["here, if that is about as loaded and as empty", { load: 0.45, rooms: 5 }, { load: 0.4, rooms: 4 }, "a"],
  ["elsewhere, if that is about as loaded and much emptier", { rooms: 7 }, { load: 0.05, rooms: 4 }, "b"],
  [
    "elsewhere, if that is less loaded, though it has more rooms",
    { load: 0.55 },
    { load: 0.4, rooms: 9 },
    "b",
  ],
  ["elsewhere, if this one is draining", { state: "draining" }, { load: 0.9 }, "b"],
  ["elsewhere, if this one has its fill of rooms", { rooms: 1, maxRooms: 1 }, { load: 0.9 }, "b"],
  ["here, if the other is draining", { load: 0.9 }, { state: "draining" }, "a"],
])("a room opens %s", (_where, own, other, id) => {
  expect(chooseProcess(beat("a", own), [beat("b", other)]).id).toBe(id);
});

test("a rush between two heartbeats is shared out, and stops at what the other process said that it could take", () => {
  const [own, other] = [() => beat("a", { load: 0.2 }), beat("b", { maxRooms: 100 })];
  expect(Array.from({ length: 20 }, () => chooseProcess(own(), [other]).id).join("")).toMatch(/^b{10,11}a+$/);
  const nearlyFull = beat("b", { headroom: 3 });
  const place = () => chooseProcess(beat("a", { headroom: 0 }), [nearlyFull]).id;
  expect([place(), place()]).toEqual(["b", "b"]);
  expect(place).toThrow("busy");
});

test.each([
  ["its load", { load: 1.2, headroom: -50 }],
  ["its last rooms", { rooms: 495, maxRooms: 500 }],
])("a process that refuses newcomers for %s still opens a room that was promised", (_why, full) => {
  expect(() => chooseProcess(beat("a", full), [])).toThrow("busy");
  expect(chooseProcess(beat("a", full), [], { isPromised: true }).id).toBe("a");
});

test("a raid opens only where its boss is, and a process that lists none has the Yeti", () => {
  const place = (boss, more = {}) =>
    chooseProcess(beat("a"), [beat("b", { load: 0.9, bosses: ["yeti", "ogre"], ...more })], { boss }).id;
  expect([place("yeti"), place("ogre")]).toEqual(["a", "b"]);
  expect(() => place("nobody")).toThrow("no-such-boss");
  expect(() => place("ogre", { state: "draining" })).toThrow("restarting");
});

test("with nowhere to open one, the refusal says why", () => {
  const draining = beat("a", { state: "draining" });
  expect(() => chooseProcess(draining, [beat("b", { rooms: 10 })])).toThrow("busy");
  expect(() => chooseProcess(draining, [])).toThrow("restarting");
});

test("two processes clash over a missing or shared name, or over two databases", () => {
  expect(configConflict(beat("a"), beat("b"))).toBeUndefined();
  expect(configConflict(beat("a", { name: "b" }), beat("b"))).toContain("PROCESS_NAME");
  expect(configConflict(beat("a", { name: undefined }), beat("b"))).toContain("PROCESS_NAME");
  expect(configConflict(beat("a", { world: 1 }), beat("b", { world: 2 }))).toContain("DATABASE_URL");
});
