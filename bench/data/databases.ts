import { randomUUID } from "node:crypto";
import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { startChild } from "../load/child-process.ts";
import type { DatabaseConfig } from "./seed.ts";
import type { SeederCalls } from "./seeder.ts";

/** In a process of its own, so that two can run at once, and leave no garbage to what is measured. */
async function seed(database: DatabaseConfig, scale: number): Promise<void> {
  const seeder = await startChild<SeederCalls>(new URL("seeder.ts", import.meta.url));
  await seeder.call("seed", database, scale);
  await seeder.stop();
}

/** Makes seeded databases of one kind, and removes them all. */
export interface SeededDatabases {
  seeded(scale: number): Promise<DatabaseConfig>;
  remove(): Promise<void>;
}

export function sqliteFiles(): SeededDatabases {
  const folder = mkdtempSync(join(tmpdir(), "downworld-bench-"));
  return {
    async seeded(scale) {
      const database = { dataDir: join(folder, randomUUID()), databaseUrl: undefined };
      await seed(database, scale);
      return database;
    },
    remove: () => rm(folder, { recursive: true }),
  };
}

type StartPostgres = (run: { provide(key: string, url: string): void }) => Promise<() => Promise<void>>;

async function run(url: string, statement: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** On the tests' throwaway server, which needs PostgreSQL's programs. */
export async function postgresDatabases(): Promise<SeededDatabases> {
  const support = new URL("../../test/cluster/support/postgres.ts", import.meta.url);
  const { default: start } = (await import(support.href)) as { default: StartPostgres };
  let serverUrl = "";
  const remove = await start({ provide: (_key, url) => (serverUrl = url) });
  return {
    async seeded(scale) {
      const name = `bench_${randomUUID().replaceAll("-", "")}`;
      await run(serverUrl, `create database ${name}`);
      const database = { dataDir: undefined, databaseUrl: new URL(name, serverUrl).href };
      await seed(database, scale);
      // As autovacuum would have, on a server that took months to get there.
      await run(database.databaseUrl, "vacuum analyze");
      return database;
    },
    remove,
  };
}
