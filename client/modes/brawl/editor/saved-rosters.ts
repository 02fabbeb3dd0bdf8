import { LANGUAGES } from "../../../../shared/battle/report/translations.ts";
import { ROSTER_LIMITS } from "../../../../shared/brawl/fighter.ts";
import { SAMPLE_ROSTER_NAMES, sampleRosterText } from "../../../../shared/brawl/sample-rosters.ts";

/** A browser stores about five million bytes for the whole game. */
export const SAVED_ROSTER_LIMITS = { rosters: 20, characters: 3 * ROSTER_LIMITS.bytes };

const EXAMPLES = new Set(
  SAMPLE_ROSTER_NAMES.flatMap((name) => LANGUAGES.map((language) => sampleRosterText(name, language))),
);

/** The saved rosters with `text` added, the latest first. An unchanged example is not saved. */
export function withSavedRoster(kept: readonly string[], text: string): string[] {
  if (!text.trim() || EXAMPLES.has(text)) return [...kept];
  let room = SAVED_ROSTER_LIMITS.characters;
  return [...new Set([text, ...kept])]
    .filter((each) => (room -= each.length) >= 0)
    .slice(0, SAVED_ROSTER_LIMITS.rosters);
}

/** Whether one edit has replaced most of a text, as a paste or a key does after Select all. */
export function replacesMostOfText(before: string, after: string): boolean {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  const lost = before.slice(start, before.length - end);
  return lost.length > 8 && 2 * lost.length >= before.length;
}
