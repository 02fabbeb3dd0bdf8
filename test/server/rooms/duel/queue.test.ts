import { matchMaker } from "@colyseus/core";
import { expect, test, vi } from "vitest";
import { localRooms } from "../../../../server/cluster/local-rooms.ts";
import { createProfile, updateProfile } from "../../../../server/store/profiles.ts";
import { maxRatingGap } from "../../../../shared/duel/formats.ts";
import { TEAM_PRESETS } from "../../../../shared/duel/presets.ts";
import { createDatabase, failLane } from "../../../support/database.ts";
import { backdateDuelStart, duelHelpers } from "../../../support/duel-client.ts";
import { callProfileApi, newGuest } from "../../../support/guests.ts";
import { seatRequest, startTestServer } from "../../../support/test-server.ts";

async function start(options = {}) {
  const database = await createDatabase();
  const store = await database.open();
  const world = await startTestServer({ ...database.config, stepMs: 10, ...options });
  const rows = (table) => store.read((db) => db.selectFrom(table).selectAll().execute());

  async function rated(mu) {
    const guest = newGuest(`Rated ${mu}`);
    await store.write(async (db) => updateProfile(db, await createProfile(db, guest), { mu }));
    return guest;
  }
  return { ...world, ...duelHelpers(world), rows, rated };
}

const QUEUE = { kind: "queue" };
const opponentOf = ({ duel, view }) => duel.players[1 - view.side].name;
const duelRooms = () => matchMaker.query({ name: "duel" });

test("two who queue meet in a rated duel, and both see their rating move", async () => {
  const world = await start();
  const players = await world.ranked();
  expect(players[0].duel).toMatchObject({ kind: "ranked", rated: true, format: "singles" });
  backdateDuelStart(world.roomOf(players[0]));
  await world.playOut(...players);
  await world.until(() => players.every((player) => player.reward));
  const signs = players.map(({ reward }) => Math.sign(reward.ratingAfter - reward.ratingBefore));
  expect(signs).toEqual(players.map(({ duel, view }) => (duel.ending.winner === view.side ? 1 : -1)));
});

test("near ratings meet at once, and far ones when the window has widened", async () => {
  const world = await start();
  const guests = [
    await world.rated(1000),
    await world.rated(1600),
    await world.rated(1050),
    await world.rated(2200),
  ];
  const [low, high, near, higher] = guests.map((guest) => world.arrive(QUEUE, guest));
  expect(await world.until(() => low.duel && near.duel)).toBeLessThan(4000);
  expect(opponentOf(low)).toBe("Rated 1050");
  expect([high.status, higher.status]).toEqual(["queued", "queued"]);

  await world.until(() => high.duel?.stage === "battle", 30_000);
  const seconds = localRooms().find(({ roomName }) => roomName === "queue").clock.elapsedTime / 1000;
  expect(opponentOf(high)).toBe("Rated 2200");
  expect([maxRatingGap(seconds - 5) < 600, maxRatingGap(seconds) >= 600]).toEqual([true, true]);
});

test("a client cannot name its rank, ask for a rated room, or take a seat in the queue", async () => {
  const world = await start();
  await world.enter(QUEUE);
  const errorOf = async (path, fields?) => (await world.post(path, seatRequest(fields))).error;
  expect(await errorOf("/api/duels/queue", { rank: 3000 })).toBe("bad-request");
  expect(await errorOf("/api/duels", { opponent: "ranked" })).toBe("bad-request");
  for (const verb of ["join", "watch"])
    expect(await errorOf(`/api/rooms/QUEUE/${verb}`)).toBe("no-such-room");
});

test("a second tab takes the first one's place, and never meets it", async () => {
  const world = await start();
  const first = await world.enter(QUEUE);
  const second = await world.enter(QUEUE, { token: first.token });
  await world.advance(5000);
  expect([first.failure, second.status, await duelRooms()]).toEqual(["other-tab", "queued", []]);
});

test("a player in a rated duel who queues again gets that duel, until it is over", async () => {
  const world = await start();
  const [player, opponent] = await world.ranked();
  const again = await world.enter(QUEUE, { token: player.token });
  expect(again.code).toBe(player.code);
  opponent.send("forfeit");
  await world.until(() => again.duel.stage === "over");
  expect((await world.enter(QUEUE, { token: player.token })).status).toBe("queued");
});

test("one who leaves the queue is not matched, and one whose socket drops keeps searching", async () => {
  const world = await start();
  (await world.enter(QUEUE, { name: "Gone" })).link.leave();
  const relay = await world.relay();
  await world.advance(100);
  const dropper = await world.enter(QUEUE, { via: relay, name: "Dropper" });
  relay.cut();
  await world.until(() => dropper.status === "reconnecting");
  const other = await world.enter(QUEUE);
  await world.asked(dropper, other);
  expect(opponentOf(other)).toBe("Dropper");
});

test("a match that is found while the queue's socket is still opening is not lost", async () => {
  const world = await start();
  const waiting = await world.enter(QUEUE);
  const late = world.arrive(QUEUE, { via: await world.relay({ roundTripMs: 1200 }) });
  await world.until(() => late.isAsked || late.failure, 30_000);
  expect([late.failure, late.code]).toEqual([undefined, waiting.code]);
});

test("a matched player fights with their own team even if the database then fails, and cannot look first", async () => {
  const world = await start();
  const guest = newGuest();
  await callProfileApi(world.origin, guest, "/change", { changes: { team: TEAM_PRESETS.swift } });
  const relay = await world.relay();
  const player = await world.enter(QUEUE, { ...guest, via: relay });
  relay.discard();
  const opponent = await world.enter(QUEUE);
  await world.until(() => opponent.duel);
  expect((await world.post(`/api/rooms/${opponent.code}/watch`)).error).toBe("no-such-room");

  player.unload();
  failLane("lookUp", 1);
  const back = await world.enter(QUEUE, guest);
  await world.asked(back);
  expect(back.view.battle.teams[back.view.side].party.map(({ species }) => species)).toEqual([
    "warrior",
    "assassin",
    "griffin",
  ]);
});

test("if the opponent never comes, the duel is called off and nothing is recorded", async () => {
  const world = await start();
  const relay = await world.relay();
  await world.enter(QUEUE, { via: relay });
  relay.discard();
  const player = await world.enter(QUEUE);
  await world.until(() => player.duel?.stage === "over", 30_000);
  expect([player.duel.ending.reason, await world.rows("matches")]).toEqual(["no-show", []]);
});

test("with no room for a match, its players wait on", async () => {
  const world = await start();
  await world.enter(QUEUE, await world.rated(9000));
  const { local } = matchMaker.stats;
  const { roomCount } = local;
  local.roomCount = Infinity;
  const players = [await world.enter(QUEUE), await world.enter(QUEUE)];
  await world.advance(3000);
  expect(players.map(({ status }) => status)).toEqual(["queued", "queued"]);
  local.roomCount = roomCount;
  await world.asked(...players);
});

test("when both players vanish, the match ends once, moves no rating, and its room closes", async () => {
  const world = await start();
  const players = await world.pastLeads(await world.ranked());
  const room = world.roomOf(players[0]);
  const settle = vi.spyOn(room.payouts, "settle");
  for (const player of players) player.unload();
  await world.until(() => !matchMaker.getLocalRoomById(room.roomId), 90_000);
  expect([room.duel.ending.reason, settle.mock.calls.length]).toEqual(["abandoned", 1]);
  expect(await world.rows("matches")).toHaveLength(1);
  expect((await world.rows("profiles")).map(({ mu }) => mu)).toEqual([1000, 1000]);
});

test("a shutdown is no forfeit: everyone is told, and nothing is recorded", async () => {
  const world = await start();
  const players = [...(await world.pastLeads(await world.ranked())), await world.enter(QUEUE)];
  await world.stop();
  await world.until(() => players.every(({ failure }) => failure));
  expect(players.map(({ failure }) => failure)).toEqual(["shutdown", "shutdown", "shutdown"]);
  expect([await world.rows("matches"), await world.rows("duels")]).toEqual([[], []]);
});
