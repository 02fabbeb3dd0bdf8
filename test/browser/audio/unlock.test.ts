import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { openStudio } from "../support/studio/open-studio.ts";

/** Runs in the page. Makes its audio as reluctant as a phone's, and records what the game does with it. */
function actLikeAPhone() {
  const phone = {
    contexts: [],
    refusing: false,
    refusals: 0,
    interrupted: false,
    soundsStarted: 0,
    hidden: false,
  };
  window.phone = phone;
  Object.defineProperty(document, "hidden", { get: () => phone.hidden });

  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      phone.contexts.push(this);
      this.asleep = true;
      super.suspend();
    }
    get state() {
      return phone.interrupted ? "interrupted" : this.asleep ? "suspended" : super.state;
    }
    resume() {
      if (phone.refusing) {
        phone.refusals++;
        return Promise.reject(new DOMException("Not now", "NotAllowedError"));
      }
      this.asleep = phone.interrupted = false;
      return super.resume();
    }
  };

  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...when) {
    if (this.context instanceof AudioContext && !this.loop) phone.soundsStarted++;
    start.apply(this, when);
  };
}

let studio;
let page;
let complaints;

beforeAll(async () => {
  studio = await openStudio();
});
afterAll(() => studio?.close());
afterEach(async () => {
  await page.close();
  expect(complaints).toEqual([]);
});

async function openGame(prepare) {
  ({ page, complaints } = await studio.visit(prepare));
  await page.evaluate(() => window.studio.startGame());
}

const tap = () => page.touchscreen.tap(50, 50);
const states = () => page.evaluate(() => window.phone.contexts.map(({ state }) => state));
const soundsOfAFrame = () =>
  page.evaluate(() => {
    const before = window.phone.soundsStarted;
    window.studio.playBusyFrame();
    return window.phone.soundsStarted - before;
  });

async function expectSound() {
  await expect.poll(states).toEqual(["running"]);
  await expect.poll(soundsOfAFrame).toBeGreaterThan(0);
}

async function openWithSound() {
  await openGame(actLikeAPhone);
  await tap();
  await expectSound();
}

test("nothing is opened before a gesture, and a key will do for one", async () => {
  await openGame(actLikeAPhone);
  expect(await soundsOfAFrame()).toBe(0);
  expect(await states()).toEqual([]);
  await page.keyboard.press("w");
  await expectSound();
});

test("a refused first try is retried at a later tap", async () => {
  await openGame(actLikeAPhone);
  await page.evaluate(() => (window.phone.refusing = true));
  await tap();
  await expect.poll(() => page.evaluate(() => window.phone.refusals)).toBeGreaterThan(0);
  expect(await states()).toEqual(["suspended"]);

  await page.evaluate(() => (window.phone.refusing = false));
  await tap();
  await expectSound();
});

test.each(["suspended", "interrupted"])("once %s, it queues nothing, and a tap resumes it", async (state) => {
  await openWithSound();
  await page.evaluate(async (state) => {
    await window.phone.contexts[0].suspend();
    window.phone.interrupted = state === "interrupted";
  }, state);
  expect(await states()).toEqual([state]);
  expect(await soundsOfAFrame()).toBe(0);

  await tap();
  await expectSound();
});

test("a hidden page is silent, and sounds again when it is shown", async () => {
  const setHidden = (hidden) =>
    page.evaluate((hidden) => {
      window.phone.hidden = hidden;
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);

  await openWithSound();
  await setHidden(true);
  await expect.poll(states).toEqual(["suspended"]);
  expect(await soundsOfAFrame()).toBe(0);

  await setHidden(false);
  await expectSound();
});

test("without Web Audio, the game goes on in silence", async () => {
  await openGame(() => delete window.AudioContext);
  await tap();
  await page.evaluate(() => window.studio.playBusyFrame());
});
