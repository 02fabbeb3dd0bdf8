import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { inflate } from "../../server/util/inflate.ts";
import { DAILY_RUN } from "../../shared/protocol/descent.ts";
import { verifyReplay } from "../../shared/replay/verify.ts";
import { callProfileApi } from "../support/guests.ts";
import { temporaryFolder, weakYetiServer } from "../support/process.ts";
import { RaidClient } from "../support/raid-client.ts";
import { boonsHeldBy, playRun } from "../support/run-player.ts";
import { eventually, loggedErrors } from "./support/checks.ts";
import { freePort, managedProcess, readyWhenAnswers } from "./support/programs.ts";

async function startProcess(settings = {}) {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const env = {
    PATH: process.env.PATH,
    HOST: "127.0.0.1",
    PORT: port,
    DATA_DIR: join(temporaryFolder(), "data"),
    SETTINGS_FILE: "",
    DRAIN_SECONDS: 2,
    ...settings,
  };
  const game = managedProcess({
    command: process.execPath,
    // A replay holds whole percents only.
    args: weakYetiServer(undefined, 1),
    options: { env },
    ready: readyWhenAnswers(`${origin}/healthz`),
  });
  onTestFinished(() => game.stop("SIGKILL"));
  await game.start();
  return { game, origin, get: async (path) => fetch(`${origin}/api${path}`) };
}

test("two servers whose clocks show different dates give the same daily", async () => {
  const servers = await Promise.all(["Etc/GMT-14", "Etc/GMT+12"].map((TZ) => startProcess({ TZ })));
  // Asked again if midnight falls between the answers.
  await eventually(async () => {
    const dailies = await Promise.all(servers.map(async ({ get }) => (await get("/daily")).json()));
    const told = dailies.map(({ day, bosses, twist }) =>
      [day === new Date().toISOString().slice(0, 10), bosses.length, bosses, twist.id].join(),
    );
    return told[0] === told[1] && told[0].startsWith("true,3,");
  }).toBe(true);
});

test(
  "a party and a run among strangers each go on from their last boss, after a kill and after a drain",
  { timeout: 240_000 },
  async () => {
    const { game, origin, get } = await startProcess();
    let stopsAt = 1;
    async function enter(destination, name) {
      const player = new RaidClient(origin, destination, { name, framesPerSecond: 30 });
      onTestFinished(() => player.unload());
      await eventually(() => !!player.hero).toBe(true);
      return player;
    }
    const host = await enter({ kind: "descent", ...DAILY_RUN }, "Ayla");
    const friend = await enter({ kind: "join", code: host.code }, "Bren");
    const strangers = [await enter({ kind: "daily" }, "Cleo"), await enter({ kind: "daily" }, "Dov")];
    const players = [host, friend, ...strangers];
    const { day } = host.frame.run;
    for (const player of players) playRun(player, () => stopsAt);
    const purses = () =>
      Promise.all(players.map(async (player) => (await callProfileApi(origin, player)).gold));
    const allAt = (depth, stage) =>
      eventually(() => players.map(({ status, frame }) => [status, frame.run.depth, frame.stage])).toEqual(
        players.map(() => ["playing", depth, stage]),
      );

    for (const [depth, signal] of [
      [1, "SIGKILL"],
      [2, "SIGTERM"],
    ]) {
      stopsAt = depth;
      await allAt(depth, "fighting");
      const [gold, boons, codes] = [
        await purses(),
        players.map(boonsHeldBy),
        players.map(({ code }) => code),
      ];
      await game.stop(signal);
      expect(loggedErrors(game)).toEqual([]);
      await game.start();
      await allAt(depth, "sleeping");
      await allAt(depth, "fighting");
      expect([await purses(), players.map(boonsHeldBy), players.map(({ code }) => code)]).toEqual([
        gold,
        boons,
        codes,
      ]);
      expect(Math.min(...gold)).toBeGreaterThanOrEqual(125 * depth);
    }
    stopsAt = 3;
    await allAt(2, "won");
    await eventually(() => players.every(({ room }) => room.state.room.replayId)).toBe(true);
    const { rows } = await (await get(`/daily/board?partySize=2&day=${day}`)).json();
    expect(rows.map(({ depth }) => depth)).toEqual([3, 3]);
    for (const { replayId } of rows) {
      const verdict = verifyReplay(
        new Uint8Array(await (await get(`/replays/${replayId}`)).arrayBuffer()),
        inflate,
      );
      expect([verdict.status, verdict.replay.markers.filter(({ kind }) => kind === "start").length]).toEqual([
        "verified",
        3,
      ]);
    }
  },
);
