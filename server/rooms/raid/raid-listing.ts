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
  return players.length > 0
    ? { kind: "raid", difficulty, stage, phase, yetiPercent: bossPercentOf(raid), players }
    : undefined;
}
