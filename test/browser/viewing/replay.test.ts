import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readReplayInBrowser } from "../../../client/net/read-replay.ts";
import { MAX_REPLAY_BYTES } from "../../../shared/replay/index.ts";
import { duelReplayFile, raidReplayFile, REPLAY_LABEL } from "../../support/replays.ts";
import { expectText, unpressableButtons } from "../support/duel.ts";
import { useGame } from "../support/game.ts";
import { MOMENT_LEAD_MS } from "../../../client/viewing/replay/moment.ts";

const startGame = useGame();

/** Eight slow heroes, who fall one after another. */
const RAID = raidReplayFile({
  heroes: 8,
  seed: 5,
  botSkill: { reactionTicks: 60 },
  tuning: { bossHealth: 60, bossStrength: 500 },
});
const DUEL = duelReplayFile({ format: "triples", seed: 3 });
const SMALL = { width: 568, height: 320, locale: "en-GB" };

const choose = ({ page }, bytes) =>
  page.setInputFiles("input[type=file]", {
    name: "match.dwreplay",
    mimeType: "",
    buffer: Buffer.from(bytes),
  });
const positionOf = async ({ page }) =>
  1000 * (await page.getByTestId("seek-bar").getAttribute("aria-valuenow"));
const frames = ({ page }, count) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);

/** Taps the seek bar, and returns the time that it went to, once that is on screen. */
async function tapAt(phone, ms, { durationMs }) {
  const { x, y, width } = await phone.page.getByTestId("seek-bar").boundingBox();
  await phone.page.touchscreen.tap(x + (width * ms) / durationMs, y + 22);
  await frames(phone, 3);
  const reached = await positionOf(phone);
  expect(Math.abs(reached - ms)).toBeLessThan((1.5 * durationMs) / width);
  return reached;
}

/** Puts fingers down at the first of each of their points, moves them to the second, and lifts them. */
async function gesture({ devtools }, ...fingers) {
  const at = (share) =>
    fingers.map(([x, y, toX, toY], id) => ({ id, x: x + (toX - x) * share, y: y + (toY - y) * share }));
  const send = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", at(0));
  for (const share of [0.5, 1]) await send("touchMove", at(share));
  await send("touchEnd", []);
}

test("a raid's replay is sought both ways, played to its result, downloaded and opened again", async () => {
  const game = await startGame();
  game.allowFailedRequests();
  const replay = readReplayInBrowser(RAID);
  const phone = await game.phone(SMALL);
  const { page } = phone;
  await phone.open(`/replay/${REPLAY_LABEL.id}`);
  await expectText(phone, "failed").toContain("No such replay");
  await page.route("**/api/replays/*", (route) => route.abort());
  await page.reload();
  await expectText(phone, "failed").toContain("Cannot reach the server");
  await page.route("**/api/replays/*", (route) => route.fulfill({ body: Buffer.from(RAID) }));
  await phone.tap(phone.button("Try again"));
  await phone.tap(phone.button("Pause"));

  const deaths = replay.markers.filter(({ kind }) => kind === "death");
  expect(await page.getByTestId("mark-death").count()).toBe(deaths.length);
  const [first] = deaths;
  const { name } = replay.frameAt(first.ms).heroes.find(({ seat }) => seat === first.seat);
  const fallen = new RegExp(`${name}.* fall`);
  const panels = () => page.locator(".hero-bars, .damage-meter, .feed").allTextContents();

  const afterTheFall = await tapAt(phone, first.ms + 400, replay);
  const forwards = await panels();
  expect(await page.locator(".feed p").last().textContent()).toMatch(fallen);
  const dealt = replay.frameAt(afterTheFall).heroes.map(({ damage }) => damage);
  expect(await page.locator(".damage-meter b").allTextContents()).toEqual(
    dealt.sort((a, b) => b - a).map((damage) => damage.toLocaleString("en")),
  );
  expect(await unpressableButtons(phone)).toEqual([]);
  await tapAt(phone, first.ms - 600, replay);
  expect(await page.getByTestId("feed").textContent()).not.toMatch(fallen);
  await page.keyboard.press("End");
  await expectText(phone, "replay-result").toContain("The party has fallen");
  expect(await page.getByTestId("award").count()).toBe(8);
  await page.getByTestId("seek-bar").evaluate((bar) => {
    new MutationObserver(() => (window.soughtMs ??= 1000 * bar.ariaValueNow)).observe(bar, {
      attributes: true,
    });
  });
  await phone.tap(page.getByRole("button", { name: /fell first/ }));
  await expect.poll(() => page.url()).toContain(`hero=${first.seat}`);
  expect(
    Math.abs((await page.evaluate(() => window.soughtMs)) - Math.max(0, first.ms - MOMENT_LEAD_MS)),
  ).toBeLessThan(400);
  await phone.sees(page.locator(`[data-camera=hero-${first.seat}]`));
  await phone.tap(phone.button("Pause"));
  await phone.tap("to-recap");
  await phone.sees("scoreboard");
  await tapAt(phone, first.ms + 400, replay);
  expect(await panels()).toEqual(forwards);
  await phone.seesNo("replay-result");

  const seconds = Math.floor(afterTheFall / 1000);
  await expect
    .poll(() => page.url())
    .toMatch(new RegExp(`/replay/${REPLAY_LABEL.id}\\?.*\\bt=${seconds}\\b`));
  await page.reload();
  await phone.sees("seek-bar");
  expect(await positionOf(phone)).toBeGreaterThanOrEqual(1000 * seconds);
  await phone.tap(phone.button("Pause"));

  await page.keyboard.press("End");
  await page.keyboard.press("ArrowLeft");
  await expect.poll(() => positionOf(phone)).toBeCloseTo(replay.durationMs - 5000, -1);
  for (let press = 0; press < 2; press++) await phone.tap("speed");
  await expectText(phone, "speed").toBe("4×");
  await page.keyboard.press("Space");
  await phone.sees("replay-result");
  await phone.glimpses("Link copied", () => phone.tap("copy-link"));

  const [download] = await Promise.all([page.waitForEvent("download"), phone.tap("download")]);
  expect(download.suggestedFilename()).toBe(`downworld-raid-yeti-${REPLAY_LABEL.id}.dwreplay`);
  expect(readFileSync(await download.path()).equals(RAID)).toBe(true);
  await page.setInputFiles("input[type=file]", await download.path());
  await phone.sees(phone.button("Open a file"));
  await expect.poll(() => positionOf(phone)).toBeLessThan(replay.durationMs / 2);
  expect(page.url()).toBe(`${phone.origin}/replay`);
});

test("each bad file is named for what it is, and a duel dropped next is sought with a mouse", async () => {
  const game = await startGame();
  const replay = readReplayInBrowser(DUEL);
  const phone = await game.phone({ ...SMALL, locale: "fr-FR", desktop: true });
  const { page } = phone;
  await phone.open("/replay");
  await phone.sees("no-replay");
  const changed = (at, value) => DUEL.map((byte, index) => (index === at ? value(byte) : byte));
  for (const [bytes, words] of [
    [DUEL.subarray(0, 200), "Ce replay est incomplet"],
    [Buffer.from("<html></html>"), "Ce n’est pas un replay downWorld"],
    [changed(100, (byte) => byte ^ 1), "Ce replay est abîmé"],
    [changed(9, () => 9), "Ce replay est trop récent"],
    [new Uint8Array(MAX_REPLAY_BYTES + 1), "Ce fichier est trop lourd"],
  ]) {
    await choose(phone, bytes);
    await expectText(phone, "failed").toContain(words);
  }

  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "duel.dwreplay"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [...DUEL],
  );
  await phone.button("Pause").click();
  const { x, y, width } = await page.getByTestId("seek-bar").boundingBox();
  async function dragTo(ms) {
    await page.mouse.move(x + width / 2, y + 22);
    await page.mouse.down();
    await page.mouse.move(x + (width * ms) / replay.durationMs, y - 60);
    await page.mouse.up();
    await frames(phone, 3);
    return page.locator(".team-panel, .feed").allTextContents();
  }
  const movesBy = (index) =>
    new Set(replay.log.slice(0, index).flatMap(({ move, fighter }) => (move ? `${fighter} ${move}` : [])))
      .size;

  const [death] = replay.markers;
  const forwards = await dragTo(death.ms + 600);
  expect(await page.getByTestId(`bar-fighter-${death.fighter}`).getAttribute("class")).toContain("fallen");
  expect(await page.getByTestId("shown-move").count()).toBe(movesBy(death.index));
  expect(await page.locator(".feed p").last().textContent()).toContain("K.-O.");
  expect(await unpressableButtons(phone)).toEqual([]);
  await dragTo(replay.durationMs + 1000);
  await expectText(phone, "replay-result").toContain(replay.players[replay.result.winner].name);
  expect(await page.getByTestId("shown-move").count()).toBe(movesBy(Infinity));
  expect(await dragTo(death.ms + 600)).toEqual(forwards);
  await page.getByTestId("restart").click();
  await page.keyboard.press("Space");
  await expect.poll(() => page.locator(".tile.fallen, [data-testid=shown-move]").count()).toBe(0);
});

test("fingers follow, orbit and zoom while the world is paused", async () => {
  const game = await startGame();
  const phone = await game.phone({ locale: "en-GB", settings: { quality: "low", reducedMotion: true } });
  const { page } = phone;
  await phone.open("/replay");
  await phone.sees("no-replay");
  await choose(phone, RAID);
  await phone.tap(phone.button("Pause"));
  await page.keyboard.press("Home");
  const camera = () => expect.poll(() => page.getByTestId("raid-spectator").getAttribute("data-camera"));
  /** From the first hero to the last, on screen: they stand in a row, from west to east. */
  const row = () =>
    page.evaluate(() => {
      const [a, b] = [0, 7].map((seat) =>
        document.querySelector(`.marker[data-seat="${seat}"]`).getBoundingClientRect(),
      );
      return { from: a.x, across: b.x - a.x, length: Math.hypot(b.x - a.x, b.y - a.y) };
    });
  await camera().toBe("director");
  await frames(phone, 3);
  const wide = await row();

  await gesture(phone, [400, 200, 370, 200], [440, 200, 470, 200]);
  await camera().toBe("free");
  await expect.poll(async () => (await row()).length).toBeGreaterThan(1.8 * wide.length);
  // Half a turn.
  await gesture(phone, [170, 250, 680, 250]);
  await expect.poll(async () => (await row()).across / wide.across).toBeLessThan(-1);

  await phone.tap("bar-hero-0");
  await camera().toBe("hero-0");
  await expect.poll(async () => Math.abs((await row()).from - 422)).toBeLessThan(5);
  await phone.tap("follow-previous");
  await camera().toBe("enemy-0");
  await phone.tap("camera-mode");
  await camera().toBe("director");
  await expect.poll(row).toEqual(wide);
  expect(await positionOf(phone)).toBe(0);

  await phone.resize(390, 844);
  await expect.poll(() => unpressableButtons(phone)).toEqual([]);
});
