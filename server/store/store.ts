import type { Config } from "../config.ts";
import { log } from "../log.ts";
import { Refusal } from "../refusal.ts";
import type { Engine } from "./engine.ts";
import type { Db } from "./tables.ts";

/** An outage fails every request, and would flood the log. */
const WARN_EVERY_MS = 10_000;
/** A failure that nothing has tried again for this long says nothing about the present. */
const FAILURE_LASTS_MS = 10_000;

/** The way to the database. Work that fails for any reason but a refusal of its own is refused as `storage-down`. */
export class Store {
  private warnedAt = -Infinity;
  /** Apart, since a full disk or a locked file can still be read. */
  private readonly failedAt = { read: -Infinity, write: -Infinity };

  constructor(private readonly engine: Engine) {}

  /** By the latest work. A server's poll for notices keeps this fresh. */
  get isUp(): boolean {
    return performance.now() - Math.max(this.failedAt.read, this.failedAt.write) > FAILURE_LASTS_MS;
  }

  read<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    return this.watch("read", work(this.engine.db));
  }

  /** One transaction, which no other overlaps. It is on the disk when this resolves. */
  write<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    return this.watch("write", this.engine.write(work));
  }

  close(): Promise<void> {
    return this.engine.close();
  }

  private async watch<Result>(kind: "read" | "write", work: Promise<Result>): Promise<Result> {
    try {
      const result = await work;
      this.failedAt[kind] = -Infinity;
      return result;
    } catch (error) {
      if (error instanceof Refusal) throw error;
      this.failedAt[kind] = performance.now();
      return this.refuse(error);
    }
  }

  private refuse(error: unknown): never {
    if (performance.now() - this.warnedAt >= WARN_EVERY_MS) {
      this.warnedAt = performance.now();
      log.warn({ err: error }, "the database failed");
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
