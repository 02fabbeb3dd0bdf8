import type { RequestRefusal } from "../../shared/protocol/refusals.ts";
import { StartError } from "../config.ts";
import { Refusal } from "../refusal.ts";
import { codeOf, openEngine, type DatabaseSettings, type Engine } from "./engine.ts";
import { LANES, type Lane } from "./lanes.ts";
import { OPERATIONS } from "./operations.ts";
import type { Db } from "./tables.ts";

export type Task = "open" | "close" | { lane: Lane; name: string; args: unknown[] };

/** An error loses its class and its own fields on the way out of a thread. */
export type Outcome =
  | { result: unknown }
  | { refusal: RequestRefusal; detail: string | undefined }
  | { startError: string }
  | { fault: Error; code: string };

export interface PerformerSettings extends DatabaseSettings {
  isPrepared: boolean;
}

type Operation = (db: Db, ...args: unknown[]) => Promise<unknown>;

/** Returns the function that performs tasks on a connection of its own, which the first of them opens. */
export function performer(settings: PerformerSettings): (task: Task) => Promise<Outcome> {
  let opening: Promise<Engine> | undefined;

  async function perform(task: Task): Promise<unknown> {
    if (task === "close") return (await opening)?.close();
    const engine = await (opening ??= openEngine(settings, settings.isPrepared)).catch((error: unknown) => {
      opening = undefined;
      throw error;
    });
    if (task === "open") return undefined;
    const { lane, name, args } = task;
    const operation = Reflect.get(OPERATIONS[lane], name) as Operation;
    return engine[LANES[lane].access]((db) => operation(db, ...args));
  }

  return (task) =>
    perform(task).then(
      (result) => ({ result }),
      (error: unknown) => {
        if (error instanceof Refusal) return { refusal: error.reason, detail: error.detail };
        if (error instanceof StartError) return { startError: error.message };
        const { message, stack } = error as Error;
        return { fault: Object.assign(new Error(message), { stack }), code: codeOf(error) };
      },
    );
}
