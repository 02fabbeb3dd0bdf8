import { MAX_SIMULATION_SEED } from "../../shared/battle/battle-simulation.ts";
import { MAX_PARTY_SIZE } from "../../shared/battle/state.ts";
import { MAX_LEVEL } from "../../shared/combat/levels.ts";
import { getOwn } from "../../shared/content/get-own.ts";
import { CONTENT_SECTIONS } from "../../shared/content/wilds/schema.ts";
import type { Encounter, WildsContent } from "../../shared/content/wilds/types.ts";
import { encounterFoes, encounterLevel, foeSlotCount } from "../../shared/wilds/encounter.ts";
import {
  DEFAULT_COMPANIONS,
  encounterWinRate,
  lowestSufficientLevel,
  type WinRateOptions,
} from "../../shared/wilds/win-rate.ts";
import type { ContentCatalogue } from "../content/catalogue.ts";
import { loadContentFolder } from "../content/load.ts";
import { quoteValue, suggestNearest } from "../content/problems.ts";
import { requireValidContent } from "../content/read.ts";
import { integerOption, readArguments, usageError } from "./arguments.ts";
import { alignColumns } from "./columns.ts";
import { CONTENT_FLAGS, contentFolderArgument } from "./settings.ts";

const BATTLES = { usual: 30, most: 10_000 };
const TARGET_WIN_RATE = 0.75;

export const CHECK_HELP = `check reads a folder of content, lists every mistake, and plays each encounter that it adds or changes.
map draws the valley, with its coordinates. Without DIR, both take CONTENT_DIR, or else the built-in content.
  --party A,B    check: the hero's companions (${DEFAULT_COMPANIONS.join()}), or "none"
  --level N      check: the party's level (that of the strongest foe)
  --battles N    check: battles for each figure (${BATTLES.usual})
  --seed N       check: the same seed gives the same result (1)`;

function parseCompanions(text: string | undefined, { bestiary }: WildsContent): string[] {
  if (text === undefined) return DEFAULT_COMPANIONS;
  const companions = text === "none" ? [] : text.split(/[\s,]+/).filter(Boolean);
  const unknown = companions.find((id) => !getOwn(bestiary.species, id));
  if (unknown !== undefined) {
    const fix = suggestNearest(unknown, Object.keys(bestiary.species));
    throw usageError(`--party has no species ${quoteValue(unknown)} (${fix})`);
  }
  if (companions.length >= MAX_PARTY_SIZE)
    throw usageError(`--party has room for ${MAX_PARTY_SIZE - 1} beside the hero`);
  return companions;
}

const customIds = (catalogue: ContentCatalogue, section: keyof ContentCatalogue): string[] =>
  [...catalogue[section]].filter(([, { isBuiltIn }]) => !isBuiltIn).map(([id]) => id);

/** Whether the folder has defined an encounter, its trainer, one of its species or one of their moves. */
function isCustomized(
  catalogue: ContentCatalogue,
  content: WildsContent,
  id: string,
  encounter: Encounter,
): boolean {
  const isHosts = (section: keyof ContentCatalogue, each = "") =>
    catalogue[section].get(each)?.isBuiltIn === false;
  const foeIsTouched = encounterFoes(content, encounter).some(({ species, moves }) => {
    const learned = getOwn(content.bestiary.species, species)?.learnset.map(({ move }) => move) ?? [];
    return isHosts("species", species) || [...moves, ...learned].some((move) => isHosts("moves", move));
  });
  return foeIsTouched || isHosts("encounters", id) || isHosts("trainers", encounter.trainer);
}

function winRateCells(content: WildsContent, encounter: Encounter, trial: WinRateOptions): string[] {
  if (encounterFoes(content, encounter).length === 0) return ["does not start: nobody to fight"];
  const { rate, turns } = encounterWinRate(content, encounter, trial);
  const rateAt = (level: number) =>
    level === trial.level ? rate : encounterWinRate(content, encounter, { ...trial, level }).rate;
  const lowest = lowestSufficientLevel((level) => rateAt(level) >= TARGET_WIN_RATE, trial.level);
  return [
    `${encounter.playerSlots} v ${foeSlotCount(encounter)}, ${encounter.trainer === undefined ? "wild" : "trainer"}`,
    String(trial.level),
    `${Math.round(100 * rate)}%`,
    turns.toFixed(1),
    String(lowest ?? "-"),
  ];
}

export function check(args: string[]): void {
  const { values, positionals } = readArguments(args, [
    "party",
    "level",
    "battles",
    "seed",
    ...CONTENT_FLAGS,
  ]);
  const folder = contentFolderArgument(positionals, values);
  const level = integerOption("level", values.level, 1, MAX_LEVEL);
  const battles = integerOption("battles", values.battles, 1, BATTLES.most) ?? BATTLES.usual;
  const seed = integerOption("seed", values.seed, 0, MAX_SIMULATION_SEED) ?? 1;
  const loaded = loadContentFolder(folder);
  const content = requireValidContent(loaded, console.error);
  const companions = parseCompanions(values.party, content);

  console.log("No mistakes.");
  const builtIn = loadContentFolder(undefined).catalogue;
  for (const section of CONTENT_SECTIONS) {
    const isBuiltIn = (id: string) => builtIn[section].has(id);
    const ids = customIds(loaded.catalogue, section).map((id) => (isBuiltIn(id) ? `${id} (overrides)` : id));
    if (ids.length > 0) console.log(`  ${section}: ${ids.join(", ")}`);
  }
  const rows = Object.entries(content.encounters)
    .filter(
      ([id, encounter]) => folder === undefined || isCustomized(loaded.catalogue, content, id, encounter),
    )
    .map(([id, encounter]) => [
      id,
      ...winRateCells(content, encounter, {
        companions,
        level: level ?? encounterLevel(content, encounter),
        battles,
        seed,
      }),
    ]);
  if (rows.length === 0) return;
  const titles = ["encounter", "format", "level", "wins", "turns", `level for ${100 * TARGET_WIN_RATE}%`];
  console.log(`\n${alignColumns([titles, ...rows]).join("\n")}\n`);
  console.log(
    `Party: ${["a hero of each class in turn", ...companions].join(", ")}; rested, all at that level.`,
  );
  console.log(`The normal AI plays it, ${battles} times for each figure, in neutral weather.`);
}
