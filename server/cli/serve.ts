import type { RequestHandler } from "express";
import { startServer } from "../app.ts";
import { closeLog, configureLog, log } from "../log.ts";
import type { RaidOptions } from "../rooms/raid/raid-room.ts";
import { announceStart } from "./banner.ts";
import { withConfig, type FlagValues } from "./settings.ts";

/** A socket that never answers its close must not hold the process. */
const STOP_DEADLINE_MS = 3000;

/** Node aborts if it exits once its terminal has closed, so the signal is left to end it. */
function hangUp(): void {
  process.removeAllListeners("SIGHUP").kill(process.pid, "SIGHUP");
}

/** Runs the server until it is told to stop. */
export async function serve(
  pages: RequestHandler,
  raid?: RaidOptions,
  flags: FlagValues = {},
): Promise<void> {
  const server = await withConfig(flags, (config) => {
    configureLog(config);
    return startServer({ ...config, pages, raid });
  });

  process.on("unhandledRejection", (error) => log.error({ err: error }, "unhandled rejection"));
  function stop(end: () => void = () => process.exit(server.wouldLoseResults() ? 1 : 0)): void {
    setTimeout(end, STOP_DEADLINE_MS);
    void server.stop().finally(closeLog).finally(end);
  }
  process.on("SIGINT", () => stop()).on("SIGHUP", () => stop(hangUp));
  // Every time: `npm` and some supervisors pass on a signal that this process has had already.
  let draining: Promise<void> | undefined;
  process.on("SIGTERM", () => void (draining ??= server.drain().then(() => stop())));
  // Last, as whoever reads it may send a signal at once.
  announceStart(server.config);
}
