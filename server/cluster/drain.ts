import { log } from "../log.ts";
import type { ResultSaver } from "../results/result-saver.ts";
import { cluster } from "./cluster.ts";
import { localRooms } from "./local-rooms.ts";

const CHECK_MS = 100;

/** Takes no new room, and resolves once every room has closed and every result is saved, or at the deadline. */
export async function drainProcess(resultSaver: ResultSaver, deadlineMs: number): Promise<void> {
  cluster.drain();
  log.info({ rooms: localRooms().length, seconds: deadlineMs / 1000 }, "draining");
  const deadline = performance.now() + deadlineMs;
  while (localRooms().length + resultSaver.waiting > 0 && performance.now() < deadline)
    await new Promise((resolve) => setTimeout(resolve, CHECK_MS));
  if (localRooms().length > 0) log.warn({ rooms: localRooms().length }, "the deadline cut matches short");
}
