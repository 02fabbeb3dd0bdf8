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
  value: unknown = undefined;
  thousandths = 0;
  children: Column[] = [];
  /** Each part's key and last plain value, side by side: a field that has not changed then touches nothing else. */
  seen: unknown[] = [];
  childrenByKey: Map<string, Column> | undefined;

  constructor(
    readonly id: number,
    readonly parent: number,
    readonly key: string,
    readonly place: number,
  ) {}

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

/**
 * A server writes to many tracks by turns. One that is given several rows at once is fetched from memory once. More
 * rows would wait long enough to reach V8's old generation, whose collection costs more than they save.
 */
const ROWS_AT_ONCE = 4;

/** Packs rows nearly as they come, so a row must not change once it is added. It knows nothing of their fields. */
export class TrackWriter {
  rows = 0;

  private packedRows = 0;
  private readonly waiting: unknown[] = [];
  private size = 0;
  private readonly root = new Column(0, 0, "", 0);
  private readonly columns = [this.root];
  private readonly words = new Map(PREDEFINED_TRACK_VALUES.map((word, index) => [word, index]));

  get isFull(): boolean {
    return this.size > RECORDING_LIMITS.trackBytes || this.columns.length > RECORDING_LIMITS.trackColumns;
  }

  add(row: unknown): void {
    this.rows++;
    if (this.waiting.push(row) >= ROWS_AT_ONCE) this.pack();
  }

  finish(): Track {
    this.pack();
    const words = [...this.words.keys()].slice(PREDEFINED_TRACK_VALUES.length) as string[];
    const columns = this.columns.map(({ parent, key, length }) => ({ parent, key, length }));
    const bytes = concatBytes(this.columns.map((column) => column.bytes.subarray(0, column.length)));
    return { index: { rows: this.rows, words, columns }, bytes };
  }

  private pack(): void {
    for (const row of this.waiting) {
      this.write(this.root, row);
      this.packedRows++;
    }
    this.waiting.length = 0;
  }

  private write(column: Column, value: unknown): void {
    if (typeof value !== "object" || value === null) {
      if (value !== column.value) this.change(column, value);
    } else if (Array.isArray(value)) {
      if (column.value !== LIST_MARKER) this.change(column, LIST_MARKER);
      const { children } = column;
      while (children.length < value.length) this.addChild(column, String(children.length));
      for (let index = 0; index < children.length; index++)
        this.write(children[index] as Column, value[index]);
    } else {
      if (column.value !== OBJECT_MARKER) this.change(column, OBJECT_MARKER);
      this.writeFields(column, value as Record<string, unknown>);
    }
  }

  /** Fields nearly always come in the same order as last time, which spares a search for each. */
  private writeFields(column: Column, fields: Record<string, unknown>): void {
    const { children, seen } = column;
    let written = 0;
    for (const key in fields) {
      const value = fields[key];
      const place = written++;
      if (seen[2 * place] === key && seen[2 * place + 1] === value) continue;
      const next = children[place];
      this.writeChild(
        column,
        next?.key === key ? next : (column.childrenByKey?.get(key) ?? this.addChild(column, key)),
        value,
      );
    }
    if (2 * written < seen.length)
      for (const child of children) if (!(child.key in fields)) this.writeChild(column, child, undefined);
  }

  private writeChild({ seen }: Column, child: Column, value: unknown): void {
    this.write(child, value);
    seen[2 * child.place + 1] = child.value;
  }

  private addChild(column: Column, key: string): Column {
    const child = new Column(this.columns.length, column.id, key, column.children.length);
    this.columns.push(child);
    column.children.push(child);
    column.seen.push(key, undefined);
    (column.childrenByKey ??= new Map()).set(key, child);
    return child;
  }

  private change(column: Column, value: unknown): void {
    if (column.rows < this.packedRows)
      this.size += column.push(TRACK_OPCODES.wait, this.packedRows - column.rows);
    column.rows = this.packedRows + 1;
    column.value = value;
    if (typeof value !== "number") {
      if (!this.words.has(value)) this.words.set(value, this.words.size);
      this.size += column.push(TRACK_OPCODES.word, this.words.get(value) ?? 0);
      return;
    }
    const thousandths = Math.round(1000 * (Math.abs(value) < MAX_NUMBER ? value : MAX_NUMBER));
    const step = thousandths - column.thousandths;
    column.thousandths = thousandths;
    this.size +=
      step % 1000 === 0
        ? column.push(TRACK_OPCODES.add, zigzagEncode(step / 1000))
        : column.push(TRACK_OPCODES.addThousandths, zigzagEncode(step));
  }
}
