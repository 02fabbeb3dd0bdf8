// The measured process: the game as it is built, with its default limits.
import { mock } from "node:test";
import { matchMaker, type Room } from "@colyseus/core";
import type * as App from "../../server/app.ts";
import { DEFAULT_REPLAYS } from "../../server/config/config.ts";
import type { ArenaLoop } from "../../server/rooms/raid/arena-loop.ts";
import { ROOM_TYPES } from "../../shared/protocol/lobby.ts";
import { serveParentCalls } from "../load/child-process.ts";

/** The real fight, except that neither side falls. */
const ENDLESS = { bossHealth: 10_000, bossStrength: 1 };

const HOUR_MS = 60 * 60_000;

const replays = { ...DEFAULT_REPLAYS };
let hourly: (() => void)[] = [];
let lastTickAt = Infinity;
let longestGapMs = 0;

function watchTicks(room: Room): void {
  const { loop } = room as unknown as { loop: ArenaLoop };
  const step = loop.step.bind(loop);
  loop.step = (dueAt) => {
    const now = performance.now();
    longestGapMs = Math.max(longestGapMs, now - lastTickAt);
    lastTickAt = now;
    return step(dueAt);
  };
}

const calls = {
  async start(dataDir: string): Promise<number> {
    const built = new URL("../../dist/server/app.js", import.meta.url);
    const { startServer } = (await import(built.href)) as typeof App;
    const intervals = mock.method(globalThis, "setInterval");
    const settings = { port: 0, host: "127.0.0.1", trustedProxies: ["loopback"], dataDir, replays };
    const { config } = await startServer({ ...settings, raid: { tuning: ENDLESS } });
    hourly = intervals.mock.calls
      .filter((call) => call.arguments[1] === HOUR_MS)
      .map((call) => call.arguments[0]);
    intervals.mock.restore();
    matchMaker.getHandler(ROOM_TYPES.raid).once("create", watchTicks);
    return config.port;
  },

  /** As if the hour had come, with five days of replays to clear. */
  cleanUp(): void {
    replays.days -= 5;
    for (const run of hourly) run();
  },

  /** Between two ticks of the first raid, since this was last called. */
  longestGapMs(): number {
    const longest = Math.max(longestGapMs, performance.now() - lastTickAt);
    longestGapMs = 0;
    return longest;
  },
};

export type StallServerCalls = typeof calls;
serveParentCalls(calls);
