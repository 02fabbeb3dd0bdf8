import { $changes, $values, Metadata, type MapSchema, type Schema } from "@colyseus/schema";

type Fields = Record<string, unknown>;
type KeyOf = (item: never) => number | string;
type SchemaClass = new () => Schema;
type Write = (value: never) => void;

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
function listWriter(map: MapSchema<Schema>, Entry: SchemaClass, keyOf: KeyOf): Write {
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

/** For a field that is given an object. */
function objectWriter(target: Schema, name: string, keyOf: KeyOf | undefined): Write {
  const type = (Metadata.getFields(target.constructor) as Fields)[name] as
    SchemaClass | { map: SchemaClass } | string;
  const fields = target as unknown as Fields;
  if (typeof type === "string") return (json: object) => void (fields[name] = toJson(json));
  if (typeof type === "function") {
    const writer = new SchemaWriter(fields[name] as Schema);
    return (values: object) => writer.write(values);
  }
  const map = fields[name] as MapSchema<Schema>;
  return keyOf ? listWriter(map, type.map, keyOf) : recordWriter(map);
}

interface Layout {
  /** The fields that the schema calls otherwise. */
  names?: Partial<Record<string, string>>;
  /** For each list, what its items are under in the schema's map. */
  keys?: Partial<Record<string, KeyOf>>;
}

/** For one class of schema: the keys in the order that they last came, and each one's field. */
interface FieldOrder {
  keys: string[];
  indexes: number[];
}

const fieldOrders = new Map<object, FieldOrder>();

/**
 * Copies plain data into a schema of the same shape. An object goes into a string field as JSON. Nine fields in ten
 * are as they were, and a setter costs far more than a comparison, so it works on the schema's own array of values.
 * It passes over an object that it was given last time, so objects must be replaced and not changed.
 */
export class SchemaWriter {
  private last: object | undefined;
  private readonly values: unknown[];
  private readonly changes: { change(index: number): void };
  private readonly order: FieldOrder;
  /** By field. */
  private readonly objects: ({ last: unknown; write: Write } | undefined)[] = [];

  constructor(
    private readonly target: Schema,
    private readonly layout?: Layout,
  ) {
    this.values = target[$values];
    this.changes = (target as unknown as Record<typeof $changes, SchemaWriter["changes"]>)[$changes];
    this.order = fieldOrders.get(target.constructor) ?? { keys: [], indexes: [] };
    fieldOrders.set(target.constructor, this.order);
  }

  write(data: object): void {
    if (data === this.last) return;
    this.last = data;
    const { values, order } = this;
    let at = 0;
    for (const key in data) {
      const value = (data as Fields)[key];
      if (at === order.keys.length || order.keys[at] !== key) this.placeKey(key, at);
      const index = order.indexes[at++] as number;
      if (Object.is(values[index], value)) continue;
      if (typeof value === "object") this.writeObject(key, index, value);
      else {
        values[index] = value;
        this.changes.change(index);
      }
    }
  }

  private nameOf(key: string): string {
    return this.layout?.names?.[key] ?? key;
  }

  private placeKey(key: string, at: number): void {
    const index = Object.keys(Metadata.getFields(this.target.constructor) as Fields).indexOf(
      this.nameOf(key),
    );
    if (index < 0) throw new TypeError(`The schema has no field for ${key}.`);
    this.order.keys[at] = key;
    this.order.indexes[at] = index;
  }

  private writeObject(key: string, index: number, value: unknown): void {
    const field = (this.objects[index] ??= {
      last: undefined,
      write: objectWriter(this.target, this.nameOf(key), this.layout?.keys?.[key]),
    });
    if (field.last !== value) field.write((field.last = value) as never);
  }
}
