import { Command, Name } from "selenium-webdriver/lib/command.js";
import { expect } from "vitest";
import { BURST_LIMITS } from "../../../client/platform/controls/tap-bursts.ts";

export const byTestId = (testId) => `[data-testid=${testId}]`;

/** Runs in the page. The middle of the first match that a finger could press, if there is one. */
function pressable(selector, text) {
  for (const element of document.querySelectorAll(selector)) {
    if (text && ![element.textContent.trim(), element.ariaLabel].includes(text)) continue;
    const box = element.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    if (!element.disabled && element.contains(document.elementFromPoint(x, y))) return { x, y };
  }
  return null;
}

/** What tests do with a browser's one page. WebKitGTK's driver sends a mouse's events for a finger's. */
export function pageDriver(driver, origin) {
  const run = (script, ...details) => driver.executeScript(script, ...details);
  const act = (...sources) => driver.execute(new Command(Name.ACTIONS).setParameter("actions", sources));
  const finger = (name, ...actions) => ({
    type: "pointer",
    id: name,
    parameters: { pointerType: "touch" },
    actions,
  });
  const moveTo = (point) => ({ type: "pointerMove", duration: 0, ...point });
  const [DOWN, UP] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  const keys = (type, values) =>
    act({ type: "key", id: "keys", actions: values.map((value) => ({ type, value })) });

  const find = (selector, text?) => run(pressable, selector, text);
  const textOf = (selector) =>
    expect.poll(() => run((one) => document.querySelector(one)?.textContent ?? null, selector), {
      message: selector,
    });

  let lastTap = 0;
  async function tapAt(point) {
    // Or the game would take it for the tail of a burst.
    await driver.sleep(Math.max(0, lastTap + BURST_LIMITS.gapMs + 100 - Date.now()));
    await act(finger("finger", moveTo(point), DOWN, UP));
    lastTap = Date.now();
  }

  /** Once the target has come to rest. */
  async function centreOf(selector, text?) {
    let [last, point] = [null, null];
    await expect
      .poll(
        async () => {
          [last, point] = [point, await find(selector, text)];
          return Boolean(last && point) && Math.hypot(point.x - last.x, point.y - last.y) < 8;
        },
        { message: `${selector} ${text ?? ""}` },
      )
      .toBe(true);
    return point;
  }

  return {
    ...{ driver, run, find, textOf, tapAt },
    open: (path = "/") => driver.get(origin + path),
    path: () => run(() => location.pathname),
    sees: (selector) => textOf(selector).not.toBeNull(),
    tap: async (selector, text?) => tapAt(await centreOf(selector, text)),
    /** One thumb pulls the stick while the other holds a button, until `lift`. */
    async steerAndHold({ x, y }, selector) {
      const thumb = { x: 200, y: 260 };
      await act(finger("thumb", moveTo(thumb), DOWN, moveTo({ x: thumb.x + 50 * x, y: thumb.y + 50 * y })));
      await act(finger("other thumb", moveTo(await centreOf(selector)), DOWN));
    },
    hold: (...values) => keys("keyDown", values),
    release: (...values) => keys("keyUp", values),
    lift: () => driver.actions().clear(),
    /** Whatever has gone wrong since it was last asked. */
    takeErrors: () =>
      run(() => {
        const { errors = "" } = sessionStorage;
        delete sessionStorage.errors;
        return errors.split("\n").filter(Boolean);
      }),
    /** How many colours a canvas shows in its next frame, and WebGL's complaint if it has one. */
    pictureOf: (selector) =>
      run(async (one) => {
        const canvas = document.querySelector(one);
        // The game asked for this frame first, so it has been drawn and not yet handed over.
        await new Promise(requestAnimationFrame);
        const copy = Object.assign(document.createElement("canvas"), { width: 64, height: 32 }).getContext(
          "2d",
        );
        copy.drawImage(canvas, 0, 0, 64, 32);
        const colours = new Set(new Uint32Array(copy.getImageData(0, 0, 64, 32).data.buffer)).size;
        return { colours, error: canvas.getContext("webgl2").getError() };
      }, selector),
  };
}
