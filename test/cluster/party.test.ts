import { join } from "node:path";
import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { PartyClient, QUICK_KNOCKOUT } from "../support/party-client.ts";
import { temporaryFolder } from "../support/process.ts";
import { eventually, loggedErrors } from "./support/checks.ts";
import { freePort, managedProcess, readyWhenAnswers } from "./support/programs.ts";
import { startTopology } from "./support/topology.ts";

/** Long enough for the test to see a drain begin, and too short for its duels. */
const SETTINGS = { DRAIN_SECONDS: 2 };

/** A knockout of eight with one match decided and three being fought, and a TV. */
async function midTournament(origin) {
  async function enter(destination, name) {
    const visitor = new PartyClient(origin, destination, { name });
    onTestFinished(() => visitor.unload());
    await eventually(() => visitor.status).toBe("playing");
    return visitor;
  }
  const tv = await enter({ kind: "screen" }, "TV");
  const members = [];
  for (let id = 0; id < 8; id++) members.push(await enter({ kind: "join", code: tv.code }, `M${id}`));
  members[7].concedes = true;
  members[0].send("tournament", { ...QUICK_KNOCKOUT, tempo: "normal" });
  const all = [tv, ...members];
  const fighters = () => members.filter(({ isFighting }) => isFighting);
  const results = ({ party }) => party.tournament?.matches.flatMap(({ result }) => result ?? []) ?? [];
  await eventually(() => [fighters().length, ...all.map((each) => results(each).length)]).toEqual([
    6,
    ...all.map(() => 1),
  ]);

  const kept = ({ code, party }) => ({
    code,
    bracket: party.tournament.matches.map(({ sides, result }) => [sides, result]),
    standings: party.members.map(({ id, name, points }) => [name, points, party.wins[id]]),
  });
  const before = kept(tv);

  /** Logs how long it took, from `fault` returning with a process there. Each duel of `processName` must be played again. */
  async function survives(label, fault, processName?) {
    const rooms = new Map(fighters().map((each) => [each, each.grant.reservation]));
    const isCut = ({ processId }) => processName === undefined || processId === processName;
    await fault();
    const since = Date.now();
    const isBack = (visitor) => {
      const was = rooms.get(visitor);
      if (!was) return visitor.roomType !== undefined && visitor.room.connection.isOpen;
      return visitor.isFighting && (visitor.room.roomId === was.roomId) !== isCut(was);
    };
    await eventually(() =>
      all.filter((visitor) => !isBack(visitor)).map(({ id, status, failure }) => [id, status, failure]),
    ).toEqual([]);
    console.log(`${label}: all back after ${Date.now() - since} ms`);
    for (const visitor of all) expect(kept(visitor)).toEqual(before);
  }

  /** The party must be there to count a result. */
  async function goesOn() {
    for (const member of members) member.concedes = true;
    await eventually(() => results(tv).length).toBeGreaterThanOrEqual(4);
  }
  return { code: tv.code, survives, goesOn };
}

test("alone, a party in mid-tournament outlives a kill and a drain", async () => {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const env = {
    PATH: process.env.PATH,
    HOST: "127.0.0.1",
    PORT: port,
    DATA_DIR: join(temporaryFolder(), "data"),
    SETTINGS_FILE: "",
    ...SETTINGS,
  };
  const ready = readyWhenAnswers(`${origin}/healthz`);
  const game = managedProcess({
    command: process.execPath,
    args: ["bin/downworld.js"],
    options: { env },
    ready,
  });
  onTestFinished(() => game.stop("SIGKILL"));
  await game.start();
  const party = await midTournament(origin);
  for (const signal of ["SIGKILL", "SIGTERM"])
    await party.survives(`alone, ${signal}`, async () => {
      await game.stop(signal);
      expect(loggedErrors(game)).toEqual([]);
      await game.start();
    });
  await party.goesOn();
});

test("in a cluster, its matches run on both processes, and it outlives a kill and a drain of its own", async () => {
  const { origin, games, redisUrl } = await startTopology({ settings: SETTINGS });
  const redis = new Redis(redisUrl);
  onTestFinished(() => redis.disconnect());
  const party = await midTournament(origin);
  const used = new Set(
    Object.values(await redis.hgetall("roomcaches")).map((listing) => JSON.parse(listing).publicAddress),
  );
  expect(used.size).toBe(2);

  for (const signal of ["SIGKILL", "SIGTERM"]) {
    const { publicAddress } = JSON.parse(await redis.hget("roomcaches", party.code));
    const victim = games.find(({ name }) => name === publicAddress);
    await party.survives(`cluster, ${signal}`, () => victim.stop(signal), victim.name);
    await eventually(
      async () => JSON.parse((await redis.hget("roomcaches", party.code)) ?? "{}").publicAddress,
    ).toBe(games.find((game) => game !== victim).name);
    expect(games.flatMap(loggedErrors)).toEqual([]);
    if (signal === "SIGKILL") await victim.start();
  }
  await party.goesOn();
});
