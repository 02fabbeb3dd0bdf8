import { RECORDING_LIMITS } from "../limits.ts";
import { concatBytes } from "./bytes.ts";
import {
  LIST_MARKER,
  OBJECT_MARKER,
  PREDEFINED_TRACK_VALUES,
  TRACK_OPCODES,
  zigzagEncode,
  type Track,
} from "./track-format.ts";

/** What JavaScript allows a whole number of thousandths, with room for an op. Anything beyond is stored as this. */
const MAX_NUMBER = 1e11;

class Column {
  bytes = new Uint8Array(16);
  length = 0;
  /** How many rows the bytes cover. */
  rows = 0;
  thousandths = 0;
  /** Each part's key, last value and column id, side by side: a field that has not changed then touches nothing else. */
  readonly parts: unknown[] = [];
  /** Where each key is in `parts`. */
  places: Map<string, number> | undefined;
  hasNamedParts = false;

  constructor(
    readonly id: number,
    readonly parent: number,
    readonly key: string,
  ) {}

  pushNumber(thousandths: number): number {
    const step = thousandths - this.thousandths;
    this.thousandths = thousandths;
    return step % 1000 === 0
      ? this.push(TRACK_OPCODES.add, zigzagEncode(step / 1000))
      : this.push(TRACK_OPCODES.addThousandths, zigzagEncode(step));
  }

  /** Returns how many bytes that took. */
  push(op: number, amount: number): number {
    if (this.length + 8 > this.bytes.length) {
      const grown = new Uint8Array(2 * this.bytes.length);
      grown.set(this.bytes);
      this.bytes = grown;
    }
    const start = this.length;
    let rest = 4 * amount + op;
    for (; rest >= 128; rest = Math.floor(rest / 128)) this.bytes[this.length++] = 128 + (rest % 128);
    this.bytes[this.length++] = rest;
    return this.length - start;
  }
}

/** A server writes to many tracks by turns. A column that is given many changes at once is fetched from memory once. */
const CHANGES_AT_ONCE = 512;

/** What stands in a column for a value. The parts of an object or a list are in columns of their own. */
const markerOf = (value: unknown): unknown =>
  typeof value !== "object" || value === null ? value : Array.isArray(value) ? LIST_MARKER : OBJECT_MARKER;

/** Packs rows as they come, and knows nothing of their fields. An object in a row must not change once it is added. */
export class TrackWriter {
  rows = 0;

  private size = 0;
  private readonly columns = [new Column(0, 0, "")];
  private readonly words = new Map(PREDEFINED_TRACK_VALUES.map((word, index) => [word, index]));
  private lastRow: unknown;
  /** For each change that is not packed yet: its column's id, its row, and then its thousandths or else its word. */
  private readonly changes = new Float64Array(3 * CHANGES_AT_ONCE);
  private changesEnd = 0;

  get isFull(): boolean {
    return this.size > RECORDING_LIMITS.trackBytes || this.columns.length > RECORDING_LIMITS.trackColumns;
  }

  add(row: unknown): void {
    this.write(0, this.lastRow, row);
    this.lastRow = row;
    this.rows++;
  }

  finish(): Track {
    this.pack();
    const words = [...this.words.keys()].slice(PREDEFINED_TRACK_VALUES.length) as string[];
    const columns = this.columns.map(({ parent, key, length }) => ({ parent, key, length }));
    const bytes = concatBytes(this.columns.map((column) => column.bytes.subarray(0, column.length)));
    return { index: { rows: this.rows, words, columns }, bytes };
  }

  private write(id: number, last: unknown, value: unknown): void {
    const marker = markerOf(value);
    if (marker !== markerOf(last)) this.noteChange(id, marker);
    if (marker === LIST_MARKER) this.writeItems(this.columns[id] as Column, value as unknown[]);
    if (marker === OBJECT_MARKER)
      this.writeFields(this.columns[id] as Column, value as Record<string, unknown>);
  }

  private writeItems(column: Column, items: unknown[]): void {
    const { parts } = column;
    while (parts.length < 3 * items.length) this.addPart(column, String(parts.length / 3));
    for (let at = 0; at < parts.length; at += 3)
      this.writePart(parts, at, at < 3 * items.length ? items[at / 3] : undefined);
  }

  private writeFields(column: Column, fields: Record<string, unknown>): void {
    const { parts } = column;
    if (column.hasNamedParts && this.writeSameFields(parts, fields)) return;
    const keys = Object.keys(fields);
    keys.forEach((key, index) => {
      const at =
        parts[3 * index] === key ? 3 * index : (column.places?.get(key) ?? this.addPart(column, key));
      this.writePart(parts, at, fields[key]);
    });
    if (3 * keys.length < parts.length)
      for (let at = 0; at < parts.length; at += 3)
        if (!((parts[at] as string) in fields)) this.writePart(parts, at, undefined);
  }

  /**
   * Stops, and returns false, unless the keys are the same as ever and in the same order. V8 makes this loop several
   * times faster as long as it has never been given an object with numbers for keys.
   */
  private writeSameFields(parts: unknown[], fields: Record<string, unknown>): boolean {
    let at = 0;
    for (const key in fields) {
      if (at === parts.length || parts[at] !== key) return false;
      if (!Object.is(parts[at + 1], fields[key])) this.writePart(parts, at, fields[key]);
      at += 3;
    }
    return at === parts.length;
  }

  private writePart(parts: unknown[], at: number, value: unknown): void {
    const last = parts[at + 1];
    if (value === last) return;
    parts[at + 1] = value;
    this.write(parts[at + 2] as number, last, value);
  }

  /** Returns its place among the column's parts. */
  private addPart(column: Column, key: string): number {
    const [id, at] = [this.columns.length, column.parts.length];
    this.columns.push(new Column(id, column.id, key));
    column.parts.push(key, undefined, id);
    column.hasNamedParts = Number.isNaN(Number(key));
    (column.places ??= new Map()).set(key, at);
    return at;
  }

  /** For a word, the id's bits are inverted. */
  private noteChange(id: number, value: unknown): void {
    const { changes, words } = this;
    const isNumber = typeof value === "number";
    if (!isNumber && !words.has(value)) words.set(value, words.size);
    changes[this.changesEnd++] = isNumber ? id : ~id;
    changes[this.changesEnd++] = this.rows;
    changes[this.changesEnd++] = isNumber
      ? Math.round(1000 * (Math.abs(value) < MAX_NUMBER ? value : MAX_NUMBER))
      : (words.get(value) ?? 0);
    if (this.changesEnd === changes.length) this.pack();
  }

  private pack(): void {
    const { changes, columns } = this;
    for (let at = 0; at < this.changesEnd; at += 3) {
      const id = changes[at] ?? 0;
      const row = changes[at + 1] ?? 0;
      const amount = changes[at + 2] ?? 0;
      const column = columns[id < 0 ? ~id : id] as Column;
      if (column.rows < row) this.size += column.push(TRACK_OPCODES.wait, row - column.rows);
      column.rows = row + 1;
      this.size += id < 0 ? column.push(TRACK_OPCODES.word, amount) : column.pushNumber(amount);
    }
    this.changesEnd = 0;
  }
}
