/// <reference lib="dom" />
import type { Browser, BrowserContext, Locator } from "playwright-core";
import { BURST_LIMITS } from "../../../client/platform/controls/tap-bursts.ts";
import type { Point } from "../../../shared/math/geometry.ts";
import { LAN_HOST } from "./chromium.ts";

declare global {
  interface Window {
    glimpsed: boolean;
    presses: (Point & { at: number; skipped: boolean })[];
  }
}

/** A test id, or a locator. */
type Target = string | Locator;

type Options = Partial<
  Record<"width" | "height" | "scale" | "frameMs" | "paintsOneFrameIn", number> &
    Record<"locale" | "name" | "host", string> &
    Record<"sounds" | "desktop" | "leftHanded", boolean> & {
      settings: object;
      context: BrowserContext;
    }
>;

const STICK_FINGER = 1;
const BUTTON_FINGER = 2;
const TAP_FINGER = 3;
const STICK_PULL = 50;

/** Runs in the page before its own scripts. */
function presetStorage({ settings, name }: Options) {
  localStorage["downworld.settings"] ??= JSON.stringify(settings);
  if (name) localStorage["downworld.name"] ??= JSON.stringify(name);
}

/**
 * Runs in the page too. Software rendering takes nine tenths of a test's time, and posing a blank picture
 * sixty times a second most of the rest. So there are fewer frames, and few of them or none are painted.
 */
function throttleFrames({ frameMs, paintsOneFrameIn = 1 }: Options) {
  let paints = false;
  const gl = WebGL2RenderingContext.prototype;
  for (const name of [
    "drawArrays",
    "drawArraysInstanced",
    "drawElements",
    "drawElementsInstanced",
    "clear",
  ]) {
    const call = Reflect.get(gl, name);
    Reflect.set(gl, name, function (this: unknown, ...details: unknown[]) {
      if (paints) call.apply(this, details);
    });
  }

  const waiting = new Map<number, FrameRequestCallback>();
  let requests = 0;
  let frames = 0;
  window.requestAnimationFrame = (draw) => {
    waiting.set(++requests, draw);
    return requests;
  };
  window.cancelAnimationFrame = (request) => waiting.delete(request);
  setInterval(() => {
    const now = performance.now();
    paints = ++frames % paintsOneFrameIn === 0;
    for (const [request, draw] of [...waiting]) if (waiting.delete(request)) draw(now);
  }, frameMs);
}

/** Runs in the page. It notes each press, so that the next one can wait for its burst to end. */
function recordPresses() {
  window.presses = [];
  function note(event: Event) {
    const { x, y, type, timeStamp: at } = event as PointerEvent;
    const isSkip = type !== "pointerup" && !!(event.target as Element).closest("[data-skips]");
    const last = window.presses[window.presses.length - 1];
    const skipped = isSkip || (!!last?.skipped && (type === "pointerup" || at - last.at < 1000));
    window.presses.push({ x, y, at, skipped });
  }
  // A key acts by a click, and the skip button may be gone before the key comes up.
  for (const type of ["pointerdown", "pointerup", "click", "keyup"]) addEventListener(type, note, true);
}

/** Runs in the page. Synthesising every sound takes seconds of a core, on each load. */
function withoutAudio() {
  Reflect.deleteProperty(window, "AudioContext");
}

/** A phone-sized page with real multi-touch, which collects every error that the page reports. */
export async function openPhone(browser: Browser, port: number, options: Options = {}) {
  const {
    width = 844,
    height = 390,
    locale = "fr-FR",
    settings = { quality: "low" },
    name,
    scale = 1,
    paintsOneFrameIn = 1,
    sounds = true,
    frameMs = 40,
  } = options;
  const context =
    options.context ??
    (await browser.newContext({
      viewport: { width, height },
      deviceScaleFactor: scale,
      hasTouch: !options.desktop,
      isMobile: !options.desktop,
      locale,
    }));
  context.setDefaultTimeout(90_000);
  const page = await context.newPage();
  // Under the benchmark and the tools, tsx wraps named functions in this helper, which the page would lack.
  await page.addInitScript("window.__name = (named) => named;");
  await page.addInitScript(presetStorage, { settings, name });
  await page.addInitScript(recordPresses);
  if (paintsOneFrameIn > 1) await page.addInitScript(throttleFrames, { frameMs, paintsOneFrameIn });
  if (!sounds) await page.addInitScript(withoutAudio);
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));

  const devtools = await context.newCDPSession(page);
  const fingers = new Map<number, Point & { id: number }>();
  const dispatch = (type: "touchStart" | "touchMove" | "touchEnd", touchPoints: Point[]) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });

  function touch(id: number, { x, y }: Point) {
    const type = fingers.has(id) ? "touchMove" : "touchStart";
    fingers.set(id, { id, x, y });
    return dispatch(type, [...fingers.values()]);
  }

  async function lift(id: number) {
    const finger = fingers.get(id);
    if (finger && fingers.delete(id)) await dispatch("touchEnd", [finger]);
  }

  const find = (target: Target) => (typeof target === "string" ? page.getByTestId(target) : target);

  /** Once the target has come to rest, as a finger would wait for it to. */
  async function centreOf(target: Target) {
    let last: Point | null = null;
    for (;;) {
      const box = await find(target).boundingBox();
      const centre = box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      if (centre && centre.x > 0 && last && Math.hypot(centre.x - last.x, centre.y - last.y) < 8)
        return centre;
      last = centre;
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  /** Until a press at this point, or else anywhere, would be taken as aimed and not as the tail of a burst. */
  const pause = (point?: Point) =>
    page.waitForFunction(
      ({ point, BURST }) => {
        if (point && document.elementFromPoint(point.x, point.y)?.closest("[data-skips]")) return true;
        // Not only the last: a test can tap one button, another, and the first again within a burst's gap.
        return window.presses.every(({ x, y, at, skipped }) => {
          const isFar = point && Math.hypot(point.x - x, point.y - y) > 2 * BURST.radius;
          return (
            (isFar && !skipped) || performance.now() - at > (skipped ? BURST.gapAfterSkipMs : BURST.gapMs)
          );
        });
      },
      { point, BURST: BURST_LIMITS },
      { polling: 20 },
    );
  // Sent together: waiting on a slow page in between would make it a long press.
  const tapAt = (point: Point) => Promise.all([touch(TAP_FINGER, point), lift(TAP_FINGER)]);

  /** Taps wherever `next` says, until it says no more: `gapMs` apart by the events' own clock, however slow the machine. */
  async function keepTapping(gapMs: number, next: (count: number) => Promise<Point | false>) {
    await pause();
    const start = Date.now();
    for (let count = 0, point; (point = await next(count)); count++) {
      const due = start + count * gapMs;
      await new Promise((resolve) => setTimeout(resolve, Math.max(0, due - Date.now())));
      const touch = { touchPoints: [{ ...point, id: TAP_FINGER }], timestamp: due / 1000 };
      await Promise.all(
        (["touchStart", "touchEnd"] as const).map((type) =>
          devtools.send("Input.dispatchTouchEvent", { type, ...touch }),
        ),
      );
    }
  }

  const origin = `http://${options.host ?? LAN_HOST}:${port}`;
  const thumb = { x: options.leftHanded ? width * 0.7 : width * 0.25, y: height * 0.65 };
  return {
    ...{ page, context, devtools, errors, origin, pause, centreOf },
    /** Leaves full screen first, where a window cannot be resized. */
    async resize(across: number, down: number) {
      await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
      await page.setViewportSize({ width: across, height: down });
    },
    open: (path = "/") => page.goto(origin + path),
    sees: (target: Target) => find(target).waitFor(),
    seesNo: (target: Target) => find(target).waitFor({ state: "detached" }),
    /** Does `act`, and waits for text that shows too briefly for a slow page to be polled for it. */
    async glimpses(text: string, act: () => unknown) {
      await page.evaluate((wanted) => {
        window.glimpsed = false;
        const look = () => (window.glimpsed ||= document.body.textContent.includes(wanted));
        new MutationObserver(look).observe(document.body, {
          subtree: true,
          childList: true,
          characterData: true,
        });
      }, text);
      await act();
      await page.waitForFunction(() => window.glimpsed);
    },
    button: (name: string) => page.getByRole("button", { name, exact: true }),
    code: () => page.getByTestId("room-code").textContent(),
    async tap(target: Target) {
      await pause(await centreOf(target));
      await tapAt(await centreOf(target));
    },
    keepTapping,
    burst: (point: Point, taps: number, gapMs: number, afterEach?: () => unknown) =>
      keepTapping(gapMs, async (count) => {
        if (count > 0) await afterEach?.();
        return count < taps && point;
      }),
    /** Puts the thumb down if it is not, and pulls the stick towards (x, y). */
    async steer(x: number, y: number) {
      if (!fingers.has(STICK_FINGER)) await touch(STICK_FINGER, thumb);
      const length = Math.hypot(x, y) || 1;
      await touch(STICK_FINGER, {
        x: thumb.x + (x / length) * STICK_PULL,
        y: thumb.y + (y / length) * STICK_PULL,
      });
    },
    liftStick: () => lift(STICK_FINGER),
    hold: async (target: Target) => touch(BUTTON_FINGER, await centreOf(target)),
    liftButton: () => lift(BUTTON_FINGER),
  };
}
