import { expect, test } from "vitest";
import { useGame } from "../support/game.ts";

const startGame = useGame();

const SCRIPT = "**/assets/index-*.js";
const splashOf = ({ page }) => expect.poll(() => page.locator("#splash").innerText());

test("a page that cannot start says why in both languages, and Retry starts it once it can", async () => {
  const game = await startGame();
  game.allowFailedRequests();
  const phone = await game.phone();
  const { page } = phone;
  const UNLOADED = /^downWorld\s+Le jeu n’a pas pu être téléchargé.*The game could not be downloaded/s;
  const UNABLE = /^downWorld\s+Ce navigateur ne peut pas lancer le jeu.*This browser cannot start the game/s;

  await page.route(SCRIPT, (route) => route.fulfill({ status: 403 }));
  await phone.open();
  await splashOf(phone).toMatch(UNLOADED);

  await page.route(SCRIPT, (route) =>
    route.fulfill({ contentType: "text/javascript", body: "newer syntax" }),
  );
  await phone.tap(page.getByRole("link", { name: "Réessayer · Retry" }));
  await splashOf(phone).toMatch(UNABLE);
  await page.unrouteAll();

  await page.route("**/assets/index-*.css", (route) => route.abort());
  await page.reload();
  await splashOf(phone).toMatch(UNLOADED);
  expect(await page.locator("#app > *").count()).toBe(0);
  const thrown = phone.errors.splice(0).filter((error) => !error.startsWith("Failed to load"));
  // The language's script reports it again, if it imports the game's.
  expect([...new Set(thrown)]).toEqual(["Unexpected identifier 'syntax'"]);

  await page.unrouteAll();
  await phone.tap(page.getByRole("link"));
  await phone.sees("play-raid");
  expect(await page.locator("#splash").count()).toBe(0);
});

test("only the player's language is downloaded, beside the game's script, and the other when it is chosen", async () => {
  const game = await startGame();
  game.allowFailedRequests();
  const phone = await game.phone({ locale: "de-DE", settings: { quality: "low", language: "fr" } });
  const { page } = phone;
  const languages = [];
  page.on("request", (request) =>
    languages.push(...(/(?<=assets\/)(en|fr)(?=-)/.exec(request.url())?.slice(1) ?? [])),
  );
  const french = page.waitForRequest(/assets\/fr-/);
  await page.route(SCRIPT, (route) => french.then(() => route.continue()));
  await phone.open();
  await phone.sees(phone.button("Affronter le Yéti"));
  expect(languages).toEqual(["fr"]);
  await page.unrouteAll();

  game.relay.goOffline();
  await phone.glimpses("La langue n’a pas pu être téléchargée", () => phone.tap(phone.button("EN")));
  game.relay.recover();
  await phone.tap(phone.button("EN"));
  await phone.sees(phone.button("Fight the Yeti"));

  await page.route("**/assets/en-*.js", (route) => route.abort());
  await page.reload();
  await splashOf(phone).toMatch(/The game could not be downloaded/);
  expect(phone.errors.splice(0).filter((error) => !error.startsWith("Failed to"))).toEqual([]);
});

test("what is downloaded later waits for the hero, is explained while it is missing, and is tried again", async () => {
  const game = await startGame();
  game.allowFailedRequests();
  const phone = await game.phone();
  const { page } = phone;
  const wasInRaid = [];
  await page.route(/assets\/(outcome|qr-path|live-engine)-/, async (route) => {
    wasInRaid.push(await page.getByTestId("raid-hud").isVisible());
    await route.abort();
  });
  await phone.open();
  await phone.tap(phone.button("Jouer entre amis"));
  const { room } = await game.raidOf(phone);
  await phone.sees(page.locator(".qr-code[aria-busy=true]"));
  room.pending.push({ type: "start" });
  await expect.poll(() => room.raid.stage).toBe("fighting");
  room.raid.boss.fighter.die();
  await phone.sees("failed");
  expect([...new Set(wasInRaid)]).toEqual([true]);

  await page.unrouteAll({ behavior: "wait" });
  await phone.sees("victory");
  await phone.tap("invite");
  await phone.sees(page.locator(".qr-code[aria-busy=false]"));
});

test("a download that never ends offers Retry after a while", async () => {
  const game = await startGame();
  const phone = await game.phone();
  await phone.page.route(SCRIPT, () => {});
  await phone.page.goto(phone.origin, { waitUntil: "commit" });
  const setTime = (ms) =>
    phone.page.waitForFunction(
      (time) => {
        const waits = document.getAnimations();
        for (const wait of waits) Object.assign(wait, { playbackRate: 0, currentTime: time });
        return waits.length > 0;
      },
      ms,
      { polling: 50 },
    );
  await setTime(0);
  await splashOf(phone).toMatch(/^downWorld\s+Chargement · Loading\s*$/);
  await setTime(15_001);
  await splashOf(phone).toMatch(/plus long que prévu.*longer than it should.*Retry/s);
});

test("an iPhone is told of its silent mode when sound first starts, and when a volume is turned up", async () => {
  const game = await startGame();
  const phone = await game.phone({ sounds: true, settings: { quality: "low", music: 0.5 } });
  const HINT = "Désactivez le mode silencieux";
  await phone.devtools.send("Emulation.setUserAgentOverride", { userAgent: "Mozilla/5.0 (iPhone)" });
  await phone.open();
  await phone.glimpses(HINT, () => phone.tap(phone.button("Réglages")));

  await phone.page.reload();
  await phone.tap(phone.button("Réglages"));
  const music = phone.page.getByRole("slider", { name: "Musique" });
  await music.press("ArrowLeft");
  expect(await phone.page.getByText(HINT).count()).toBe(0);
  await phone.glimpses(HINT, () => music.press("ArrowRight"));
});
