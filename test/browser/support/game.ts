import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { heroInSeat } from "../../../shared/raid/state.ts";
import { startRelay } from "../../support/relay.ts";
import { launchChromium } from "./chromium.ts";
import { openPhone } from "./phone.ts";
import { roomAt } from "../../support/rooms.ts";

export const HARMLESS_YETI = { bossHealth: 100, bossStrength: 1 };

/**
 * Call once in a test file. Returns the function that starts the production build for one test.
 * Its pages run whole, but blank and silent. With `draws: true` they paint a frame a second and make their sounds.
 */
export function useGame() {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());
  // The relay is an untrusted proxy, which every test's server would report.
  beforeAll(async () => {
    const { log } = await import("../../../dist/server/app.js");
    const warn = log.warn.bind(log);
    log.warn = (...line) => line[0]?.proxy || warn(...line);
  });

  return async function startGame({
    tuning = HARMLESS_YETI,
    encounter,
    fillsTo,
    network,
    draws = false,
    ...options
  } = {}) {
    const { startServer, builtPages } = await import("../../../dist/server/app.js");
    const pages = builtPages("dist/client");
    const start = (port) =>
      startServer({
        port,
        host: "127.0.0.1",
        pages,
        raid: { seed: 1, tuning, encounter, fillsTo },
        ...options,
      });
    let server = await start(0);
    const relay = await startRelay(server.config.port, network);
    const phones = [];
    let expectedErrors;

    onTestFinished(async ({ task }) => {
      const folder = task.result?.state === "fail" && process.env.FAILURE_PICTURES;
      for (const [index, { page }] of phones.entries())
        if (folder && !page.isClosed())
          await page.screenshot({ path: `${folder}/${task.name.slice(0, 40)} ${index}.png` });
      const errors = phones.flatMap((phone) => phone.errors).filter((error) => !expectedErrors?.test(error));
      for (const { context } of phones) await context.close();
      relay.close();
      await server.stop();
      expect(errors).toEqual([]);
    });

    async function phone(details?) {
      const senses = { paintsOneFrameIn: draws ? 25 : Infinity, sounds: draws };
      phones.push(await openPhone(browser, relay.port, { ...senses, ...details }));
      return phones.at(-1);
    }

    /** The server's own state of the raid that a phone is in. */
    async function raidOf(player) {
      await player.sees("raid-hud");
      const code = await player.code();
      const room = roomAt(code);
      return { code, room, hero: (seat = 0) => heroInSeat(room.raid, seat) };
    }

    /** A phone in a private raid of its own, where the Yeti sleeps until it is told to wake. */
    async function hosting(details = {}) {
      const host = await phone(details);
      if (details.beforeLoad) await host.page.addInitScript(details.beforeLoad);
      await host.open();
      const button = host.page.getByRole("button", { name: /Jouer entre amis|Play with friends/ });
      await (details.desktop ? button.click() : host.tap(button));
      return { host, ...(await raidOf(host)) };
    }

    return {
      ...{ server, relay, phone, raidOf, hosting },
      async restart() {
        await server.stop();
        server = await start(server.config.port);
      },
      /** The browser itself logs every request that fails. */
      allowFailedRequests: () => (expectedErrors = /^Failed to load resource|^WebSocket connection/),
    };
  };
}

/** Resolves once `hero` has stayed where it is for half a second of the room's ticks, with inputs still coming. */
export async function waitUntilStill(room, hero, onMove = () => {}) {
  let since;
  await expect
    .poll(() => {
      if (hero.x !== since?.x || hero.y !== since.y || hero.silentTicks > 10) {
        onMove();
        since = { tick: room.raid.tick, x: hero.x, y: hero.y };
      }
      return room.raid.tick - since.tick;
    })
    .toBeGreaterThan(15);
}
