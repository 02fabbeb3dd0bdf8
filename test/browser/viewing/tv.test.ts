import { matchMaker } from "@colyseus/core";
import { expect, test } from "vitest";
import { RESULT_SHOWN_MS } from "../../../client/viewing/tv/match-selector.ts";
import { DuelClient } from "../../support/duel-client.ts";
import { RaidClient } from "../../support/raid-client.ts";
import { countOf, expectText, openSlowPhone } from "../support/duel.ts";
import { useGame } from "../support/game.ts";
import { expectPath, joinHeadless, roomAt, startFight } from "../support/headless-players.ts";
import { temporaryFolder } from "../../support/process.ts";

const startGame = useGame();
const TELEVISION = { width: 1280, height: 720, desktop: true, locale: "en-GB" };

/** Runs in the page: keeps all that has ever been in it. */
function keepEverythingShown() {
  window.shown = new Set();
  const keep = () => window.shown.add(document.documentElement.outerHTML + location.href);
  new MutationObserver(keep).observe(document, { subtree: true, childList: true, characterData: true });
}

/** Runs in the page. The mixer is what matters here, and synthesising every sound would take most of the test. */
function skipSynthesis() {
  OfflineAudioContext.prototype.startRendering = () => new Promise(() => {});
}

/** Runs in the page: keeps the volumes that the mixer is set to, music then effects. */
function keepVolumes() {
  window.volumes = [];
  const { setTargetAtTime } = AudioParam.prototype;
  AudioParam.prototype.setTargetAtTime = function (value, time, smoothing) {
    // The wind and the music's fades ease more slowly.
    if (smoothing === 0.1 / 5) window.volumes.push(value);
    return setTargetAtTime.call(this, value, time, smoothing);
  };
}

/** Which of these are partly off the screen, or over another of them. */
const clashes = ({ page }, ...selectors) =>
  expect.poll(() =>
    page.evaluate((all) => {
      const boxes = all.map((selector) => document.querySelector(selector).getBoundingClientRect());
      const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      const clash = (box) =>
        box.bottom > innerHeight || boxes.some((other) => other !== box && meet(box, other));
      return all.filter((_, index) => clash(boxes[index]));
    }, selectors),
  );

test("a TV gathers a party, plays its music, stays for the rematch, and outlives the server", async () => {
  const game = await startGame({ dataDir: temporaryFolder() });
  game.allowFailedRequests();
  const screen = await openSlowPhone(game, { ...TELEVISION, sounds: true });
  await screen.page.addInitScript(skipSynthesis);
  await screen.open("/screen");
  const code = await screen.code();
  const room = roomAt(code);
  await expectPath(screen).toBe(`/screen/${code}`);
  const link = await screen.page.getByTestId("large-invitation").getByRole("img").getAttribute("aria-label");
  expect([link, room.seats.all]).toEqual([`${screen.origin}/r/${code}`, []]);
  expect(await screen.page.getByTestId("big-screen").evaluate((main) => getComputedStyle(main).cursor)).toBe(
    "none",
  );
  await clashes(screen, ".large-invitation", ".weather", ".screen-controls").toEqual([]);

  const phone = await openSlowPhone(game, { locale: "en-GB", name: "Hedda", sounds: true });
  for (const script of [skipSynthesis, keepVolumes]) await phone.page.addInitScript(script);
  await phone.page.goto(link);
  await phone.tap(phone.button("Wake the Yeti"));
  await screen.sees("small-invitation");
  await screen.seesNo("large-invitation");

  await screen.page.mouse.click(640, 300);
  await screen.seesNo("sound-note");
  await expect.poll(() => room.state.room.screenMusic).toBe(true);
  await phone.tap(phone.button("Menu"));
  const musicVolume = () => phone.page.evaluate(() => window.volumes.at(-2));
  await phone.tap(phone.button("Music here as well as on the big screen"));
  await expect.poll(musicVolume).toBeGreaterThan(0);
  await phone.tap(phone.button("Music here as well as on the big screen"));
  await expect.poll(musicVolume).toBe(0);
  await phone.tap(phone.button("Leave the raid"));
  await expect.poll(() => room.seats.all).toEqual([]);
  await phone.context.close();

  const friend = await joinHeadless(game, RaidClient, { kind: "join", code }, "Bjorn");
  room.raid.boss.fighter.die();
  await expectText(screen, "scoreboard").toContain("Bjorn");
  friend.send("again");
  await screen.sees("large-invitation");
  expect(await screen.code()).toBe(code);

  await game.restart();
  await expect.poll(() => roomAt(code)?.audience.hasTv).toBe(true);
  await screen.seesNo("screen-standby");
  expect(await screen.code()).toBe(code);
  await expectPath(screen).toBe(`/screen/${code}`);
});

test("a wrong code opens no raid and can be corrected, and a right one is replaced once its room is gone", async () => {
  const game = await startGame();
  game.allowFailedRequests();
  const host = await joinHeadless(game, DuelClient, { kind: "duel", opponent: "friend" }, "Hedda");
  const screen = await openSlowPhone(game, TELEVISION);
  const wrong = host.code === "BBBBB" ? "CCCCC" : "BBBBB";
  await screen.open(`/screen/${wrong}`);
  await expectText(screen, "screen-wrong-code").toContain("No such game");
  await screen.page.reload();
  const field = screen.page.getByRole("textbox");
  expect([await field.inputValue(), (await matchMaker.query()).map(({ name }) => name)]).toEqual([
    wrong,
    ["party", "duel"],
  ]);
  await field.fill(`${host.code.toLowerCase()}.`);
  await field.press("Enter");
  await expectText(screen, "spectating").toContain("Hedda");
  await expectPath(screen).toBe(`/screen/${host.code}`);
  await clashes(screen, ".large-invitation", ".screen-controls").toEqual([]);

  host.unload();
  await game.restart();
  await screen.page.reload();
  await expectText(screen, "large-invitation").toContain("Scan to join the raid");
});

test("a streamer's screen goes from one public match to the next, and never shows a code or a name", async () => {
  const game = await startGame();
  const screen = await openSlowPhone(game, TELEVISION);
  await screen.page.addInitScript(keepEverythingShown);
  const leaksOf = (secrets) =>
    screen.page.evaluate(
      (words) => words.filter((word) => [...window.shown].some((html) => html.includes(word))),
      secrets,
    );
  await screen.open("/screen/live?hide=code,names");
  await screen.sees("screen-waiting");

  const raider = await joinHeadless(game, RaidClient, { kind: "quick" }, "Hedda");
  await startFight(roomAt(raider.code));
  await expectText(screen, "spectating").toContain("Hero 1");
  const duellists = await Promise.all(
    ["Bjorn", "Ylva"].map((name) => joinHeadless(game, DuelClient, { kind: "queue" }, name)),
  );
  roomAt(raider.code).raid.boss.fighter.die();
  await expectText(screen, "scoreboard").toContain("Hero 1");

  await screen.page.clock.setFixedTime(Date.now() + 2 * RESULT_SHOWN_MS);
  await expectText(screen, "spectating").toContain("Player 2");
  duellists[0].send("forfeit");
  await expectText(screen, "duel-result").toMatch(/Player [12]. wins/);
  await clashes(screen, ".spectator-feed", ".sound-note", ".verdict-banner").toEqual([]);
  await screen.seesNo("weather");
  expect(await leaksOf(["Hedda", "Bjorn", "Ylva", raider.code, "qr-code", "Player 1"])).toEqual(["Player 1"]);

  // The choice is remembered, and a reload finds its room without the code in the address.
  await screen.open("/screen");
  await expectText(screen, "large-invitation").toContain("The code is hidden");
  await expectPath(screen).toBe("/screen?hide=code,names");
  const { screenCode } = await screen.page.evaluate(() => history.state);
  expect(await leaksOf([screenCode])).toEqual([]);
  await screen.page.reload();
  await screen.sees("large-invitation");
  expect(await countOf(screen, "room-code")).toBe(0);
  await screen.page.mouse.move(640, 300);
  await screen.button("Hide the code").click();
  expect(await screen.code()).toBe(screenCode);
  await expectPath(screen).toBe(`/screen/${screenCode}?hide=names`);
});
