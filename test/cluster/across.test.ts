import { on } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Redis } from "ioredis";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { rosterPath } from "../../shared/brawl/routes.ts";
import { MAX_HEROES } from "../../shared/content/arena.ts";
import { DuelClient } from "../support/duel-client.ts";
import { callProfileApi, newGuest } from "../support/guests.ts";
import { runNode } from "../support/process.ts";
import { RaidClient } from "../support/raid-client.ts";
import { SMALL_ROSTER } from "../support/rosters.ts";
import { seatRequest } from "../support/test-server.ts";
import { eventually, loggedErrors, startShortFights } from "./support/checks.ts";
import { freePort, scratchFolder } from "./support/programs.ts";

/** Only the second process reads this folder. */
const content = scratchFolder("content");
const writeOgre = (height) => {
  const mechanics = { slam: { shape: { radius: 3 }, at: "hero", warning: 2, damage: 10 } };
  const ogre = { boss: { species: "berserker", height }, phases: [{ casts: ["slam"] }], mechanics };
  writeFileSync(join(content.path, "ogre.json"), JSON.stringify({ bosses: { ogre } }));
};

let topology;
beforeAll(async () => {
  writeOgre(5);
  topology = await startShortFights({}, { "game-2": { CONTENT_DIR: content.path } });
});
afterAll(async () => {
  await topology.stop();
  content.remove();
  expect(topology.games.flatMap(loggedErrors)).toEqual([]);
});

const gameNamed = (name) => topology.games.find((game) => game.name === name);
const homeOf = ({ grant }) => gameNamed(grant.reservation.processId);
const otherThan = (game) => topology.games.find((other) => other !== game);
const read = async ({ origin }, path) => (await fetch(`${origin}/api${path}`)).json();

/** Straight to one process, with no proxy to choose. It may still be busy with the last test's crowd. */
async function ask({ origin }, path, fields?) {
  const request = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(seatRequest(fields)),
  };
  let answer;
  await eventually(
    async () => (answer = await (await fetch(`${origin}/api${path}`, request)).json()).error,
  ).not.toBe("busy");
  return answer;
}

async function enter(Kind, destination, details = {}) {
  const player = new Kind(topology.origin, destination, { framesPerSecond: 10, ...details });
  onTestFinished(() => {
    player.link.leave();
    player.unload();
  });
  await eventually(() => player.status).not.toBe("connecting");
  return player;
}

async function processOf(code) {
  const redis = new Redis(topology.redisUrl);
  return JSON.parse(await redis.hget("roomcaches", code).finally(() => redis.disconnect()))?.publicAddress;
}

const listedIds = async () => {
  const redis = new Redis(topology.redisUrl);
  return redis.hkeys("roomcaches").finally(() => redis.disconnect());
};

/** Follows the heartbeats of one process. Call the result to wait for its next. */
async function listenToBeats(game) {
  const redis = new Redis(topology.redisUrl);
  onTestFinished(() => redis.disconnect());
  await redis.subscribe("downworld:beats:0");
  return async () => {
    for await (const [, beat] of on(redis, "message")) if (JSON.parse(beat).name === game.name) return;
  };
}

test("40 who tap quick play at once fill five raids, and overfill none", async () => {
  const players = await Promise.all(Array.from({ length: 40 }, () => enter(RaidClient, { kind: "quick" })));
  expect(new Set(players.map(({ status }) => status))).toEqual(new Set(["playing"]));
  const codes = [...new Set(players.map(({ code }) => code))];
  expect(codes.map((code) => players.filter((player) => player.code === code).length)).toEqual(
    Array(40 / MAX_HEROES).fill(MAX_HEROES),
  );
});

test("those who ask two processes at once for two bosses meet by boss", async () => {
  const quick = (boss) => Promise.all(topology.games.map((game) => ask(game, "/raids/quick", { boss })));
  const [dragon, golem] = await Promise.all(["dragon", "golem"].map(quick));
  for (const [first, second] of [dragon, golem])
    expect([second.code, first.seat + second.seat]).toEqual([first.code, 1]);
  expect(golem[0].code).not.toBe(dragon[0].code);
});

test("a boss that one process has is played there, where a practice follows its file", async () => {
  const { token } = newGuest();
  const { code, reservation } = await ask(gameNamed("game-1"), "/raids/practice", { boss: "ogre", token });
  expect(reservation.processId).toBe("game-2");
  expect(await ask(gameNamed("game-1"), "/raids", { boss: "nobody" })).toEqual({ error: "no-such-boss" });
  const host = await enter(RaidClient, { kind: "join", code }, { token });
  writeOgre("tall");
  await eventually(() => host.room.state.plan.problems).toMatch(/^ogre\.json.*height/);
  writeOgre(6);
  await eventually(() => host.frame.encounter.boss.height).toBe(6);
  expect([host.frame.round, host.room.state.plan.problems]).toEqual([1, ""]);
});

test("a code, a watch key and news of a profile reach a room from the other process", async () => {
  const host = await enter(RaidClient, { kind: "host" });
  const elsewhere = otherThan(homeOf(host));
  const { processId } = host.grant.reservation;
  expect(await ask(elsewhere, `/rooms/${host.code}/join`)).toMatchObject({
    seat: 1,
    reservation: { processId },
  });
  const watching = await ask(elsewhere, `/rooms/${host.grant.watchKey}/watch`);
  expect(watching.reservation).toMatchObject({ processId, roomId: host.room.roomId });
  expect(JSON.stringify(watching)).not.toContain(host.code);
  const alone = await enter(RaidClient, { kind: "practice", boss: "yeti" });
  const { watchKey } = alone.grant;
  expect((await ask(otherThan(homeOf(alone)), `/rooms/${watchKey}/watch`)).reservation.roomId).toBe(watchKey);
  expect((await enter(RaidClient, { kind: "watch", code: host.grant.watchKey })).status).toBe("playing");
  expect(await ask(elsewhere, "/rooms/BCDFG/join")).toEqual({ error: "no-such-room" });

  await callProfileApi(elsewhere.origin, host, "/change", { changes: { name: "Brand" } });
  await eventually(() => host.hero?.name).toBe("Brand");
  await callProfileApi(elsewhere.origin, host, "/delete");
  await eventually(() => host.failure).toBe("profile-deleted");
});

test("both processes share one queue and one lobby, and serve the duel's ladder and replay", async () => {
  const [first, second] = await Promise.all(topology.games.map((game) => ask(game, "/duels/queue")));
  expect([first.error, second.error]).toEqual([undefined, undefined]);
  expect(second.reservation.roomId).toBe(first.reservation.roomId);

  const table = await enter(DuelClient, { kind: "duel", opponent: "anyone", format: "singles" });
  const players = await Promise.all(
    ["Ayla", "Brand"].map((name) => enter(DuelClient, { kind: "queue" }, { name })),
  );
  await eventually(() => players.every(({ isAsked }) => isAsked)).toBe(true);
  for (const player of players) player.send("choose", player.option());
  const { watchKey } = players[0].grant;
  for (const game of topology.games) {
    await eventually(() => read(game, "/duels")).toMatchObject({
      open: [{ code: table.code }],
      running: [{ watchKey }],
    });
    await eventually(async () => (await read(game, "/live")).matches.map(({ code }) => code)).toContain(
      watchKey,
    );
  }

  for (const player of players) Object.assign(player, { autoplay: true }).play();
  await eventually(() => players[0].room.state.room.replayId).not.toBe("");
  const { origin } = otherThan(homeOf(players[0]));
  expect((await fetch(`${origin}/api/replays/${players[0].room.state.room.replayId}`)).status).toBe(200);
  expect(await callProfileApi(origin, players[0])).toMatchObject({ rating: players[0].reward.ratingAfter });
});

test("two tabs that ask two processes at once get one valley", async () => {
  const { token } = newGuest();
  const grants = await Promise.all(topology.games.map((game) => ask(game, "/wilds", { token })));
  expect(grants[0].code).toMatch(/^\w{5}$/);
  expect(grants[1].code).toBe(grants[0].code);
});

test("a brawl's roster goes up and down through the other process", async () => {
  const { token } = newGuest();
  const { code, reservation } = await ask(topology.games[0], "/brawls", { token });
  const url = `${otherThan(gameNamed(reservation.processId)).origin}/api${rosterPath(code)}`;
  const body = SMALL_ROSTER;
  expect(
    (await fetch(url, { method: "PUT", headers: { Authorization: `Bearer ${token}` }, body })).status,
  ).toBe(200);
  expect((await (await fetch(url)).json()).fighters).toHaveLength(3);
});

test("after Redis restarts empty, a room is found again, and is never said not to exist", async () => {
  const host = await enter(RaidClient, { kind: "host" });
  const watch = async (game) => (await ask(game, `/rooms/${host.code}/watch`)).error;
  await topology.redis.stop();
  const answers = new Set([await watch(otherThan(homeOf(host)))]);
  expect(await watch(homeOf(host))).toBeUndefined();

  await topology.redis.start();
  await eventually(async () => answers.add(await watch(otherThan(homeOf(host)))).has(undefined)).toBe(true);
  expect([...answers]).toEqual(["rooms-down", undefined]);
  expect([host.status, host.sockets]).toEqual(["playing", 1]);
});

test("a stalled process doubles no room, and its own come back with it", async () => {
  const [asked, stalled] = topology.games;
  const nextBeat = await listenToBeats(stalled);
  const open = () => ask(asked, "/raids");
  let grant;
  // The party must be there too, and not only its raid.
  await eventually(async () => {
    grant = await ask(stalled, "/raids");
    return [grant.reservation?.processId, await processOf(grant.code)];
  }).toEqual([stalled.name, stalled.name]);
  const before = await listedIds();

  // So that no beat is half sent.
  await nextBeat();
  stalled.child.kill("SIGSTOP");
  onTestFinished(() => void stalled.child.kill("SIGCONT"));
  // Enough that some are sent its way.
  const grants = await Promise.all(Array.from({ length: 20 }, open));
  expect(new Set(grants.map(({ reservation }) => reservation.processId))).toEqual(new Set([asked.name]));
  await eventually(listedIds).not.toContain(grant.code);

  stalled.child.kill("SIGCONT");
  // From its first beat on, the others take a room that is not listed for one that has closed.
  await nextBeat();
  expect(await listedIds()).toContain(grant.code);
  expect((await listedIds()).filter((id) => !before.includes(id)).sort()).toEqual(
    grants.flatMap(({ code, reservation }) => [code, reservation.roomId]).sort(),
  );
  for (const { code, reservation } of grants) {
    expect([await processOf(code), await processOf(reservation.roomId)]).toEqual([asked.name, asked.name]);
    const { roomId, processId } = (await ask(stalled, `/rooms/${code}/watch`)).reservation;
    expect([roomId, processId]).toEqual([reservation.roomId, asked.name]);
  }
});

test("a Redis that is not there, or refuses the password, stops the start with one sentence", async () => {
  const start = (url) => runNode(["bin/downworld.js"], { REDIS_URL: url.href }).ended;
  expect(await start(Object.assign(new URL(topology.redisUrl), { password: "wrong" }))).toMatchObject({
    code: 1,
    err: "The Redis server in REDIS_URL refused the password.\n",
  });
  expect(await start(Object.assign(new URL(topology.redisUrl), { port: await freePort() }))).toMatchObject({
    code: 1,
    err: "The Redis server in REDIS_URL cannot be reached (ECONNREFUSED).\n",
  });
});
