import { randomUUID } from "node:crypto";
import { isBuiltInBoss } from "../../../shared/content/bosses/index.ts";
import { TICK_MS } from "../../../shared/math/units.ts";
import { heroInSeat, type RaidState } from "../../../shared/raid/state.ts";
import { recordRulesKey } from "../../../shared/replay/rules-version.ts";
import type { RaidResult } from "../../store/rewards.ts";
import { isoTimestamp } from "../../store/tables.ts";

/** What to save of a raid, on the tick that it is won. `seats` goes from guest ids to seat numbers. */
export function raidResultOf(raid: RaidState, seats: ReadonlyMap<string, number>): RaidResult {
  const players = [...seats].flatMap(([id, seat]) => {
    const hero = heroInSeat(raid, seat);
    if (!hero) return [];
    const guest = { id, name: hero.fighter.getName() };
    return { guest, heroClass: hero.look.heroClass, gold: hero.gold, finished: hero.inFight && !hero.gone };
  });
  const time = {
    boss: raid.setup.encounter.id,
    rules: recordRulesKey(raid.setup.encounter),
    difficulty: raid.difficulty,
    ms: Math.round(raid.fightTicks * TICK_MS),
  };
  return {
    id: randomUUID(),
    kind: "raid",
    endedAt: isoTimestamp(),
    players,
    hasHostsBoss: !isBuiltInBoss(raid.setup.encounter.id),
    time: raid.unchangedParty && players.some(({ finished }) => finished) ? time : undefined,
  };
}
