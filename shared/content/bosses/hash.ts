import { fingerprint } from "../../replay/file/bytes.ts";
import type { RaidEncounter } from "./types.ts";

const WORDS_AND_LOOKS = new Set(["names", "about", "hint", "jobs", "look"]);

/** Changes when the fight does, but not with its wording, its looks or the order of its keys. */
export function encounterHash(encounter: RaidEncounter): string {
  const rulesOf = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(rulesOf);
    if (typeof value !== "object" || value === null) return value;
    const entries = Object.entries(value).filter(
      ([key]) => value === encounter.mechanics || !WORDS_AND_LOOKS.has(key),
    );
    return entries.sort(([a], [b]) => (a < b ? -1 : 1)).map(([key, each]) => [key, rulesOf(each)]);
  };
  return fingerprint(rulesOf(encounter));
}
