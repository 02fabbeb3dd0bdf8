import type { RequestHandler } from "express";
import { startServer } from "../app.ts";
import { readConfig } from "../config.ts";
import { configureLog, log } from "../log.ts";
import type { RaidOptions } from "../rooms/raid-room.ts";
import { announce } from "./banner.ts";

/** A socket that never answers its close must not hold the process. */
const STOP_DEADLINE_MS = 3000;

/** Runs the server until it is told to stop. */
export async function serve(pages: RequestHandler, raid?: RaidOptions): Promise<void> {
  const config = readConfig(process.env);
  configureLog(config);
  const server = await startServer({ ...config, pages, raid });
  announce(server.config);

  process.on("unhandledRejection", (error) => log.error({ err: error }, "unhandled rejection"));
  function stop(): void {
    setTimeout(() => process.exit(0), STOP_DEADLINE_MS);
    void server.stop().finally(() => process.exit(0));
  }
  // SIGHUP is a terminal that has been closed.
  process.on("SIGINT", stop).on("SIGHUP", stop);
  // Every time: `npm` and some supervisors pass on a signal that this process has had already.
  let draining: Promise<void> | undefined;
  process.on("SIGTERM", () => void (draining ??= server.drain().then(stop)));
}
