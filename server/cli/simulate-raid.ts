import { RANKING_FIGHTS } from "../../shared/battle/battle-simulation.ts";
import type { DifficultyName } from "../../shared/content/difficulties.ts";
import { DEFAULT_BOSS } from "../../shared/protocol/profile.ts";
import { BALANCE_BOTS, type BalanceBotName } from "../../shared/raid/bots/skill.ts";
import { simulateBotRaids } from "../../shared/raid/simulate.ts";
import { alignColumns } from "./columns.ts";
import { loadContentFolder } from "../content/load.ts";
import { requireValidContent } from "../content/read.ts";
import { findBoss } from "./find-boss.ts";
import { resolveContentFolder } from "./settings.ts";

export interface RaidFlags {
  boss?: string;
  difficulty?: DifficultyName;
  heroes?: number;
  bots?: BalanceBotName;
  fights?: number;
  seed?: number;
  json?: boolean;
  contentDir?: string;
  settingsFile?: string;
}

export function simulateRaid(flags: RaidFlags): void {
  const {
    boss = DEFAULT_BOSS,
    difficulty = "normal",
    heroes = 4,
    bots = "team",
    fights = RANKING_FIGHTS.usual,
    seed = 1,
    contentDir,
    settingsFile,
  } = flags;
  const encounter = findBoss(boss, () => {
    const loaded = loadContentFolder(resolveContentFolder(undefined, { contentDir, settingsFile }));
    requireValidContent(loaded, console.error);
    return loaded.bosses;
  });
  const result = simulateBotRaids(
    { encounter, difficulty, heroes, botSkill: BALANCE_BOTS[bots], seed },
    fights,
  );
  if (flags.json)
    return console.log(
      JSON.stringify({ boss: encounter.id, difficulty, heroes, bots, seed, ...result }, null, 2),
    );

  const { wins, medianSeconds, costs } = result;
  const time = medianSeconds === null ? "" : `, in a median of ${Math.round(medianSeconds)} s`;
  const rows = costs.map(({ mechanic, healthPercent, falls }) => [
    mechanic,
    `${healthPercent.toFixed(1)}%`,
    falls.toFixed(1),
  ]);
  console.log(
    `${encounter.names.en}, ${difficulty}, party of ${heroes} (${bots}): won ${wins} of ${fights}${time}.\n`,
  );
  console.log(alignColumns([["In an average fight", "party's health", "falls"], ...rows]).join("\n"));
}
