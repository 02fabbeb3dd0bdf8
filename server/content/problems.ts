import { distance } from "fastest-levenshtein";
import { BESTIARY } from "../../shared/content/bestiary/index.ts";
import type { LocalisedText } from "../../shared/content/bestiary/types.ts";
import { getOwn } from "../../shared/content/get-own.ts";
import { VALLEY } from "../../shared/content/wilds/valley.ts";

export type JsonPath = readonly PropertyKey[];

export interface ContentProblem {
  severity: "error" | "warning";
  file: string;
  /** Both from 1. Missing when it is about the file as a whole. */
  line?: number;
  column?: number;
  path?: JsonPath;
  /** What is wrong, and the fix. */
  message: string;
}

/** Beyond this, a list of every valid word is no help. */
const LONGEST_LIST = 16;
const LONGEST_QUOTE = 60;

export const isError = ({ severity }: ContentProblem): boolean => severity === "error";

export function quoteValue(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

const normalized = (word: string): string =>
  word
    .slice(0, LONGEST_QUOTE)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^a-z\d]/g, "");

const { species, moves, natures } = BESTIARY;
const NAMED: Readonly<Record<string, { names: LocalisedText }>>[] = [species, moves, natures, VALLEY.places];

/** An author is likely to write the name that the game shows, in either language, in place of the id. */
const spellingsOf = (id: string): string[] => [
  id,
  ...NAMED.flatMap((table) => Object.values<string>({ ...getOwn(table, id)?.names })),
];

/** The nearest valid word, whatever the case and the accents. If even that is far, the choices too. */
export function suggestNearest(typed: string, valid: readonly string[]): string {
  const wanted = normalized(typed);
  const gapTo = (word: string) => {
    const gap = distance(wanted, normalized(word));
    const [short = "", long = ""] = [wanted, normalized(word)].sort((a, b) => a.length - b.length);
    return short.length >= 3 && long.includes(short) ? Math.min(gap, 1.5 + gap / 100) : gap;
  };
  const [nearest] = valid
    .map((word) => ({ word, gap: Math.min(...spellingsOf(word).map(gapTo)) }))
    .sort((a, b) => a.gap - b.gap);
  if (!nearest) return "None is defined.";
  if (nearest.gap <= Math.max(2, wanted.length / 3)) return `Did you mean "${nearest.word}"?`;
  const choices = valid.length <= LONGEST_LIST ? ` The choices are: ${valid.join(", ")}.` : "";
  return `The nearest is "${nearest.word}".${choices}`;
}

const pathText = (path: JsonPath): string =>
  path
    .map((key, index) => (typeof key === "number" ? `[${key}]` : `${index > 0 ? "." : ""}${String(key)}`))
    .join("");

/** On one line, as compilers write it, so that editors can jump to it. A terminal would obey or hide some characters. */
export function formatProblem({ severity, file, line, column, path = [], message }: ContentProblem): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(":");
  return [place, severity, pathText(path), message]
    .filter(Boolean)
    .join(": ")
    .replace(/[\p{Cc}\p{Cf}]/gu, "?");
}
