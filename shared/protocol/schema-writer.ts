import { Metadata, type MapSchema } from "@colyseus/schema";

type Fields = Record<string, unknown>;
type KeyOf = (item: never) => number | string;
type SchemaClass = new () => object;
/** Is called on a schema, with a field's new value. */
type Write = (this: object, value: never) => void;

const texts = new WeakMap<object, string>();

/** All the rooms that hold one value share its text. */
function toJson(value: object | null): string {
  if (!value) return "null";
  if (!texts.has(value)) texts.set(value, JSON.stringify(value));
  return texts.get(value) ?? "";
}

/** For a map of plain values. */
const recordWriter =
  (map: Map<string, unknown>): Write =>
  (values: Fields) => {
    for (const key of map.keys()) if (!(key in values)) map.delete(key);
    for (const key in values) if (map.get(key) !== values[key]) map.set(key, values[key]);
  };

/** For a map of schemas, which is given as a list. */
function listWriter(map: MapSchema<object>, Entry: SchemaClass, keyOf: KeyOf): Write {
  let rows: { key: number | string; writer: SchemaWriter }[] = [];
  function matchKeys(items: never[]): void {
    const keys = items.map(keyOf);
    const writers = new Map(rows.map(({ key, writer }) => [key, writer]));
    for (const key of writers.keys()) if (!keys.includes(key)) map.delete(String(key));
    rows = keys.map((key) => {
      let writer = writers.get(key);
      if (!writer) {
        const entry = new Entry();
        map.set(String(key), entry);
        writers.set(key, (writer = new SchemaWriter(entry)));
      }
      return { key, writer };
    });
  }
  return (items: never[]) => {
    if (items.length !== rows.length || items.some((item, at) => keyOf(item) !== rows[at]?.key))
      matchKeys(items);
    items.forEach((item, at) => rows[at]?.writer.write(item));
  };
}

const fieldTypes = new Map<object, Fields>();

function fieldWriter(target: object, name: string, value: unknown, keyOf: KeyOf | undefined): Write {
  const { constructor } = target;
  if (!fieldTypes.has(constructor)) fieldTypes.set(constructor, Metadata.getFields(constructor) as Fields);
  const type = fieldTypes.get(constructor)?.[name] as SchemaClass | { map: SchemaClass } | string;
  const field = (target as Fields)[name] as MapSchema<object>;
  if (typeof type === "object") return keyOf ? listWriter(field, type.map, keyOf) : recordWriter(field);
  if (typeof type === "function") {
    const writer = new SchemaWriter(field);
    return (fields: object) => writer.write(fields);
  }
  if (typeof value === "object") return (json: object) => void ((target as Fields)[name] = toJson(json));
  // An assignment by a computed name would look for this setter each time.
  return (Object.getOwnPropertyDescriptor(Object.getPrototypeOf(target), name) as { set: Write }).set;
}

interface Layout {
  /** The fields that the schema calls otherwise. */
  names?: Partial<Record<string, string>>;
  /** For each list, what its items are under in the schema's map. */
  keys?: Partial<Record<string, KeyOf>>;
}

/**
 * Copies plain data into a schema of the same shape. An object goes into a string field as JSON. A setter costs far
 * more than a comparison, and nine fields in ten are as they were, so it passes over any value that it was given last
 * time. Objects must therefore be replaced and not changed, and nothing else may write those fields.
 */
export class SchemaWriter {
  private last: object | undefined;
  /** For each field, in the order that they come: its key, its last value, and what writes it. */
  private readonly slots: unknown[] = [];

  constructor(
    private readonly target: object,
    private readonly layout?: Layout,
  ) {}

  write(values: object): void {
    if (values === this.last) return;
    this.last = values;
    const { slots, target } = this;
    let at = 0;
    for (const key in values) {
      const value = (values as Fields)[key];
      if (at === slots.length || slots[at] !== key) this.moveSlot(key, value, at);
      if (slots[at + 1] !== value) (slots[at + 2] as Write).call(target, (slots[at + 1] = value) as never);
      at += 3;
    }
  }

  private moveSlot(key: string, value: unknown, to: number): void {
    const { slots, target, layout } = this;
    let from = to;
    while (from < slots.length && slots[from] !== key) from += 3;
    if (from === slots.length)
      slots.push(
        key,
        undefined,
        fieldWriter(target, layout?.names?.[key] ?? key, value, layout?.keys?.[key]),
      );
    if (from > to) slots.splice(to, 0, ...slots.splice(from, 3));
  }
}
