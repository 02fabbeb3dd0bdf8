import { fileURLToPath } from "node:url";
import { Key } from "selenium-webdriver";
import { build } from "vite";
import { beforeAll, describe, expect, test } from "vitest";
import { distance } from "../../shared/math/geometry.ts";
import { weakenFighters } from "../browser/support/duel.ts";
import { joinHeadless, roomAt, startFight } from "../browser/support/headless-players.ts";
import { RaidClient } from "../support/raid-client.ts";
import { duelReplayFile, raidReplayFile } from "../support/replays.ts";
import { ENGINES } from "./support/browsers.ts";
import { useEngine } from "./support/game.ts";
import { byTestId } from "./support/page.ts";
import { verify } from "./support/verifier.ts";
import { encounterOf } from "../support/families.ts";
import { secondsToTicks } from "../../shared/math/units.ts";

const RECORDED = [
  raidReplayFile({ heroes: 8, seed: 5, eventful: true, tuning: { bossHealth: 60, bossStrength: 100 } }),
  raidReplayFile({
    encounter: encounterOf(),
    heroes: 4,
    tuning: { bossHealth: 100, bossStrength: 10 },
    mostTicks: secondsToTicks(200),
  }),
  duelReplayFile({ format: "triples", seed: 3, erratic: true }),
].map((file) => [...file]);

let verifier;
beforeAll(async () => {
  const entry = fileURLToPath(new URL("./support/verifier.ts", import.meta.url));
  const lib = { entry, name: "verifier", formats: ["iife"] };
  const [{ output }] = await build({ configFile: false, logLevel: "error", build: { lib, write: false } });
  verifier = output[0].code;
});

const isDrawn = (page, canvas) =>
  expect.poll(() => page.pictureOf(canvas)).toSatisfy(({ colours, error }) => colours > 100 && error === 0);
const roomOf = async (page) => roomAt((await page.path()).split("/").at(-1));

async function hostRaid(page) {
  await page.open();
  await page.tap("button", "Jouer entre amis");
  await page.sees(byTestId("raid-hud"));
  const room = await roomOf(page);
  return { room, hero: room.raid.heroes[0] };
}

/** Plays a replay from near its end, and waits for its result. */
async function watchToTheEnd(page, canvas) {
  await page.sees(byTestId("seek-bar"));
  await isDrawn(page, canvas);
  await page.tapAt(
    await page.run((bar) => {
      const { right, y, height } = document.querySelector(bar).getBoundingClientRect();
      return { x: Math.round(right - 8), y: Math.round(y + height / 2) };
    }, byTestId("seek-bar")),
  );
  await page.sees(byTestId("replay-result"));
}

describe.each(Object.keys(ENGINES))("%s", (engine) => {
  const startGame = useEngine(engine);

  test("the tests see every kind of error, and Retry recovers from code that failed to load", async () => {
    let missing = /^\/assets\/(?!index|icon|start-check|fr-|lobby).*\.js$/;
    const { page } = await startGame({ isDown: (path) => missing?.test(path) });
    await page.open();
    await page.run(() =>
      document.body.append(Object.assign(document.createElement("script"), { src: "/served/faults.js" })),
    );
    const kinds = new Set();
    await expect
      .poll(async () => {
        for (const error of await page.takeErrors()) kinds.add(error.split(":")[0]);
        return [...kinds].sort();
      })
      .toEqual(["console", "not loaded", "refused", "rejected", "thrown"]);

    await page.open("/duel");
    await page.sees(byTestId("failed"));
    await page.takeErrors();
    missing = undefined;
    await page.tap("button", "Réessayer");
    await page.sees(byTestId("duel-lobby"));
  });

  test("recorded raids and a duel play out exactly as in V8", async () => {
    const { page } = await startGame();
    await page.open("/served/blank.html");
    for (const bytes of RECORDED) {
      const inV8 = verify(bytes);
      expect(JSON.parse(inV8).status).toBe("verified");
      expect(await page.run(`${verifier}; return verifier.verify(arguments[0])`, bytes)).toBe(inV8);
    }
  });

  test("prediction makes no correction while a hero runs, swings and dashes", async () => {
    const { page } = await startGame({ raid: { seed: 1 } });
    const { room, hero } = await hostRaid(page);
    // After a stall the room would drop inputs, which is a correction in any engine. Here it sees no queue to cut.
    Object.defineProperty(room.clients[0].ref.inputs, "size", { value: 0 });
    // Nor does it cancel a swing, as it would after a long one.
    Object.defineProperty(hero, "silentTicks", { get: () => 0, set() {} });
    // The largest correction so far, in any of the body's fields. It fades, but never to zero.
    const reading = () => page.run(() => window.predictor.reconcilers()[0]);

    // Clear of the ready circle, and into the sleeping Yeti and the edge.
    const ways = [
      [Key.UP, Key.RIGHT],
      [Key.DOWN],
      [Key.UP, " "],
      [Key.DOWN, Key.RIGHT, " "],
      [Key.UP],
      [Key.DOWN],
    ];
    for (const keys of ways) {
      const [from, { tick }] = [{ ...hero }, room.raid];
      await page.hold(...keys, "k");
      await page.release("k");
      await expect.poll(() => distance(from, hero) > 500 && room.raid.tick > tick + 30).toBe(true);
      await page.release(...keys);
    }
    const { peak, reconcileSeq } = await reading();
    expect([peak, reconcileSeq > 10]).toEqual([0, true]);

    // The same reading does show a server that disagrees.
    hero.x += 1000;
    await expect.poll(async () => (await reading()).peak).toBeGreaterThan(0);
  });

  test("a raid is won, its chest opened and its replay played", async () => {
    const { page } = await startGame({ raid: { seed: 1, tuning: { bossHealth: 4, bossStrength: 1 } } });
    const { room, hero } = await hostRaid(page);
    await isDrawn(page, "#scene");
    await startFight(room);
    const { y } = hero;
    if (engine === "Firefox") await page.steerAndHold({ x: 0, y: -1 }, byTestId("attack"));
    else await page.hold(Key.UP, " ");
    await expect.poll(() => hero.y).toBeLessThan(y - 2000);
    await expect.poll(() => hero.intent).toSatisfy(({ throttle, buttons }) => throttle > 0 && buttons > 0);
    await page.lift();
    await page.hold(" ");
    await expect.poll(() => room.raid.stage, { timeout: 120_000 }).toBe("won");
    await page.lift();
    await page.tap(byTestId("chest"));
    await page.textOf(byTestId("victory")).toContain("Quête Terminée !");
    await page.tap(byTestId("watch-replay"));
    await watchToTheEnd(page, "#scene");
  });

  test("a duel is fought to its result, and its replay played", async () => {
    const { page } = await startGame({ duel: { seed: 3 } });
    await page.open("/duel");
    await page.tap(byTestId("play-duel-bot"));
    await page.sees(byTestId("duel-choice"));
    await isDrawn(page, byTestId("battle-canvas"));
    const { duel } = await roomOf(page);
    weakenFighters(duel);
    await expect
      .poll(
        async () => {
          const next = (await page.find(byTestId("skip"))) ?? (await page.find(byTestId("duel-choice")));
          if (next) await page.tapAt(next);
          return page.find(byTestId("watch-replay"));
        },
        { timeout: 180_000 },
      )
      .not.toBeNull();
    await page.tap(byTestId("watch-replay"));
    await watchToTheEnd(page, byTestId("battle-canvas"));
  });

  test("a raid is watched from the live list, and cheered", async () => {
    const game = await startGame({ raid: { seed: 1, tuning: { bossHealth: 100, bossStrength: 1 } } });
    const { page } = game;
    const player = await joinHeadless(game, RaidClient, { kind: "quick" }, "Ayla");
    await startFight(roomAt(player.code));
    await page.open("/watch");
    await page.tap(byTestId("live-raid"));
    await page.textOf(`${byTestId("spectating")}[data-stage=fighting]`).toContain("Ayla");
    await isDrawn(page, "#scene");
    await page.tap(byTestId("cheer-clap"));
    await page.sees(byTestId("cheered-clap"));
  });

  test("a hero outlives the clearing of localStorage", async () => {
    const { page, origin } = await startGame();
    const tokenOf = () => page.run(() => localStorage["downworld.token"] ?? null);
    const { room } = await hostRaid(page);
    const [token, link] = [await tokenOf(), await page.path()];
    const answered = () => page.run(() => performance.getEntriesByType("resource").map(({ name }) => name));
    await expect.poll(answered).toContain(`${origin}/api/cookie/keep`);
    await page.open("/served/blank.html");
    await page.run(() => localStorage.clear());
    expect(await tokenOf()).toBeNull();

    await page.open(link);
    await page.sees(byTestId("raid-hud"));
    expect([await tokenOf(), room.raid.heroes.length]).toEqual([token, 1]);
  });
});
