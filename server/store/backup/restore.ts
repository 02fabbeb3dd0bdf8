import { sql } from "kysely";
import { z } from "zod";
import { StartError } from "../../config/config.ts";
import { errorCodeOf } from "../engine.ts";
import { ensureMigrationsTable, migrateTo } from "../migrate.ts";
import { MIGRATIONS } from "../migrations.ts";
import type { Db } from "../tables.ts";
import { damagedBackupError, decodeValue, truncatedBackupError, type BackupHeader } from "./format.ts";
import { tableSchemasAt, type TableSchema } from "./table-schemas.ts";

/** Of one insert. Both databases take over 32,000 values. */
const BATCH = { values: 5000, bytes: 4_000_000 };
/** A key that is missing or repeated, or a value that does not fit. */
const BAD_DATA = /^(SQLITE_(CONSTRAINT|MISMATCH)|2[23]\w{3}$)/;

const tableLine = z.object({ table: z.string(), columns: z.array(z.string()) });
const lastLine = z.object({ rows: z.int() });

/** Fills one table, some rows at a time. */
class BatchInserter {
  count = 0;
  private rows: unknown[][] = [];
  private bytes = 0;

  constructor(
    private readonly db: Db,
    readonly table: TableSchema,
  ) {}

  async add(values: unknown[]): Promise<void> {
    const { name, columns } = this.table;
    if (values.length !== columns.length) throw damagedBackupError(`a row of ${name} has the wrong length`);
    this.rows.push(columns.map((column, index) => decodeValue(values[index], column)));
    this.count++;
    for (const value of values) if (typeof value === "string") this.bytes += value.length;
    if (this.rows.length * columns.length >= BATCH.values || this.bytes >= BATCH.bytes) await this.flush();
  }

  async flush(): Promise<void> {
    const { rows, table } = this;
    if (rows.length === 0) return;
    [this.rows, this.bytes] = [[], 0];
    const columns = sql.join(table.columns.map(({ name }) => sql.id(name)));
    const values = sql.join(rows.map((row) => sql`(${sql.join(row)})`));
    try {
      await sql`insert into ${sql.id(table.name)} (${columns}) values ${values}`.execute(
        this.db.withoutPlugins(),
      );
    } catch (error) {
      throw BAD_DATA.test(errorCodeOf(error))
        ? damagedBackupError(`the rows of ${table.name} do not fit together`)
        : error;
    }
  }
}

/** Takes the table that a line names out of `left`, with its columns in the line's order. */
function tableNamed(line: unknown, remaining: Map<string, TableSchema>): TableSchema {
  const named = tableLine.safeParse(line).data;
  const table = named && remaining.get(named.table);
  const namesOf = ({ columns }: TableSchema) => columns.map(({ name }) => name);
  if (!table || namesOf(table).sort().join() !== [...named.columns].sort().join())
    throw damagedBackupError("it holds a table that its version does not have");
  remaining.delete(table.name);
  const place = (name: string) => named.columns.indexOf(name);
  return { ...table, columns: [...table.columns].sort((a, b) => place(a.name) - place(b.name)) };
}

async function fill(
  db: Db,
  tables: TableSchema[],
  lines: AsyncIterable<unknown>,
): Promise<Map<string, number>> {
  const remaining = new Map(tables.map((table) => [table.name, table]));
  const inserters: BatchInserter[] = [];
  let total: number | undefined;
  for await (const line of lines) {
    if (total !== undefined) throw damagedBackupError("it goes on past its end");
    const inserter = inserters.at(-1);
    if (inserter && Array.isArray(line)) {
      await inserter.add(line);
      continue;
    }
    await inserter?.flush();
    total = lastLine.safeParse(line).data?.rows;
    if (total === undefined) inserters.push(new BatchInserter(db, tableNamed(line, remaining)));
  }
  if (total === undefined) throw truncatedBackupError();
  if (remaining.size > 0 || total !== inserters.reduce((sum, { count }) => sum + count, 0))
    throw damagedBackupError("a part of it is missing");
  return new Map(inserters.map(({ table, count }) => [table.name, count]));
}

async function clear(db: Db, replace: boolean): Promise<void> {
  const version = await ensureMigrationsTable(db);
  if (version > 0 && !replace && (await db.selectFrom("profiles").select("id").limit(1).executeTakeFirst()))
    throw new StartError("The database holds players already. To erase them and restore, add --replace.");
  for (const { name } of (await tableSchemasAt(version)).reverse()) await db.schema.dropTable(name).execute();
  await db.deleteFrom("migrations").execute();
}

/**
 * Builds the schema that the backup was taken from, fills it and migrates it, as a start would have. Run it in one
 * transaction. Returns the rows of each table.
 */
export async function restoreInto(
  db: Db,
  { schema }: BackupHeader,
  lines: AsyncIterable<unknown>,
  replace: boolean,
) {
  await clear(db, replace);
  await migrateTo(db, schema);
  const counts = await fill(db, await tableSchemasAt(schema), lines);
  await migrateTo(db, MIGRATIONS.length);
  return counts;
}
