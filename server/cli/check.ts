import { LARGEST_SEED } from "../../shared/battle/battle-simulation.ts";
import { MAX_PARTY } from "../../shared/battle/state.ts";
import { MAX_LEVEL } from "../../shared/combat/progress.ts";
import { own } from "../../shared/content/own.ts";
import { SECTIONS } from "../../shared/content/wilds/schema.ts";
import type { Content, Encounter } from "../../shared/content/wilds/types.ts";
import { foeSlotsOf, foesOf, levelOf } from "../../shared/wilds/encounter.ts";
import { lowestLevel, USUAL_COMPANIONS, winRate, type Trial } from "../../shared/wilds/win-rate.ts";
import { soundContent } from "../content/read.ts";
import type { Catalogue } from "../content/catalogue.ts";
import { loadFolder } from "../content/load.ts";
import { quoted, suggestion } from "../content/problems.ts";
import { misuse, readArguments, wholeOption } from "./arguments.ts";
import { columns } from "./columns.ts";
import { CONTENT_FLAGS, folderArgument } from "./settings.ts";

const BATTLES = { usual: 30, most: 10_000 };
const COMFORTABLE_RATE = 0.75;

export const CHECK_HELP = `check reads a folder of content, lists every mistake, and plays each encounter that it adds or changes.
map draws the valley, with its coordinates. Without DIR, both take CONTENT_DIR, or else the built-in content.
  --party A,B    check: the hero's companions (${USUAL_COMPANIONS.join()}), or "none"
  --level N      check: the party's level (that of the strongest foe)
  --battles N    check: battles for each figure (${BATTLES.usual})
  --seed N       check: the same seed gives the same result (1)`;

function companionsFrom(text: string | undefined, { bestiary }: Content): string[] {
  if (text === undefined) return USUAL_COMPANIONS;
  const companions = text === "none" ? [] : text.split(/[\s,]+/).filter(Boolean);
  const unknown = companions.find((id) => !own(bestiary.species, id));
  if (unknown !== undefined) {
    const fix = suggestion(unknown, Object.keys(bestiary.species));
    throw misuse(`--party has no species ${quoted(unknown)} (${fix})`);
  }
  if (companions.length >= MAX_PARTY) throw misuse(`--party has room for ${MAX_PARTY - 1} beside the hero`);
  return companions;
}

const hostsIds = (catalogue: Catalogue, section: keyof Catalogue): string[] =>
  [...catalogue[section]].filter(([, { isBuiltIn }]) => !isBuiltIn).map(([id]) => id);

/** Whether the folder has defined an encounter, its trainer, one of its species or one of their moves. */
function isTouched(catalogue: Catalogue, content: Content, id: string, encounter: Encounter): boolean {
  const isHosts = (section: keyof Catalogue, each = "") => catalogue[section].get(each)?.isBuiltIn === false;
  const foeIsTouched = foesOf(content, encounter).some(({ species, moves }) => {
    const learned = own(content.bestiary.species, species)?.learnset.map(({ move }) => move) ?? [];
    return isHosts("species", species) || [...moves, ...learned].some((move) => isHosts("moves", move));
  });
  return foeIsTouched || isHosts("encounters", id) || isHosts("trainers", encounter.trainer);
}

function figures(content: Content, encounter: Encounter, trial: Trial): string[] {
  if (foesOf(content, encounter).length === 0) return ["does not start: nobody to fight"];
  const { rate, turns } = winRate(content, encounter, trial);
  const rateAt = (level: number) =>
    level === trial.level ? rate : winRate(content, encounter, { ...trial, level }).rate;
  const lowest = lowestLevel((level) => rateAt(level) >= COMFORTABLE_RATE, trial.level);
  return [
    `${encounter.playerSlots} v ${foeSlotsOf(encounter)}, ${encounter.trainer === undefined ? "wild" : "trainer"}`,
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
  const folder = folderArgument(positionals, values);
  const level = wholeOption("level", values.level, 1, MAX_LEVEL);
  const battles = wholeOption("battles", values.battles, 1, BATTLES.most) ?? BATTLES.usual;
  const seed = wholeOption("seed", values.seed, 0, LARGEST_SEED) ?? 1;
  const loaded = loadFolder(folder);
  const content = soundContent(loaded, console.error);
  const companions = companionsFrom(values.party, content);

  console.log("No mistakes.");
  const builtIn = loadFolder(undefined).catalogue;
  for (const section of SECTIONS) {
    const isBuiltIn = (id: string) => builtIn[section].has(id);
    const ids = hostsIds(loaded.catalogue, section).map((id) => (isBuiltIn(id) ? `${id} (overrides)` : id));
    if (ids.length > 0) console.log(`  ${section}: ${ids.join(", ")}`);
  }
  const rows = Object.entries(content.encounters)
    .filter(([id, encounter]) => folder === undefined || isTouched(loaded.catalogue, content, id, encounter))
    .map(([id, encounter]) => [
      id,
      ...figures(content, encounter, {
        companions,
        level: level ?? levelOf(content, encounter),
        battles,
        seed,
      }),
    ]);
  if (rows.length === 0) return;
  const titles = ["encounter", "format", "level", "wins", "turns", `level for ${100 * COMFORTABLE_RATE}%`];
  console.log(`\n${columns([titles, ...rows]).join("\n")}\n`);
  console.log(
    `Party: ${["a hero of each class in turn", ...companions].join(", ")}; rested, all at that level.`,
  );
  console.log(`The normal AI plays it, ${battles} times for each figure, in neutral weather.`);
}
