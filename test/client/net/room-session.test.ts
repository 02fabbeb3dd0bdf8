import { expect, onTestFinished, test, vi } from "vitest";
import { randomId } from "../../../client/net/api.ts";
import { startTestServer } from "../../support/test-server.ts";

/** The little of a page that a session needs. Every socket goes through `relay`. */
async function openPage() {
  const server = await startTestServer({ stepMs: 20 });
  const relay = await server.relay();
  const stored = new Map([["downworld.token", JSON.stringify(randomId())]]);
  vi.stubGlobal("localStorage", { getItem: (key) => stored.get(key), setItem: stored.set.bind(stored) });
  vi.stubGlobal("location", { origin: relay.origin });
  vi.stubGlobal("document", Object.assign(new EventTarget(), { hidden: false }));
  vi.stubGlobal("addEventListener", () => {});
  const { openSessions, RoomSession } = await import("../../../client/net/room-session.ts");
  onTestFinished(() => {
    for (const session of openSessions) session.leave();
    vi.unstubAllGlobals();
  });
  async function open(destination, retry?) {
    const session = new RoomSession(destination, retry);
    await server.until(() => session.membership.value || session.failure.value);
    return session;
  }
  return { server, relay, open, openSessions };
}

const grantOf = (session) => session.membership.value.grant;

test("a page holds seats in two rooms at once, gets both back after a drop, and can leave just one", async () => {
  const { server, relay, open, openSessions } = await openPage();
  const raid = await open({ kind: "host" });
  const duel = await open({ kind: "duel", opponent: "friend", format: "singles" });
  const sessions = [raid, duel];
  const before = sessions.map(grantOf);
  expect(sessions.map(({ type }) => type.value)).toEqual(["raid", "duel"]);

  relay.cut();
  await server.until(() => sessions.every((session, index) => grantOf(session) !== before[index]));
  const places = (grants) => grants.map(({ code, seat }) => [code, seat]);
  expect(places(sessions.map(grantOf))).toEqual(places(before));

  duel.send("start");
  await server.until(() => duel.refusals.value.count > 0);
  duel.leave();
  await server.advance(5000);
  expect([...openSessions]).toEqual([raid]);
  expect([raid.refusals.value.count, raid.reconnecting.value, raid.send("addBot")]).toEqual([0, false, true]);
});

test("a session ends with its connection, unless its policy names somewhere to try next", async () => {
  const { server, open, openSessions } = await openPage();
  const nowhere = { kind: "join", code: "AAAAA" };
  const ended = await open(nowhere);
  expect([ended.end.value, openSessions.size]).toEqual(["no-such-room", 0]);

  const asked = [];
  const session = await open(nowhere, {
    delayMs: 1000,
    destinationAfter(failure, last, failingMs) {
      asked.push([failure, failingMs >= 1000]);
      return failingMs === undefined ? last : { kind: "host" };
    },
  });
  expect([session.failure.value, session.end.value]).toEqual(["no-such-room", undefined]);
  await server.until(() => session.membership.value);
  expect(asked).toEqual([
    ["no-such-room", false],
    ["no-such-room", true],
  ]);
  expect([session.failure.value, session.type.value]).toEqual([undefined, "raid"]);
});
