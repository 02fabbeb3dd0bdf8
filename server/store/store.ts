import type { Config } from "../config.ts";
import { log } from "../log.ts";
import { Refusal } from "../refusal.ts";
import type { Engine } from "./engine.ts";
import type { Db } from "./tables.ts";

/** An outage fails every request, and would flood the log. */
const WARN_EVERY_MS = 10_000;

/** The way to the database. Work that fails for any reason but a refusal of its own is refused as `storage-down`. */
export class Store {
  private warnedAt = -Infinity;

  constructor(private readonly engine: Engine) {}

  read<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    return work(this.engine.db).catch((error: unknown) => this.refuse(error));
  }

  /** One transaction, which no other overlaps. It is on the disk when this resolves. */
  write<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    return this.engine.write(work).catch((error: unknown) => this.refuse(error));
  }

  close(): Promise<void> {
    return this.engine.close();
  }

  private refuse(error: unknown): never {
    if (error instanceof Refusal) throw error;
    if (performance.now() - this.warnedAt >= WARN_EVERY_MS) {
      this.warnedAt = performance.now();
      // Not the whole error, in which a driver may quote rows.
      log.warn({ cause: error instanceof Error ? error.stack : error }, "the database failed");
    }
    throw new Refusal("storage-down");
  }
}

/** Opens and migrates the database, or throws a `StartError`. Only the driver in use is loaded. */
export async function openStore({
  databaseUrl,
  dataDir,
}: Pick<Config, "databaseUrl" | "dataDir">): Promise<Store> {
  if (databaseUrl) return new Store(await (await import("./postgres.ts")).openPostgres(databaseUrl));
  return new Store(await (await import("./sqlite.ts")).openSqlite(dataDir));
}
