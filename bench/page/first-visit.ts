import type { Browser } from "playwright-core";
import { openPhone } from "../../test/browser/support/phone.ts";
import { countGlCalls } from "./gl-counters.ts";
import { startSlowLink } from "./slow-link.ts";

const SLOW_LINK = { downBitsPerSecond: 1_600_000, upBitsPerSecond: 750_000, roundTripMs: 150 };

declare global {
  interface Window {
    tapAt: (x: number, y: number) => void;
    canMove: (times: { homeMs: number; movingMs: number }) => void;
  }
}

/** Runs in the page: asks for a tap as soon as there is a button, and says when the controls are there. */
function tapPlayAtOnce(): void {
  let homeMs = 0;
  const observer = new MutationObserver(() => {
    const button = homeMs ? undefined : document.querySelector("[data-testid=play-raid]");
    if (button) {
      const { x, y, width, height } = button.getBoundingClientRect();
      homeMs = performance.now();
      window.tapAt(x + width / 2, y + height / 2);
    }
    if (!document.querySelector("[data-testid=raid-hud]")) return;
    observer.disconnect();
    window.canMove({ homeMs, movingMs: performance.now() });
  });
  observer.observe(document, { subtree: true, childList: true });
}

/** From asking for the home page, with nothing cached, through a tap on its first button, to a hero that can move. */
export async function measureFirstVisit(browser: Browser, serverPort: number, draws: boolean) {
  const link = await startSlowLink(serverPort, SLOW_LINK);
  // Browsers ask for brotli only in a secure context, which localhost is.
  const { page, context, open, errors } = await openPhone(browser, link.port, {
    host: "localhost",
    settings: { quality: "auto" },
  });
  try {
    const gl = await countGlCalls(page, draws);
    let arrival: { homeMs: number; movingMs: number; bytes: number } | undefined;
    await page.exposeFunction("tapAt", (x: number, y: number) => page.touchscreen.tap(x, y));
    await page.exposeFunction("canMove", (times: Parameters<Window["canMove"]>[0]) => {
      arrival = { ...times, bytes: link.bytesDown() };
    });
    await page.addInitScript(tapPlayAtOnce);
    await open();
    await page.getByTestId("raid-hud").waitFor();
    const { shaderMs } = await gl.tally();
    if (!arrival || errors.length > 0) throw new Error(`The visit failed. ${errors.join(" ")}`);
    return { ...arrival, shaderMs };
  } finally {
    await context.close();
    link.close();
  }
}
