import { sql } from "kysely";
import { readSchemaVersion } from "../migrate.ts";
import { isoTimestamp, type Db } from "../tables.ts";
import { BACKUP_FORMAT, encodeValue } from "./format.ts";
import { tableSchemasAt, type TableSchema } from "./table-schemas.ts";

/** A replay may have 8 MB. */
const PAGE_ROWS = { plain: 1000, withBytes: 8 };

type Row = Record<string, unknown>;

/** By primary key, which needs no cursor and costs the same on the last page as on the first. */
async function* pagesOf(db: Db, { name, columns }: TableSchema): AsyncGenerator<Row[]> {
  const key = columns.filter(({ pk }) => pk > 0).sort((a, b) => a.pk - b.pk);
  if (key.length === 0) throw new Error(`The table ${name} needs a primary key.`);
  const order = sql.join(key.map((column) => sql.id(column.name)));
  const limit = columns.some(({ type }) => type === "bytea") ? PAGE_ROWS.withBytes : PAGE_ROWS.plain;
  for (let where = sql``; ;) {
    const page = sql<Row>`select * from ${sql.id(name)} ${where} order by ${order} limit ${sql.lit(limit)}`;
    const { rows } = await page.execute(db.withoutPlugins());
    const last = rows.at(-1);
    if (!last) return;
    yield rows;
    where = sql`where (${order}) > (${sql.join(key.map((column) => last[column.name]))})`;
  }
}

/** The text of a backup, at the database's own version. `counts` is filled with the rows of each table. */
export async function* backupText(snapshot: Db, counts: Map<string, number>): AsyncGenerator<string> {
  const line = (value: unknown) => `${JSON.stringify(value)}\n`;
  const schema = await readSchemaVersion(snapshot);
  yield line({ ...BACKUP_FORMAT, schema, takenAt: isoTimestamp() });
  let rows = 0;
  for (const table of await tableSchemasAt(schema)) {
    const { name, columns } = table;
    yield line({ table: name, columns: columns.map((column) => column.name) });
    for await (const page of pagesOf(snapshot, table)) {
      yield page.map((row) => line(columns.map((column) => encodeValue(row[column.name], column)))).join("");
      counts.set(name, (counts.get(name) ?? 0) + page.length);
      rows += page.length;
    }
  }
  yield line({ rows });
}
