import { TICK_MS } from "../../../shared/math/units.ts";
import type { RaidReport } from "../../../shared/party/results.ts";
import { bossPercentOf } from "../../../shared/raid/recap.ts";
import { humanHeroes, type RaidState } from "../../../shared/raid/state.ts";

/** What a party keeps of a fight that has just ended. */
export function attemptOf(raid: RaidState, round: number): RaidReport["result"] {
  const { id: boss, names: bossNames } = raid.setup.encounter;
  return {
    ...{ round, boss, bossNames, difficulty: raid.difficulty },
    bossPercent: bossPercentOf(raid),
    ms: Math.round(raid.fightTicks * TICK_MS),
    heroes: raid.heroes.filter(({ inFight }) => inFight).length,
    seats: humanHeroes(raid).flatMap(({ seat, inFight }) => (inFight ? seat : [])),
  };
}
