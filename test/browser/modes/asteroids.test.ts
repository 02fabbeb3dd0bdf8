import { expect, test } from "vitest";
import { advanceAsteroidGame, createAsteroidGame } from "../../../shared/asteroids/game.ts";
import {
  countOf,
  duelOf,
  expectText,
  openSlowPhone,
  reachFirstTurn,
  unpressableButtons,
} from "../support/duel.ts";
import { useGame } from "../support/game.ts";
import { withoutWebGl } from "../support/releases.ts";

const startGame = useGame();

/** Runs in the page. Every flight has the same seed, and its time passes only in `flyFor`. */
function byHand() {
  Math.random = () => 0.5;
  const request = window.requestAnimationFrame;
  let now = 0;
  window.requestAnimationFrame = (draw) => request(() => draw(now));
  window.flyFor = async (seconds) => {
    for (let left = seconds; left > 0; left -= 0.25) {
      await new Promise(request);
      now += 250;
    }
    await new Promise(request);
    await new Promise(request);
  };
}

/** Runs in the page: the middle of the ship's blue, in field units. */
function shipOnCanvas() {
  const canvas = document.querySelector("[data-testid=asteroid-field]");
  const { width, height } = canvas;
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
  const [across, down] = [[], []];
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (data[pixel * 4 + 2] - data[pixel * 4] < 90) continue;
    across.push(pixel % width);
    down.push(Math.floor(pixel / width));
  }
  const middle = (values) => ((Math.min(...values) + Math.max(...values)) / 2) * (800 / width);
  return [across, down].map((values) => Math.round(middle(values) / 25) * 25);
}

/** Runs in the page. */
function escapeAtFirstSight() {
  new MutationObserver((_, observer) => {
    if (!document.querySelector("[data-testid=asteroids-ready]")) return;
    observer.disconnect();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { code: "Escape", bubbles: true }));
    window.hasEscaped = true;
  }).observe(document.body, { subtree: true, childList: true });
}

test("with no WebGL, the ship obeys keys and the stick, pauses, scores, crashes, and keeps its record", async () => {
  const game = await startGame();
  const phone = await game.phone({ width: 568, height: 320, frameMs: 5 });
  const { page } = phone;
  // Three.js reports the missing context there.
  page.removeAllListeners("console");
  await page.addInitScript(withoutWebGl);
  await page.addInitScript(byHand);
  await phone.open();
  await phone.tap("offer-asteroids");
  await phone.sees("asteroids-ready");
  expect(await unpressableButtons(phone)).toEqual([]);
  await phone.tap("asteroids-play");
  await expectText(phone, "asteroids-score").toBe("Score : 0");

  const expected = createAsteroidGame(2 ** 30);
  async function flyFor(seconds, x, y) {
    advanceAsteroidGame(expected, { x, y }, seconds);
    await page.evaluate((time) => window.flyFor(time), seconds);
    return page.evaluate(shipOnCanvas);
  }
  // The Q of a French keyboard.
  const key = (type) => phone.devtools.send("Input.dispatchKeyEvent", { type, code: "KeyA", key: "q" });
  await key("keyDown");
  expect(await flyFor(0.5, -1, 0)).toEqual([250, 500]);
  await key("keyUp");
  await phone.steer(1, 0);
  await page.locator(".stick-zone .front").waitFor();
  await phone.steer(1, 0);
  expect(await flyFor(0.75, 1, 0)).toEqual([475, 500]);
  await phone.liftStick();

  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await phone.sees("asteroids-paused");
  await page.evaluate(() => window.flyFor(10));
  await expectText(phone, "asteroids-score").toBe("Score : 0");
  await page.keyboard.press("Space");

  while (!expected.isOver) await flyFor(2, 0, 0);
  expect(expected.score).toBeGreaterThan(0);
  await phone.sees(page.getByRole("heading", { name: `Score final : ${expected.score}`, exact: true }));
  await phone.sees(page.getByText("Nouveau record !"));
  await phone.tap("asteroids-play");
  await expectText(phone, "asteroids-score").toBe("Score : 0");
  await page.reload();
  await expectText(phone, "asteroids-best").toBe(`Record : ${expected.score}`);
});

test("in the queue, the search shows, a match takes over, and the finger and key that were flying choose nothing", async () => {
  const game = await startGame();
  const [pilot, rival] = [await openSlowPhone(game), await openSlowPhone(game)];
  for (const phone of [pilot, rival]) await phone.open("/duel");
  await pilot.tap("play-ranked");
  await pilot.page.evaluate(escapeAtFirstSight);
  await pilot.tap("offer-asteroids");
  // Escape closes the game, even in its first frame, and leaves the queue alone.
  await pilot.page.waitForFunction(() => window.hasEscaped);
  await pilot.tap("offer-asteroids");
  await pilot.tap("asteroids-play");
  await expectText(pilot, "still-searching").toMatch(/^Recherche.*\d:\d\d$/);

  const touch = (type, ...touchPoints) =>
    pilot.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: 200, y: 330 });
  await pilot.page.keyboard.down("Enter");
  await rival.tap("play-ranked");
  await pilot.sees("duel-hud");
  expect(await countOf(pilot, "asteroids")).toBe(0);

  const duel = duelOf(pilot);
  for (const phone of [pilot, rival]) await phone.sees(phone.page.getByTestId("duel-choice").first());
  const { step } = duel;
  const box = await pilot.page.getByTestId("duel-choice").first().boundingBox();
  await pilot.page.evaluate(() => {
    window.heard = [];
    for (const type of ["pointerup", "keydown", "click"])
      document.addEventListener(type, () => window.heard.push(type), true);
  });
  await touch("touchMove", { x: box.x + box.width / 2, y: box.y + box.height / 2 });
  await touch("touchEnd");
  await pilot.page.keyboard.down("Enter");
  await pilot.page.keyboard.up("Enter");
  expect(await pilot.page.evaluate(() => window.heard)).toEqual([]);

  await Promise.all([pilot, rival].map(reachFirstTurn));
  expect(duel.step).toBeGreaterThan(step);
});
