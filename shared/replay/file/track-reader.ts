import { damagedReplayError } from "../error.ts";
import { TRACK_READ_LIMITS } from "../limits.ts";
import { parseOrRefuse, type ReplaySchema } from "./schema.ts";
import {
  LIST_MARKER,
  OBJECT_MARKER,
  PREDEFINED_TRACK_VALUES,
  TRACK_OPCODES,
  zigzagDecode,
  type Track,
} from "./track-format.ts";

const MAX_VARINT_BYTES = 8;

interface Column {
  schema: ReplaySchema<unknown>;
  path: string[];
  /** The rows on which it changes, and what to. */
  rows: number[];
  values: unknown[];
  children: Map<string, Column>;
  /** What was last read of it and of its children, which holds from one row until just before another. */
  last: unknown;
  from: number;
  until: number;
}

function decodeColumn(
  { schema, path, rows, values }: Column,
  bytes: Uint8Array,
  words: unknown[],
  rowCount: number,
): void {
  const checkedWords = new Set<number>();
  let [row, thousandths] = [0, 0];
  for (let offset = 0; offset < bytes.length;) {
    let token = 0;
    for (let length = 0, scale = 1, byte = 128; byte >= 128; length++, scale *= 128) {
      if (offset === bytes.length || length === MAX_VARINT_BYTES)
        throw damagedReplayError("a number has no end");
      byte = bytes[offset++] ?? 0;
      token += (byte % 128) * scale;
    }
    const [op, amount] = [token % 4, Math.floor(token / 4)];
    if (op === TRACK_OPCODES.wait) {
      row += amount;
      continue;
    }
    if (row >= rowCount) throw damagedReplayError("more rows than it says");
    rows.push(row++);
    if (op !== TRACK_OPCODES.word) {
      thousandths += zigzagDecode(amount) * (op === TRACK_OPCODES.add ? 1000 : 1);
      values.push(parseOrRefuse(schema, thousandths / 1000, path));
      continue;
    }
    if (amount >= words.length) throw damagedReplayError("an unknown word");
    if (!checkedWords.has(amount)) parseOrRefuse(schema, words[amount], path);
    checkedWords.add(amount);
    values.push(words[amount]);
  }
}

/** Only what has changed is read again, or a few bytes could name thousands of columns to read for hours of rows. */
function valueAt(column: Column, row: number): unknown {
  if (row < column.from || row >= column.until) readAt(column, row);
  return column.last;
}

function readAt(column: Column, row: number): void {
  const { rows, values, children } = column;
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((rows[middle] ?? 0) <= row) low = middle + 1;
    else high = middle;
  }
  const value = (column.last = low > 0 ? values[low - 1] : undefined);
  column.from = low > 0 ? (rows[low - 1] ?? 0) : 0;
  column.until = rows[low] ?? Infinity;
  if (value !== OBJECT_MARKER && value !== LIST_MARKER) return;
  const found: Record<string, unknown> = {};
  children.forEach((child, key) => {
    const each = valueAt(child, row);
    if (each !== undefined) found[key] = each;
    column.from = Math.max(column.from, child.from);
    column.until = Math.min(column.until, child.until);
  });
  column.last = value === LIST_MARKER ? Object.values(found) : found;
}

/**
 * Checks every value of a track at once, in a time that goes by its bytes and not by its rows. After that, any row
 * can be had, and none fails. Columns that the schema does not know are skipped.
 */
export function readTrack<Row>({ index, bytes }: Track, schema: ReplaySchema<Row>): (row: number) => Row {
  const words = [...PREDEFINED_TRACK_VALUES, ...index.words];
  const createColumn = (of: ReplaySchema<unknown>, path: string[]): Column => ({
    schema: of,
    path,
    rows: [],
    values: [],
    children: new Map(),
    ...{ last: undefined, from: 0, until: 0 },
  });
  function addChild(parent: Column, key: string): Column | undefined {
    const schemaOfChild = parent.schema.childSchema?.(key);
    if (!schemaOfChild) return undefined;
    if (parent.children.has(key) || parent.path.length > TRACK_READ_LIMITS.depth)
      throw damagedReplayError("its columns make no sense");
    const child = createColumn(schemaOfChild, [...parent.path, key]);
    parent.children.set(key, child);
    return child;
  }

  const root = createColumn(schema, ["row"]);
  const columns: (Column | undefined)[] = [];
  let offset = 0;
  for (const { parent, key, length } of index.columns) {
    const holder = columns[parent];
    const column = columns.length === 0 ? root : holder && addChild(holder, key);
    columns.push(column);
    const own = bytes.subarray(offset, (offset += length));
    if (column) decodeColumn(column, own, words, index.rows);
  }
  return (row) => parseOrRefuse(schema, valueAt(root, row));
}
