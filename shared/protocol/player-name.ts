import { printableName } from "../text/printable.ts";

export const MAX_NAME_LENGTH = 32;

/** A player's name as it will be shown, or undefined if it is blank or too long. */
export function cleanName(typed: string): string | undefined {
  const name = printableName(typed);
  return name && Array.from(name).length <= MAX_NAME_LENGTH ? name : undefined;
}

const INVISIBLE = /[\p{Z}\p{C}\p{Default_Ignorable_Code_Point}\u2800\ufffc]/gu;

/** Equal for two names that a reader would not tell apart. Upper case comes first, so that ß meets SS. */
const comparisonKey = (name: string): string =>
  name.normalize("NFKD").replace(INVISIBLE, "").toUpperCase().toLowerCase().normalize("NFKC");

/** `wanted`, with the lowest number after it that sets it apart, if it needs one. */
export function distinctName(wanted: string, others: readonly string[]): string {
  const taken = new Set(others.map(comparisonKey));
  let name = wanted;
  for (let number = 2; taken.has(comparisonKey(name)); number++) {
    const suffix = ` ${number}`;
    const stem = Array.from(wanted).slice(0, MAX_NAME_LENGTH - suffix.length);
    name = stem.join("").trimEnd() + suffix;
  }
  return name;
}
