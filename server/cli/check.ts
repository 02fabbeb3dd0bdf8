import { existsSync } from "node:fs";
import { MAX_PARTY_SIZE } from "../../shared/battle/state.ts";
import { isBuiltInBoss } from "../../shared/content/bosses/index.ts";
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
import { usageError } from "./arguments.ts";
import { reportProof, reportWinRates } from "./check-boss.ts";
import { alignColumns } from "./columns.ts";
import { resolveContentFolder, type FlagValues } from "./settings.ts";
import { findBoss } from "./find-boss.ts";

const TARGET_WIN_RATE = 0.75;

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
  const isCustom = (section: keyof ContentCatalogue, each = "") =>
    catalogue[section].get(each)?.isBuiltIn === false;
  const hasCustomFoe = encounterFoes(content, encounter).some(({ species, moves }) => {
    const learned = getOwn(content.bestiary.species, species)?.learnset.map(({ move }) => move) ?? [];
    return isCustom("species", species) || [...moves, ...learned].some((move) => isCustom("moves", move));
  });
  return hasCustomFoe || isCustom("encounters", id) || isCustom("trainers", encounter.trainer);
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

type CheckFlags = FlagValues & { level?: number; battles: number; fights: number; seed: number };

function listAdditions(catalogue: ContentCatalogue): void {
  const builtIn = loadContentFolder(undefined).catalogue;
  for (const section of CONTENT_SECTIONS) {
    const isBuiltIn = (id: string) => builtIn[section].has(id);
    const ids = customIds(catalogue, section).map((id) => (isBuiltIn(id) ? `${id} (overrides)` : id));
    if (ids.length > 0) console.log(`  ${section}: ${ids.join(", ")}`);
  }
}

function reportEncounters(
  content: WildsContent,
  isListed: (id: string, encounter: Encounter) => boolean,
  companions: string[],
  { level, battles, seed }: CheckFlags,
): void {
  const rows = Object.entries(content.encounters)
    .filter(([id, encounter]) => isListed(id, encounter))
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

export function check(target: string | undefined, flags: CheckFlags): void {
  const isBossId = target !== undefined && !existsSync(target) && isBuiltInBoss(target.toLowerCase());
  const boss = flags.boss ?? (isBossId ? target : undefined);
  const folder = isBossId ? undefined : resolveContentFolder(target, flags);
  const loaded = loadContentFolder(folder, { acceptsFile: target !== undefined });
  const { catalogue } = loaded;
  const content = requireValidContent(loaded, console.error);
  const companions = parseCompanions(flags.party, content);
  const bosses = boss === undefined ? [...loaded.bosses.values()] : [findBoss(boss, () => loaded.bosses)];

  console.log("No mistakes.");
  listAdditions(catalogue);
  // Every proof comes before any win rate, which takes longer. An unfair boss's would say little.
  const fair = bosses.filter((each) => reportProof(each, catalogue.bosses.get(each.id)?.document));
  if (fair.length < bosses.length) process.exitCode = 2;
  if (flags.fights > 0) for (const each of fair) reportWinRates(each, flags.fights, flags.seed);
  if (boss !== undefined) return;
  const isListed = (id: string, encounter: Encounter) =>
    folder === undefined || isCustomized(catalogue, content, id, encounter);
  reportEncounters(content, isListed, companions, flags);
}
