import { expect, test } from "vitest";
import { PROTOCOL_VERSION } from "../../../shared/protocol/limits.ts";
import { unpressableButtons } from "../support/duel.ts";
import { useGame } from "../support/game.ts";
import { deployablePages, useManualSecondTimers } from "../support/releases.ts";

const startGame = useGame();

async function deployable() {
  const { pages, ...releases } = await deployablePages();
  const { requests } = releases;
  const game = await startGame({ pages });
  game.allowFailedRequests();
  async function visit(path, details = {}) {
    const phone = await game.phone({ host: "localhost", frameMs: 100, ...details });
    const { page } = phone;
    await page.addInitScript(useManualSecondTimers);
    if (details.beforeLoad) await page.addInitScript(details.beforeLoad);
    await phone.open(path);
    const pass = (seconds) => page.evaluate((count) => window.passSeconds(count), seconds);
    const release = () => page.evaluate(() => document.documentElement.dataset.release);
    return {
      ...{ ...phone, pass, release },
      caches: () => page.evaluate(() => caches.keys()),
      async reloadsWithin(seconds) {
        const loaded = page.waitForEvent("load");
        await pass(seconds);
        await loaded;
        return release();
      },
      /** A page that meant to reload would have asked for the server's release first. */
      async staysFor(seconds) {
        requests.length = 0;
        await pass(seconds);
        await page.evaluate(() => fetch("/healthz"));
        expect(requests).not.toContain("/");
      },
    };
  }
  return { ...game, ...releases, visit };
}

/** Waits until the page's worker has kept the files that the server's worker lists under `parts`. */
async function keeps({ page, origin }, ...parts) {
  const worker = await (await fetch(`${origin.replace("localhost", "127.0.0.1")}/sw.js`)).text();
  const release = JSON.parse(/{.*}/.exec(worker)[0]);
  const paths = parts.flatMap((part) => release[part]);
  const missing = async (wanted) => {
    const found = await Promise.all(wanted.map((path) => caches.match(path)));
    return navigator.serviceWorker.controller ? wanted.filter((_, index) => !found[index]) : wanted;
  };
  await expect.poll(() => page.evaluate(missing, paths)).toEqual([]);
  return paths;
}

test("the app can be installed, keeps little, and opens on the asteroid game with no network", async () => {
  const game = await deployable();
  const phone = await game.visit("/", { width: 568, height: 320 });
  const { page, devtools } = phone;
  const { errors, data } = await devtools.send("Page.getAppManifest");
  const manifest = JSON.parse(data);
  expect([errors, manifest.display, manifest.orientation]).toEqual([[], "fullscreen", "landscape"]);
  for (const { src, sizes } of [...manifest.icons, { src: "/icons/apple.png", sizes: "180x180" }]) {
    const png = Buffer.from(await (await fetch(game.relay.origin + src)).arrayBuffer());
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }

  await phone.pass(9);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  game.requests.length = 0;
  await phone.pass(1);
  const shell = await keeps(phone, "shell");
  const fetched = game.requests.filter((path) => /^\/assets\/.*\.(js|css)$/.test(path));
  expect(fetched).toContainEqual(expect.stringContaining("asteroids"));
  expect(fetched.filter((path) => !shell.includes(path) || path.includes("index"))).toEqual([]);

  const statusOf = (path) =>
    page.evaluate(
      (url) =>
        fetch(url).then(
          ({ status }) => status,
          () => "failed",
        ),
      path,
    );
  expect([await statusOf("/assets/gone.js"), await statusOf("/api/live")]).toEqual([404, 200]);
  expect((await phone.open("/nowhere")).status()).toBe(404);

  await devtools.send("Network.clearBrowserCache");
  game.relay.goOffline();
  expect(await statusOf("/api/live")).toBe("failed");
  const kept = await phone.open("/");
  expect(kept.headers()["content-security-policy"]).toContain("default-src 'self'");
  await phone.sees("offline");
  expect(await unpressableButtons(phone)).toEqual([]);
  await phone.tap("play-raid");
  await phone.sees(page.locator("[data-problem=unreachable]"));
  await phone.tap("offer-asteroids");
  await phone.tap("asteroids-play");
  await phone.sees("pause");

  game.deploy("second");
  game.relay.recover();
  await phone.staysFor(120);
  // The server now refuses this page, which a reload must put right.
  await page.route("**/api/raids/quick", (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), protocol: PROTOCOL_VERSION - 1 } }),
  );
  await phone.tap("back");
  await phone.tap("play-raid");
  await phone.sees(page.locator("[data-problem=outdated]"));
  await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
  expect(await phone.release()).toBe("second");
});

test("an update waits for the match to end, and another tab's update takes nothing from that match", async () => {
  const game = await deployable();
  const player = await game.visit("/duel");
  const first = await player.release();
  await player.tap("play-ranked");
  await player.sees("duel-queue");
  await player.pass(10);
  await keeps(player, "shell", "matches");

  game.deploy("second");
  await player.staysFor(120);
  const other = await game.visit("/asteroids", { context: player.context });
  expect(await other.release()).toBe("second");
  // The new tab closes while its files are being kept, which leaves the old one alone.
  const held = game.hold(/second-duel-screen/);
  await other.pass(1);
  const answer = await held;
  await other.page.close();
  answer();
  await keeps(player, "shell", "matches");

  // Its code is no longer on the server.
  await player.tap("offer-asteroids");
  await player.tap("back");
  await player.tap("cancel");
  await player.tap("play-duel-bot");
  await player.sees("duel-hud");
  await player.staysFor(120);
  expect([await player.release(), await player.caches()]).toEqual([
    first,
    [`downworld-${first}`, "downworld-second"],
  ]);

  await player.tap("menu");
  await player.tap("forfeit");
  await player.tap("confirm");
  await player.sees("duel-result");
  await player.staysFor(120);
  await player.tap("to-lobby");
  await player.sees("duel-lobby");
  expect(await player.reloadsWithin(1)).toBe("second");
  await player.pass(10);
  await expect.poll(player.caches).toEqual(["downworld-second"]);
});

test("with a service worker that throws, a TV updates by itself between two fights", async () => {
  const game = await deployable();
  const beforeLoad = () => {
    navigator.serviceWorker.register = () => {
      throw new DOMException("Not here.", "SecurityError");
    };
  };
  const screen = await game.visit("/screen", { beforeLoad, desktop: true });
  await screen.page.waitForURL(/screen\/\w+/);
  const player = await game.visit(`/r/${screen.page.url().split("/").at(-1)}`);
  const { room } = await game.raidOf(player);
  const showing = (stage) => screen.page.locator(`[data-testid=spectating][data-stage=${stage}]`);
  room.pending.push({ type: "start" });
  await screen.sees(showing("fighting"));

  for (const { page, pass } of [screen, player]) {
    const files = ["js", "css"].map((type) => page.waitForResponse(new RegExp(`asteroids-.*${type}$`)));
    await pass(10);
    for (const file of files) await (await file).finished();
  }
  game.deploy("second");
  await screen.staysFor(120);
  await player.staysFor(120);
  expect(game.requests).not.toContain("/sw.js");

  room.raid.boss.fighter.die();
  await screen.sees(showing("won"));
  await screen.staysFor(10);
  expect(await screen.reloadsWithin(5)).toBe("second");
  await screen.sees(showing("won"));

  // With no worker, the page itself has fetched the asteroid game.
  await game.server.stop();
  await player.tap(player.page.getByTestId("reconnecting").getByRole("button"));
  await player.tap("confirm");
  await player.tap("more-games");
  await player.tap("open-asteroids");
  await player.sees("asteroids-ready");
});
