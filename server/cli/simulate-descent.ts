import { ENCOUNTERS } from "../../shared/content/bosses/index.ts";
import { SIMULATED_RUNS } from "../../shared/descent/rules.ts";
import { simulateBotRuns } from "../../shared/descent/simulate.ts";
import { rungOf, withIdsIn } from "../../shared/descent/state.ts";
import { BALANCE_BOTS } from "../../shared/raid/bots/skill.ts";
import { formatDuration } from "../../shared/text/duration.ts";
import { loadContentFolder } from "../content/load.ts";
import { suggestNearest } from "../content/problems.ts";
import { requireValidContent } from "../content/read.ts";
import { usageError } from "./arguments.ts";
import { alignColumns } from "./columns.ts";
import { resolveContentFolder } from "./settings.ts";
import type { RaidFlags } from "./simulate-raid.ts";

export interface DescentFlags extends RaidFlags {
  runs?: number;
  handicaps?: string;
}

export function simulateDescent(flags: DescentFlags): void {
  const {
    heroes = 4,
    bots = "team",
    runs = SIMULATED_RUNS.usual,
    seed = 1,
    contentDir,
    settingsFile,
  } = flags;
  const loaded = loadContentFolder(resolveContentFolder(undefined, { contentDir, settingsFile }));
  requireValidContent(loaded, console.error);
  const { descent } = loaded;
  const known = descent.handicaps.map(({ id }) => id);
  const taken = [...new Set(flags.handicaps?.split(",").map((id) => id.trim()))].filter(Boolean);
  const unknown = taken.find((id) => !known.includes(id));
  if (unknown)
    throw usageError(`There is no handicap ${JSON.stringify(unknown)}. ${suggestNearest(unknown, known)}`);

  const installed = [...Object.values(ENCOUNTERS), ...loaded.bosses.values()];
  const result = simulateBotRuns(
    { ...descent, installed, taken, heroes, botSkill: BALANCE_BOTS[bots], seed },
    runs,
  );
  const rung = rungOf(withIdsIn(descent.handicaps, taken));
  if (flags.json)
    return console.log(JSON.stringify({ heroes, bots, seed, handicaps: taken, rung, ...result }, null, 2));

  const { wins, medianSeconds, wipes } = result;
  const time = medianSeconds === null ? "" : `, in a median of ${formatDuration(medianSeconds)}`;
  console.log(`The Descent, rung ${rung}, party of ${heroes} (${bots}): won ${wins} of ${runs}${time}.\n`);
  const rows = wipes.map((count, depth) => [String(depth + 1), String(count)]);
  console.log(alignColumns([["Floor", "wipes"], ...rows]).join("\n"));
}
