const NUMBERS = [0, -0, -1, 1, 2, 7, 0.5, 256, 2 ** 31, 2 ** 53 - 1, -(2 ** 53 - 1), 1e308, NaN, Infinity];
export const ODD_TEXTS = [
  ...["", " ", "*", "0", "-1", "__proto__", "constructor", "toString", "length", "hero", "a".repeat(150)],
  ...["\u0000", "\ud800", "\u202e🧊", "'); drop table profiles; --", "<img src=x>", "../../x", "%s%n", "$1?"],
];
const ODDITIES = [
  ...[null, undefined, true, false, [], {}, [[]], [null], Array(60).fill(0)],
  ...[{ toString: 1, valueOf: 1 }, { length: 2 ** 32 }, JSON.parse('{"__proto__":{"admin":true}}')],
  JSON.parse(`${"[".repeat(80)}${"]".repeat(80)}`),
];

/** A copy of a valid value, with one thing wrong at some depth. `texts` may stand in for any text in it. */
export function mutateValue(random, value, texts = ODD_TEXTS) {
  const junk = () => random.pick(random.pick([NUMBERS, texts, ODDITIES]));
  // Of the right type, to get past the schema and try the rules behind it.
  if (typeof value === "number" && random.chance(60)) return random.pick(NUMBERS);
  if (typeof value === "string" && random.chance(60)) return random.pick(texts);
  if (typeof value !== "object" || value === null || random.chance(10)) return junk();

  const entries = Object.entries(value);
  const at = random.below(entries.length);
  const [key, inner] = entries[at] ?? [];
  const kind =
    key === undefined ? "add" : random.pick(["change", "change", "change", "drop", "add", "repeat"]);
  if (kind === "change") entries[at] = [key, mutateValue(random, inner, texts)];
  else if (kind === "drop") entries.splice(at, 1);
  else entries.push([random.pick(texts), kind === "add" ? junk() : inner]);
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

export const randomBytes = (random, most) =>
  Buffer.from(Array.from({ length: random.below(most) }, () => random.below(256)));

/** Valid bytes, cut short, lengthened, or with a few of them changed. */
export function corruptBytes(random, valid) {
  const bytes = Buffer.from(valid);
  if (random.chance(25)) return bytes.subarray(0, random.below(bytes.length));
  if (random.chance(25)) return Buffer.concat([bytes, randomBytes(random, random.pick([20, 20, 3000]))]);
  for (let left = 1 + random.below(3); left > 0; left--)
    bytes[random.below(bytes.length)] = random.below(256);
  return bytes;
}
