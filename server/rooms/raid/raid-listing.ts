import type { LiveRaid } from "../../../shared/protocol/live.ts";
import { isAway } from "../../../shared/raid/absence.ts";
import { humanHeroes, type RaidState } from "../../../shared/raid/state.ts";
import { bossPercentOf } from "../../../shared/raid/recap.ts";

/** Nothing, while nobody is there to be watched. */
export function liveRaidSummary(raid: RaidState): LiveRaid | undefined {
  const { difficulty, stage, phase } = raid;
  const players = humanHeroes(raid)
    .filter((hero) => !isAway(hero))
    .map(({ fighter, look }) => ({
      name: fighter.getName(),
      heroClass: look.heroClass,
      fallen: fighter.getHealth() === 0,
    }));
  if (players.length === 0) return undefined;
  const { id: boss, names: bossNames } = raid.setup.encounter;
  return {
    kind: "raid",
    boss,
    bossNames,
    difficulty,
    stage,
    phase,
    yetiPercent: bossPercentOf(raid),
    players,
  };
}
