import { matchMaker } from "@colyseus/core";
import { describe, expect, test, vi } from "vitest";
import { inflate } from "../../../../server/util/inflate.ts";
import { DAY_MS, dayAt } from "../../../../server/util/day.ts";
import { PARTY_TIMING } from "../../../../shared/party/options.ts";
import { DAILY_RUN } from "../../../../shared/protocol/descent.ts";
import { verifyReplay } from "../../../../shared/replay/verify.ts";
import { callProfileApi } from "../../../support/guests.ts";
import { partyHelpers } from "../../../support/party-client.ts";
import { partyAt } from "../../../support/rooms.ts";
import { boonsHeldBy, playRun } from "../../../support/run-player.ts";
import { seatRequest, startTestServer } from "../../../support/test-server.ts";

const OWN_DAILY = { kind: "descent", ...DAILY_RUN };

async function start() {
  const world = await startTestServer({ stepMs: 16, raid: { tuning: { bossHealth: 1, bossStrength: 1 } } });
  const get = async (path) => world.settle(fetch(`${world.origin}/api${path}`));
  async function enter(destination, name, stopsAt?) {
    const player = world.arrive(destination, { name, framesPerSecond: 30 });
    await world.until(() => player.hero);
    playRun(player, stopsAt);
    return player;
  }
  return {
    ...{ ...world, enter },
    get: async (path) => world.settle((await get(path)).json()),
    profileOf: (player) => world.settle(callProfileApi(world.origin, player)),
    verify: async (id) =>
      verifyReplay(new Uint8Array(await world.settle((await get(`/replays/${id}`)).arrayBuffer())), inflate),
    reach: (player, depth, stage) =>
      world.until(() => player.frame.run?.depth === depth && player.frame.stage === stage, 200_000),
  };
}

test("strangers are put together for the daily, win it, and are on its board with a replay that verifies", async () => {
  const world = await start();
  const daily = await world.get("/daily");
  const players = [
    await world.enter({ kind: "daily" }, "Ayla"),
    await world.enter({ kind: "daily" }, "Bren"),
  ];
  const [ayla, bren] = players;
  expect([bren.code, ayla.grant.reservation.name, ayla.frame.encounter.id]).toEqual([
    ayla.code,
    "descent",
    daily.bosses[0],
  ]);
  await world.reach(ayla, 1, "fighting");
  expect((await world.get("/live")).matches).toMatchObject([{ kind: "raid", depth: 1 }]);
  const late = await world.enter({ kind: "daily" }, "Cleo");
  expect(late.code).not.toBe(ayla.code);
  late.link.leave();
  await world.reach(ayla, 2, "won");
  await world.until(() => ayla.room.state.room.replayId);

  const { rows } = await world.get("/daily/board?partySize=2");
  expect(rows).toMatchObject([
    {
      rank: 1,
      depth: 3,
      heroes: [{ name: "Ayla" }, { name: "Bren" }],
      replayId: ayla.room.state.room.replayId,
    },
  ]);
  const verdict = await world.verify(rows[0].replayId);
  expect([verdict.status, verdict.replay.markers.filter(({ kind }) => kind === "end").length]).toEqual([
    "verified",
    3,
  ]);
  expect(ayla.reward).toMatchObject({ xp: 2, recordRank: 1, feats: expect.stringContaining("deep-one") });
  expect(await world.profileOf(bren)).toMatchObject({ xp: 2, counts: { bosses: 3, runs: 1, dailies: 1 } });

  for (const player of players) player.send("again");
  await world.reach(ayla, 0, "sleeping");
  expect(boonsHeldBy(ayla)[0]).toBe(daily.twist.id);
});

test("a run belongs to the day on which it began, and one that is still gathering moves on to the next", async () => {
  const world = await start();
  vi.setSystemTime(Date.parse("2031-05-04T23:59:30Z"));
  const [waiting, playing] = [await world.enter(OWN_DAILY, "Ayla"), await world.enter(OWN_DAILY, "Bren")];
  waiting.onFrame = undefined;
  await world.reach(playing, 2, "won");
  await world.until(() => playing.reward?.xp);
  expect([dayAt(Date.now()), waiting.frame.run.day, playing.frame.run.day]).toEqual([
    "2031-05-05",
    "2031-05-05",
    "2031-05-04",
  ]);
  expect((await world.get("/daily")).winners).toMatchObject([{ heroes: [{ name: "Bren" }] }]);
  expect((await world.get("/daily/board?partySize=1")).rows).toEqual([]);
  expect((await world.get("/daily/board?partySize=1&day=2031-05-04")).rows).toHaveLength(1);
});

test("later days cannot be asked for, nor days that there are not", async () => {
  const world = await start();
  const [today, tomorrow] = [dayAt(Date.now()), dayAt(Date.now() + DAY_MS)];
  expect(await world.get(`/daily?day=${today}`)).toMatchObject({
    day: today,
    bosses: (await world.get("/daily")).bosses,
  });
  for (const path of [
    `?day=${tomorrow}`,
    `/board?partySize=1&day=${tomorrow}`,
    "?day=2020-02-31",
    "?day=soon",
    "/board?partySize=9",
  ])
    expect((await world.get(`/daily${path}`)).error, path).toBe("bad-request");
});

describe("a party's run", () => {
  test("takes handicaps only after a win, from its host, and records its rung", async () => {
    const world = await start();
    const { ask } = partyHelpers(world);
    const harder = { handicaps: ["thick-hide", "savage"] };
    const refusals = [harder, { handicaps: ["none"] }, { ...harder, daily: true }].map((choice) =>
      world.post("/api/descents", seatRequest(choice)),
    );
    expect((await world.settle(Promise.all(refusals))).map(({ error }) => error)).toEqual([
      "not-owned",
      "bad-request",
      "bad-request",
    ]);
    const host = await world.enter(OWN_DAILY, "Ayla");
    const friend = await world.enter({ kind: "join", code: host.code }, "Bren");
    expect([
      await ask(host, "descent", harder),
      await ask(host, "difficulty", { difficulty: "hard" }),
    ]).toEqual(["not-now", "not-now"]);
    await world.reach(host, 2, "won");
    expect([await ask(friend, "descent", harder), await ask(host, "descent", harder)]).toEqual([
      "not-host",
      undefined,
    ]);
    expect(partyAt(host.code).members.map(({ points }) => points.tonight)).toEqual([9, 9]);
    host.send("again");
    await world.reach(host, 0, "fighting");
    await world.reach(host, 2, "won");
    await world.until(() => host.reward?.feats.includes("daredevil"));
    expect([host.frame.run.day, (await world.profileOf(host)).counts.rung]).toEqual([undefined, 3]);
  });

  test("is one of its activities, and is given up by a change to another", async () => {
    const world = await start();
    const host = await world.enter({ kind: "host" }, "Ayla", () => 1);
    const tv = await world.watch(host.code);
    host.send("activity", { activity: "descent" });
    await world.reach(tv, 1, "fighting");
    expect(partyAt(host.code).descent.checkpoint.progress.depth).toBe(1);
    host.send("activity", { activity: "raid" });
    await world.until(() => host.status === "playing" && !host.frame.run);
    host.send("activity", { activity: "descent" });
    await world.reach(host, 0, "sleeping");
    expect((await world.get("/daily/board?partySize=1")).rows).toMatchObject([{ depth: 1 }]);
  });

  test.each([
    ["between two floors goes on later from there", "sleeping", 1],
    ["in mid-fight is lost", "fighting", 0],
  ])("that is left %s", async (_, stage, depth) => {
    const world = await start();
    const host = await world.enter(OWN_DAILY, "Ayla", () => 1);
    await world.reach(host, 1, stage);
    const { code, token } = host;
    host.link.leave();
    await world.until(() => !matchMaker.getLocalRoomById(code), 2 * PARTY_TIMING.breakMs);
    const back = await world.join(code, { token });
    expect([back.frame.run.depth, boonsHeldBy(back).length]).toEqual([depth, depth + 1]);
  });
});
