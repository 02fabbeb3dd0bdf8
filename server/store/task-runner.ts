import type { RequestRefusal } from "../../shared/protocol/refusals.ts";
import { StartError, type Config } from "../config/config.ts";
import { Refusal } from "../errors.ts";
import { filterNamesBy } from "../names.ts";
import { errorCodeOf, openDatabase, type DatabaseConnection, type DatabaseSettings } from "./engine.ts";
import { QUERY_LANES, type QueryLane } from "./lanes.ts";
import { DATABASE_OPERATIONS } from "./operations.ts";
import type { Db } from "./tables.ts";

export type DatabaseTask = "open" | "close" | { lane: QueryLane; name: string; args: unknown[] };

/** An error loses its class and its own fields on the way out of a thread. */
export type TaskOutcome =
  | { result: unknown }
  | { refusal: RequestRefusal; detail: string | undefined }
  | { startError: string }
  | { failure: Error; code: string };

export interface TaskRunnerSettings extends DatabaseSettings, Pick<Config, "nameFilter"> {
  isPrepared: boolean;
}

type Operation = (db: Db, ...args: unknown[]) => Promise<unknown>;

/** Returns the function that performs tasks on a connection of its own, which the first of them opens. */
export function createTaskRunner(settings: TaskRunnerSettings): (task: DatabaseTask) => Promise<TaskOutcome> {
  filterNamesBy(settings.nameFilter);
  let opening: Promise<DatabaseConnection> | undefined;

  async function perform(task: DatabaseTask): Promise<unknown> {
    if (task === "close") return (await opening)?.close();
    const engine = await (opening ??= openDatabase(settings, settings.isPrepared)).catch((error: unknown) => {
      opening = undefined;
      throw error;
    });
    if (task === "open") return undefined;
    const { lane, name, args } = task;
    const operation = Reflect.get(DATABASE_OPERATIONS[lane], name) as Operation;
    return engine[QUERY_LANES[lane].access]((db) => operation(db, ...args));
  }

  return (task) =>
    perform(task).then(
      (result) => ({ result }),
      (error: unknown) => {
        if (error instanceof Refusal) return { refusal: error.reason, detail: error.detail };
        if (error instanceof StartError) return { startError: error.message };
        const { message, stack } = error as Error;
        return { failure: Object.assign(new Error(message), { stack }), code: errorCodeOf(error) };
      },
    );
}
