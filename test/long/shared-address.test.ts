import { expect, test, vi } from "vitest";
import { randomId } from "../../client/net/api.ts";
import { RateLimiter } from "../../server/http/rate-limiter.ts";
import { SocketLimits } from "../../server/http/socket-limits.ts";
import { PLAYERS_PER_ADDRESS } from "../../shared/protocol/limits.ts";
import { callProfileApi } from "../support/guests.ts";
import { ATTACK } from "../support/raid.ts";
import { RoomClient } from "../support/room-client.ts";
import { startTestServer } from "../support/test-server.ts";

test("a party of 30 behind one address, which crams an evening into minutes, meets no limit", async () => {
  const world = await startTestServer({ raid: { tuning: { bossHealth: 1, bossStrength: 1 } }, stepMs: 33 });
  // A link tries again after `too-fast` without a word, so the limits themselves are watched.
  const spend = vi.spyOn(RateLimiter.prototype, "spend");
  const admit = vi.spyOn(SocketLimits.prototype, "admit");
  const tokens = Array.from({ length: PLAYERS_PER_ADDRESS }, randomId);
  async function allGo(destinationOf, Kind?, options = {}) {
    const party = tokens.map((token, index) =>
      world.arrive(destinationOf(index), { token, ...options }, Kind),
    );
    await world.until(() => party.every(({ status }) => status !== "connecting"));
    return party;
  }
  const outcomes = (party) => [...new Set(party.map(({ status, failure }) => failure ?? status))];

  // They try every button. The private rooms that they leave stay open for minutes.
  for (const destination of [
    { kind: "host" },
    { kind: "brawl" },
    { kind: "wilds" },
    { kind: "duel", opponent: "friend" },
    { kind: "host" },
  ]) {
    const party = await allGo(() => destination, RoomClient);
    expect(outcomes(party)).toEqual(["playing"]);
    await world.advance(1000);
    for (const { link } of party) link.leave();
    await world.advance(1000);
  }
  for (const token of tokens)
    expect(
      (await callProfileApi(world.origin, { token }, "/change", { changes: { name: "Jo" } })).status,
    ).toBe(200);

  const screens = Array.from({ length: 4 }, () => world.arrive({ kind: "screen" }, {}, RoomClient));
  await world.until(() => screens.every(({ room }) => room));
  for (let typo = 0; typo < 5; typo++) {
    expect(outcomes(await allGo(() => ({ kind: "join", code: "BBBBB" }), RoomClient))).toEqual([
      "no-such-room",
    ]);
    await world.advance(1000);
  }
  const party = await allGo((index) => ({ kind: "join", code: screens[index % 4].code }), undefined, {
    framesPerSecond: 30,
  });
  for (let round = 1; round <= 3; round++) {
    for (const player of party) if (player.room.state.room.hostSeat === player.seat) player.send("start");
    await world.until(() => party.every((player) => world.raidOf(player).stage === "fighting"));
    for (const { room } of party) room.connection.close();
    await world.until(() => party.every(({ sockets }) => sockets === round + 1));
    for (const player of party) {
      const { x, y } = world.raidOf(player).boss;
      Object.assign(world.heroOf(player), { x, y });
      player.intent = ATTACK;
    }
    await world.until(() => party.every((player) => world.raidOf(player).stage === "won"), 60_000);
    for (const player of party) player.intent = { ...ATTACK, buttons: 0 };
    const asking = setInterval(() => party.forEach((player) => player.send("again")), 1000);
    await world.until(() => party.every((player) => world.raidOf(player).stage !== "won"), 60_000);
    clearInterval(asking);
  }

  expect(outcomes([...party, ...screens])).toEqual(["playing"]);
  expect(spend.mock.settledResults.length).toBeGreaterThan(1000);
  expect(spend.mock.settledResults.filter(({ type }) => type === "rejected")).toEqual([]);
  expect(admit).not.toHaveReturnedWith(false);
});
