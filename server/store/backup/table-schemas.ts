import { sql } from "kysely";
import { loadSqlite } from "../engine.ts";
import { migrateTo } from "../migrate.ts";
import type { Db } from "../tables.ts";

export interface ColumnSchema {
  name: string;
  /** As the migration declared it. */
  type: string;
  /** Its place in the primary key, from 1, or else 0. */
  pk: number;
}

export interface TableSchema {
  name: string;
  columns: ColumnSchema[];
}

async function tablesIn(db: Db): Promise<TableSchema[]> {
  const created = sql<{ name: string }>`select name from sqlite_master
    where type = 'table' and name != 'migrations' and name not like 'sqlite%' order by rowid`;
  const tables = new Map<string, TableSchema>();
  const seen = new Set<string>();
  async function add(name: string): Promise<void> {
    if (seen.has(name)) return;
    seen.add(name);
    const parents = sql<{ table: string }>`select "table" from pragma_foreign_key_list(${name})`;
    for (const { table } of (await parents.execute(db)).rows) await add(table);
    const columns = sql<ColumnSchema>`select name, lower(type) as type, pk from pragma_table_info(${name})`;
    tables.set(name, { name, columns: (await columns.execute(db)).rows });
  }
  for (const { name } of (await created.execute(db)).rows) await add(name);
  return [...tables.values()];
}

/**
 * The tables at a version, each after those that it refers to. They are learnt by running the migrations in memory,
 * so a new one cannot be forgotten, and another program's in the same database are left alone.
 */
export async function tableSchemasAt(version: number): Promise<TableSchema[]> {
  const db = (await loadSqlite()).openInMemory();
  try {
    await migrateTo(db, version);
    return await tablesIn(db);
  } finally {
    await db.destroy();
  }
}
