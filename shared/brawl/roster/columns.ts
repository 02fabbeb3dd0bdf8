import { parseRow, SEPARATORS, splitRow, unquoteCell, type RosterRow } from "./cells.ts";
import { parseHeroClass } from "./fighter-row.ts";
import type { ColumnRole, RosterHeader } from "./header.ts";

type Roles = RosterHeader["roles"];

const isLetter = (cell: string): boolean => /^\p{L}$/u.test(cell);

/** The cells of the name. If it comes last, those past the header's are its own. */
export const nameCells = ({ cells }: RosterRow, roles: Roles): string[] =>
  cells.filter((cell, at) => cell && roles[Math.min(at, roles.length - 1)] === "name");

function fromCells(row: RosterRow, roles: Roles): RosterRow {
  const cell = (role: ColumnRole) => row.cells[roles.indexOf(role)] ?? "";
  const parts = nameCells(row, roles);
  const name = roles.indexOf("name") === roles.lastIndexOf("name") ? parts : [parts.join(" ")];
  // Under a heading that is not known, a thief's skill is still found in its usual place.
  const next = roles.indexOf("strength") + 1;
  const spare = parseHeroClass(cell("class")) === "thief" && !roles[next] ? (row.cells[next] ?? "") : "";
  const skill = roles.includes("skill") ? [cell("skill")] : [spare].filter(isLetter);
  return { ...row, cells: [cell("class"), cell("lives"), cell("strength"), ...skill, ...name] };
}

/** Each column takes a word, and the name all that is left. Only a thief's line need have a skill. */
function fromWords(row: RosterRow, roles: Roles): RosterRow {
  const named = roles.filter((role, at) => role && roles.indexOf(role) === at);
  function fit(order: Roles) {
    const words = [...row.cells];
    const name = words.splice(order.indexOf("name"), Math.max(0, words.length - order.length + 1)).join(" ");
    const others: Roles = order.filter((role) => role !== "name");
    const cell = (role: ColumnRole) => unquoteCell(words[others.indexOf(role)] ?? "");
    return { cells: [cell("class"), cell("lives"), cell("strength")], skill: cell("skill"), name };
  }
  const { cells, skill, name } = fit(named);
  if (name && (parseHeroClass(cells[0]) === "thief" ? isLetter(skill) : /^([-–—]|n\/a)$/i.test(skill)))
    return { ...row, cells: [...cells, skill, unquoteCell(name)] };
  const bare = fit(named.filter((role) => role !== "skill"));
  return { ...row, cells: [...bare.cells, bare.name] };
}

const hasClass = ({ cells }: RosterRow): boolean => parseHeroClass(cells[0]) !== undefined;
const hasNumbers = ({ cells }: RosterRow): boolean => cells.slice(1, 3).every((cell) => /^\+?\d/.test(cell));

/**
 * A line's cells, from the header's order to the usual one. The line may have a separator of its own. Undefined if it
 * is not laid out as the header says: a title, the final 0, or a fighter in the usual order.
 */
export function parseRowWithHeader(
  { separator, roles, isUsual }: RosterHeader,
  line: string,
): RosterRow | undefined {
  const usual = parseRow(line);
  if (isUsual && hasClass(usual)) return undefined;
  const rows = [...new Set([separator, ...SEPARATORS])]
    .filter((each) => line.includes(each) || (each === " " && line.includes("\t")))
    .map((each) => (each === " " ? fromWords : fromCells)(splitRow(each, line), roles));
  const valid = rows.find((row) => hasClass(row) && hasNumbers(row));
  if (valid) return valid;
  if (hasClass(usual) && hasNumbers(usual)) return undefined;
  return rows.find(hasClass) ?? rows.find(hasNumbers);
}
