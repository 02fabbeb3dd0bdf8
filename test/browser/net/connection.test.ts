import { expect, test } from "vitest";
import { BAD_NETWORK } from "../../support/relay.ts";
import { useGame, waitUntilStill } from "../support/game.ts";
import { startFight } from "../support/headless-players.ts";

const startGame = useGame();

test("at 200 ms round trip, the hero moves on the first frame after the stick does", async () => {
  const game = await startGame({ network: BAD_NETWORK });
  const { host } = await game.hosting();
  // The hero's name tag is placed by the same frame as the hero.
  await host.page.evaluate(async () => {
    const tag = document.querySelector(".marker[data-seat='0']");
    const across = () => new DOMMatrix(tag.style.transform).e;
    const frame = () => new Promise(requestAnimationFrame);
    for (let still = 0, last; still < 10; last = across(), await frame())
      still = across() === last ? still + 1 : 0;
    window.firstStride = new Promise((resolve) =>
      addEventListener("pointermove", resolve, { once: true }),
    ).then(async () => {
      const before = across();
      await frame();
      return across() - before;
    });
  });
  await host.steer(1, 0);
  expect(await host.page.evaluate(() => window.firstStride)).toBeGreaterThan(0);
  await host.sees(host.page.locator(".ping"));
});

test("a dead socket shows “reconnecting” and play resumes; a reload gets the same seat", async () => {
  const game = await startGame();
  game.allowFailedRequests();
  const { host, room, hero } = await game.hosting();
  await host.steer(1, 0);
  await expect.poll(() => hero().x).toBeGreaterThan(500);
  game.relay.discard();
  await host.sees("reconnecting");
  await host.liftStick();
  game.relay.recover();
  game.relay.cut();
  await host.seesNo("reconnecting");
  await waitUntilStill(room, hero());

  await host.page.reload();
  await host.sees("raid-hud");
  const { x } = hero();
  await host.steer(-1, 0);
  await expect.poll(() => hero().x).toBeLessThan(x - 500);
  expect(room.raid.heroes).toHaveLength(1);
});

test("leaving while cut off reaches the menu at once, and frees the seat when the network is back", async () => {
  const game = await startGame();
  game.allowFailedRequests();
  const { host, hero } = await game.hosting();
  game.relay.goOffline();
  await host.sees("reconnecting");
  await host.tap(host.button("Quitter le raid"));
  await host.tap("confirm");
  await host.sees("play-raid");
  game.relay.recover();
  await expect.poll(() => hero().gone, { timeout: 30_000 }).toBe(true);
});

test("a second tab takes the seat, and the first is told", async () => {
  const game = await startGame();
  const { host, code, room } = await game.hosting();
  const tab = await game.phone({ context: host.context });
  await tab.open(`/r/${code}`);
  await tab.sees("raid-hud");
  await host.sees(host.page.getByText("Vous jouez ailleurs"));
  expect(room.raid.heroes).toHaveLength(1);
});

test("when the server drains and then stops, the player is told, and trying again leads to a game", async () => {
  const game = await startGame();
  game.allowFailedRequests();
  const host = await game.phone();
  await host.open();
  await host.tap("play-raid");
  const { room } = await game.raidOf(host);
  await startFight(room);
  await host.glimpses("Dernier combat", () => void game.server.drain());
  for (const { fighter } of room.raid.heroes) fighter.die();
  await host.sees("last-match");
  expect(await host.page.getByTestId("again").count()).toBe(0);
  await game.server.stop();
  await host.sees(host.page.getByText("Le serveur s’est arrêté"));

  await game.restart();
  const refusal = { status: 503, json: { error: "restarting" } };
  await host.page.route("**/api/raids/quick", (route) => route.fulfill(refusal), { times: 1 });
  await host.tap(host.button("Affronter le Yéti"));
  await host.sees(host.page.getByText("Le serveur redémarre"));
  await host.tap(host.button("Réessayer"));
  await host.sees("raid-hud");
});

test("after a deploy, an old asset is a 404, the page is never cached, and an old client is told to update", async () => {
  const game = await startGame();
  game.allowFailedRequests();
  const get = (path) => fetch(game.relay.origin + path);
  const [asset, page, unknown] = [
    await get("/assets/index-old.js"),
    await get("/r/BCDFG"),
    await get("/nowhere"),
  ];
  expect([asset.status, page.status, unknown.status]).toEqual([404, 200, 404]);
  expect([asset.headers.get("content-type"), page.headers.get("cache-control")]).toEqual([
    expect.stringContaining("json"),
    "no-cache",
  ]);

  const phone = await game.phone();
  await phone.page.route("**/api/**", (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), protocol: 0 } }),
  );
  await phone.open("/nowhere");
  await phone.sees(phone.page.getByText("Perdu dans le blizzard"));
  await phone.tap(phone.button("Accueil"));
  await phone.tap("play-raid");
  await phone.sees(phone.page.getByText("Le jeu a été mis à jour"));
});

test("a phone five minutes off shows the right countdown", async () => {
  const game = await startGame();
  const beforeLoad = () => {
    const { now } = Date;
    Date.now = () => now() + 5 * 60_000;
  };
  const { host, room } = await game.hosting({ beforeLoad });
  await host.tap(host.button("Réveiller le Yéti"));
  await host.sees(host.page.locator("[data-stage=fighting]"));
  room.raid.boss.fighter.die();
  room.raid.againTick = room.raid.tick + 30 * 200;
  const shown = Number(/\d+/.exec(await host.page.getByText(/Prochain combat/).textContent()));
  expect(Math.abs(shown - (room.raid.againTick - room.raid.tick) / 30)).toBeLessThan(30);
});
