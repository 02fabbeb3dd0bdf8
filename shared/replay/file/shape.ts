import { damagedReplayError, ReplayError } from "../error.ts";

/**
 * Turns what a file holds into a value that is safe to draw. What is missing gets a default, so that an old file
 * opens; what is unknown is left out, so that a newer one does; anything else that is wrong is refused.
 */
export interface Shape<Value> {
  read(found: unknown): Value;
  /** The shape of what it holds under `key`, if it knows that key. A track is checked through this, column by column. */
  part?(key: string): Shape<unknown> | undefined;
}

/** A shape for every field, so that the compiler asks for one when a field is added. */
export type Fields<Value> = { [Key in keyof Required<Value>]: Shape<Value[Key]> };

/** Names the field in which a fault was found. */
export function inField<Value>(key: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof ReplayError ? damagedReplayError(`${key}: ${error.detail ?? ""}`) : error;
  }
}

function leaf<Value>(expected: string, fits: (found: unknown) => boolean, fallback: Value): Shape<Value> {
  return {
    read(found) {
      if (found === undefined) return fallback;
      if (fits(found)) return found as Value;
      throw damagedReplayError(`not ${expected}`);
    },
  };
}

const isWithin = (found: unknown, least: number, most: number) =>
  typeof found === "number" && found >= least && found <= most;

export const number = (least: number, most: number, fallback = Math.max(least, 0)): Shape<number> =>
  leaf(`a number from ${least} to ${most}`, (found) => isWithin(found, least, most), fallback);

export const whole = (least: number, most: number, fallback = Math.max(least, 0)): Shape<number> =>
  leaf(
    `a whole number from ${least} to ${most}`,
    (found) => Number.isInteger(found) && isWithin(found, least, most),
    fallback,
  );

export const flag = leaf("true or false", (found) => typeof found === "boolean", false);
export const count = whole(0, 0xffffffff);

export const text = (pattern: RegExp, fallback = ""): Shape<string> =>
  leaf("the text expected", (found) => typeof found === "string" && pattern.test(found), fallback);

/** Unless another is given, the first is the default. */
export const oneOf = <const Value>(values: readonly Value[], fallback = values[0] as Value): Shape<Value> =>
  leaf(`one of ${values.join(", ")}`, (found) => values.includes(found as Value), fallback);

/** For a union that has no list: the compiler checks that the table has all of its members. */
export const keyOf = <Key extends string>(table: Readonly<Record<Key, unknown>>): Shape<Key> =>
  oneOf(Object.keys(table) as Key[]);

export const optional = <Value>(shape: Shape<Value>): Shape<Value | undefined> => ({
  ...shape,
  read: (found) => (found === undefined || found === null ? undefined : shape.read(found)),
});

export function asObject(found: unknown = {}): Record<string, unknown> {
  if (typeof found !== "object" || found === null || Array.isArray(found))
    throw damagedReplayError("not an object");
  return found as Record<string, unknown>;
}

export function object<Value>(fields: Fields<Value>): Shape<Value> {
  const shapes = new Map(Object.entries<Shape<unknown>>(fields));
  return {
    part: (key) => shapes.get(key),
    read(found) {
      const source = asObject(found);
      const value: Record<string, unknown> = {};
      for (const [key, shape] of shapes) value[key] = inField(key, () => shape.read(source[key]));
      return value as Value;
    },
  };
}

export function list<Item>(item: Shape<Item>, most: number): Shape<Item[]> {
  const tooLong = () => damagedReplayError(`not a list of ${most} at most`);
  return {
    part(key) {
      if (/^(0|[1-9]\d*)$/.test(key) && Number(key) < most) return item;
      throw tooLong();
    },
    read(found = []) {
      if (!Array.isArray(found) || found.length > most) throw tooLong();
      return found.map((each) => item.read(each));
    },
  };
}

/** One for each side. Not for a track. */
export const pair = <Item>(item: Shape<Item>): Shape<[Item, Item]> => ({
  read(found) {
    const [first, second] = list(item, 2).read(found);
    if (first === undefined || second === undefined) throw damagedReplayError("not a pair");
    return [first, second];
  },
});

/** An object whose keys are data. None can be a name that every object already has. */
export function table<Item>(keys: RegExp, item: Shape<Item>): Shape<Record<string, Item>> {
  function part(key: string): Shape<Item> {
    if (keys.test(key) && !(key in Object.prototype)) return item;
    throw damagedReplayError("a key that makes no sense");
  }
  return {
    part,
    read: (found) =>
      Object.fromEntries(Object.entries(asObject(found)).map(([key, each]) => [key, part(key).read(each)])),
  };
}

type OfType<Union, Type> = Union extends { type: infer Own } ? (Type extends Own ? Union : never) : never;

/** A union, told apart by `type`. Not for a track. */
export function byType<Union extends { type: string }>(types: {
  [Type in Union["type"]]: Fields<Omit<OfType<Union, Type>, "type">>;
}): Shape<Union> {
  const shapes = new Map<unknown, Shape<object>>(
    Object.entries<Fields<object>>(types).map(([type, fields]) => [type, object(fields)]),
  );
  return {
    read(found) {
      const { type } = asObject(found);
      const shape = shapes.get(type);
      if (!shape) throw damagedReplayError("an unknown type");
      return { type, ...shape.read(found) } as Union;
    },
  };
}

/** Left as it is, to be read later or not at all. */
export const anything: Shape<unknown> = { read: (found) => found };
