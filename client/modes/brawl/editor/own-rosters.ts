import { LANGUAGES } from "../../../../shared/battle/report/words.ts";
import { BUNDLED_NAMES, bundledRoster } from "../../../../shared/brawl/bundled.ts";
import { ROSTER_LIMITS } from "../../../../shared/brawl/fighter.ts";

/** A browser stores about five million bytes for the whole game. */
export const MOST_KEPT = { rosters: 20, characters: 3 * ROSTER_LIMITS.bytes };

const EXAMPLES = new Set(
  BUNDLED_NAMES.flatMap((name) => LANGUAGES.map((language) => bundledRoster(name, language))),
);

/** The kept rosters, the latest first, once `text` is among them. An example that nobody has changed is not kept. */
export function withKept(kept: readonly string[], text: string): string[] {
  if (!text.trim() || EXAMPLES.has(text)) return [...kept];
  let room = MOST_KEPT.characters;
  return [...new Set([text, ...kept])]
    .filter((each) => (room -= each.length) >= 0)
    .slice(0, MOST_KEPT.rosters);
}

/** Whether one edit has done away with most of a text, as a paste or a key does after Select all. */
export function isReplacement(before: string, after: string): boolean {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  const lost = before.slice(start, before.length - end);
  return lost.length > 8 && 2 * lost.length >= before.length;
}
