import type { HeroClass } from "../../content/looks.ts";
import { printableName } from "../../text/printable.ts";
import {
  ROSTER_LIMITS,
  THIEF_SKILLS,
  truncateForDisplay,
  type BrawlFighter,
  type ThiefSkill,
} from "../fighter.ts";
import { rowText, unquoteCell, type RosterRow } from "./cells.ts";
import type { ReportProblem } from "./problems.ts";

const CLASS_WORDS = new Map<string, HeroClass>([
  ["guerrier", "warrior"],
  ["guerriere", "warrior"],
  ["warrior", "warrior"],
  ["sorcier", "sorcerer"],
  ["sorciere", "sorcerer"],
  ["sorcerer", "sorcerer"],
  ["voleur", "thief"],
  ["voleuse", "thief"],
  ["thief", "thief"],
]);

/** As a spreadsheet may format it: 1 500, or 12.00. Not 1,500 or 1.000, which are read two ways. */
const WHOLE_NUMBER = /^\+?(\d+|\d{1,3}(?: \d{3})+)(?:[.,]00?)?$/;
/** What people put in a cell to say that it is empty. */
const NO_SKILL = /^([-–—/]|n\/a|null|none|)$/i;
const LEADING_LETTER = /^(\p{L}|"\p{L}?")(?:\s+|$)/u;
const NUMBER = /^[-+]?\d+([.,]\d+)?$/;
const TWO_NUMBERS = /(?:^|\s)[-+]?\d+(?:[.,]\d+)?\s+[-+]?\d+(?:[.,]\d+)?(?!\S)/;

/** Without capitals or accents. */
export const foldCaseAndAccents = (word: string): string =>
  truncateForDisplay(word).normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

export const parseHeroClass = (word = ""): HeroClass | undefined => CLASS_WORDS.get(foldCaseAndAccents(word));

const parseSkill = (word: string): ThiefSkill | undefined =>
  THIEF_SKILLS.find((skill) => skill === word.toUpperCase());

const hasTwoNumbers = (parts: readonly string[]): boolean =>
  parts.some((part, index) => NUMBER.test(part) && NUMBER.test(parts[index + 1] ?? ""));

/**
 * Tells a first fighter with a mistake from a title. A fighter has two numbers side by side, whatever its class
 * is spelt like; or else a class, and a number in the place of its lives or, before a name, of its strength.
 */
export function looksLikeFighterRow(row: RosterRow): boolean {
  const [first, lives = "", strength = "", ...tail] = row.cells;
  const phrases = row.separator === " " ? [rowText(row)] : row.cells;
  if (hasTwoNumbers(row.cells.filter(Boolean)) || phrases.some((phrase) => TWO_NUMBERS.test(phrase)))
    return true;
  return (
    parseHeroClass(first) !== undefined && (/\d/.test(lives) || (/\d/.test(strength) && tail.some(Boolean)))
  );
}

function parseCount(cell: string, what: "lives" | "strength", report: ReportProblem): number | undefined {
  const count = Number(WHOLE_NUMBER.exec(cell)?.[1]?.replaceAll(" ", ""));
  if (count >= 1) return count;
  report(what, cell);
  return undefined;
}

/** What follows the numbers: a lone letter where a skill would stand, if any, and the cells of the name. */
function splitTail({ cells, separator }: RosterRow): { letter: string; parts: string[] } {
  const [first = "", ...others] = cells.slice(3);
  const later = others.filter(Boolean);
  if (later.length > 0) {
    const parts = NO_SKILL.test(first) ? later : [first, ...later];
    const [letter = "", ...rest] = parts;
    return rest.length > 0 && /^\p{L}$/u.test(letter) ? { letter, parts: rest } : { letter: "", parts };
  }
  const [lead = "", letter = ""] = LEADING_LETTER.exec(first) ?? [];
  const name = first.slice(lead.length);
  return { letter: unquoteCell(letter), parts: [separator === " " ? unquoteCell(name) : name] };
}

function parseSkillAndName(row: RosterRow, heroClass: HeroClass | undefined, report: ReportProblem) {
  const { letter, parts } = splitTail(row);
  const skill = parseSkill(letter);
  const isThief = heroClass === "thief";
  const written = parts.join(row.separator === "," ? ", " : " ");
  const name = printableName(isThief ? written : `${letter} ${written}`);
  if (isThief && !skill) report("skill", letter);
  if (!name) report("name");
  else if (parts.length > 1) report("cells-in-name", name);
  if (heroClass && !isThief && skill && written) report("skill-in-name", letter);
  return { name, skill };
}

/** Undefined if the line has mistakes, every one of which is reported. */
export function parseFighter(row: RosterRow, report: ReportProblem): BrawlFighter | undefined {
  const [classWord = "", livesCell = "", strengthCell = ""] = row.cells;
  const heroClass = parseHeroClass(classWord);
  if (!heroClass) report("class", classWord);
  // With no class and no number, it is not a fighter at all: four errors would say no more than one.
  if (!heroClass && !/\d/.test(livesCell + strengthCell)) return undefined;
  if (row.hasOpenQuote) report("open-quote");
  const lives = parseCount(livesCell, "lives", report);
  const strength = parseCount(strengthCell, "strength", report);
  if (strength && strength > ROSTER_LIMITS.strength) report("too-strong", strengthCell);
  // A word in a number's place may be the name itself.
  const isShifted = row.separator === " " && !strength && /^\D/.test(strengthCell) && !row.cells[3];
  if (isShifted) return undefined;
  const { name, skill } = parseSkillAndName(row, heroClass, report);
  if (!heroClass || !lives || !strength || !name) return undefined;
  if (heroClass !== "thief") return { name, class: heroClass, lives, strength };
  return skill && { name, class: heroClass, lives, strength, skill };
}
