import { SEPARATORS, splitRow } from "./cells.ts";
import { foldCaseAndAccents } from "./fighter-row.ts";

const ROLES = ["class", "lives", "strength", "skill", "name"] as const;
export type ColumnRole = (typeof ROLES)[number];

export interface RosterHeader {
  separator: string;
  /** For each column. A name may take several: a first name and a surname. */
  roles: (ColumnRole | undefined)[];
  /** It names the usual columns in their usual order, and so changes nothing. */
  isUsual: boolean;
  /** The headings of the columns that are ignored. */
  others: string[];
  /** The unknown headings that stand in the usual place of a column that is needed. */
  guessed: string[];
  /** A column that is needed, and that nothing stands for. */
  missing: ColumnRole | undefined;
}

/** The usual headings, then those that count only if none of these is there. */
const HEADINGS: Record<ColumnRole, [usual: RegExp, other: RegExp]> = {
  class: [/^(class|classe|classes)$/, /\b(class|classe|type|role|job|metier)\b/],
  lives: [/^(lives|life|vies?|points? de vies?|hp|pv)$/, /\b(lives|life|vies?|hp|pv|health|sante)\b/],
  strength: [/^(strength|forces?)$/, /\b(strength|str|force|power|puissance|attack|attaque)\b/],
  skill: [/^(skills?|talents?|competences?)$/, /\b(skill|talent|competence|aptitude|habilete)\b/],
  name: [
    /^((first|last|given|family|full|sur) ?)?names?$|^(pre)?noms?( de famille| complet)?$|^nom (et )?prenom$/,
    /\b(name|nom|nickname|pseudo|fighter|combattante?|player|joueur|heros?|character|personnage)\b/,
  ],
};
const USUAL_ORDER = /^class,lives,strength(,skill)?(,name)+$/;
/** No heading is looked for past so many characters. */
const LONGEST_HEADER = 4000;

/** Without its punctuation, or a remark in brackets. */
const wordsIn = (heading: string): string =>
  foldCaseAndAccents(heading)
    .replace(/\(.*/, "")
    .replace(/[^a-z]+/g, " ")
    .trim();

const countOf = (roles: RosterHeader["roles"]): number => new Set(roles.filter(Boolean)).size;

function rolesOf(headings: readonly string[]): RosterHeader["roles"] {
  const words = headings.map(wordsIn);
  const roles = words.map((word) => ROLES.find((role) => HEADINGS[role][0].test(word)));
  for (const [at, role] of roles.entries())
    if (role && role !== "name" && roles.indexOf(role) < at) roles[at] = undefined;
  // Or a title that happens to hold such words would pass for a header.
  if (countOf(roles) < 2) return roles;
  for (const role of ROLES.filter((each) => !roles.includes(each))) {
    const at = words.findIndex((word, index) => !roles[index] && HEADINGS[role][1].test(word));
    if (at >= 0) roles[at] = role;
  }
  return roles;
}

/** Gives each column that has no known heading its usual place, if that is free. Returns those places. */
function guess(roles: RosterHeader["roles"], headings: readonly string[]): number[] {
  const start = headings.findIndex(Boolean);
  const usual = { class: [0], lives: [1, 2], strength: [2, 1], name: [4, 3] };
  const places = (["class", "lives", "strength", "name"] as const).flatMap((role) => {
    const at = usual[role].map((place) => start + place).find((place) => headings[place] && !roles[place]);
    if (roles.includes(role) || at === undefined) return [];
    roles[at] = role;
    return [at];
  });
  if (!roles.includes("name")) roles[headings.findLastIndex(Boolean) + 1] = "name";
  return places;
}

function headerAt(separator: string, line: string) {
  const headings = splitRow(separator, line.slice(0, LONGEST_HEADER)).cells;
  const roles = rolesOf(headings);
  if (separator !== " ") return { separator, headings, roles };
  // Typed, a heading may be several words, so the unknown ones are no columns.
  const known = roles.filter(Boolean);
  const isHeader = 2 * known.length >= headings.length && countOf(known) > 1;
  return { separator, headings: headings.filter((_, at) => roles[at]), roles: isHeader ? known : [] };
}

/** Undefined unless the line names a column of names, or several of the others. */
export function parseHeader(line: string): RosterHeader | undefined {
  const { separator, headings, roles } = SEPARATORS.map((each) => headerAt(each, line)).reduce(
    (best, other) => (countOf(other.roles) > countOf(best.roles) ? other : best),
  );
  if (countOf(roles) < 2 && !roles.includes("name")) return undefined;
  const hasNumbers = roles.includes("lives") && roles.includes("strength");
  const guessed = hasNumbers || countOf(roles) > 2 ? guess(roles, headings) : [];
  return {
    ...{ separator, roles },
    isUsual: USUAL_ORDER.test(roles.filter((role, at) => role ?? headings[at]).join()),
    others: headings.filter((heading, at) => heading && !roles[at]),
    guessed: guessed.map((at) => headings[at] ?? ""),
    missing: ROLES.find((role) => role !== "skill" && !roles.includes(role)),
  };
}
