export function requireInteger(property: string, value: number, least: number, most?: number): number {
  if (Number.isSafeInteger(value) && value >= least && value <= (most ?? value)) return value;
  const range = most === undefined ? `from ${least}` : `from ${least} to ${most}`;
  const given = typeof value === "string" ? JSON.stringify(value) : String(value);
  throw new RangeError(`${property} must be a whole number ${range}, not ${given}`);
}

export function requireOneOf<Value extends string>(
  property: string,
  value: Value,
  allowed: readonly Value[],
): Value {
  if (allowed.includes(value)) return value;
  throw new RangeError(`${property} must be one of ${allowed.join(", ")}, not ${JSON.stringify(value)}`);
}

/** An entry of a table of content. Ids come from people, so `constructor` must not find anything. */
export function requireEntry<Entry>(
  property: string,
  id: string,
  table: Readonly<Record<string, Entry>>,
): Entry {
  if (!Object.hasOwn(table, id)) requireOneOf(property, id, Object.keys(table));
  return table[id] as Entry;
}
