import { randomUUID } from "node:crypto";
import { isBuiltInBoss } from "../../../shared/content/bosses/index.ts";
import { countsOfFloor, goldFor, progressOf, scoreOf } from "../../../shared/descent/results.ts";
import { isRunWon, rungOf, type Run } from "../../../shared/descent/state.ts";
import { TICK_MS } from "../../../shared/math/units.ts";
import { countsOfFight } from "../../../shared/raid/counts.ts";
import { heroInSeat, isBot, type RaidHero, type RaidState } from "../../../shared/raid/state.ts";
import { recordRulesKey } from "../../../shared/replay/rules-version.ts";
import type { RaidPlayerResult, RaidResult } from "../../store/rewards.ts";
import type { RunResult } from "../../store/runs.ts";
import { isoTimestamp } from "../../store/tables.ts";

/** `seats` goes from guest ids to seat numbers. */
function playersOf(
  raid: RaidState,
  seats: ReadonlyMap<string, number>,
  earningsOf: (hero: RaidHero) => Pick<RaidPlayerResult, "gold" | "counts" | "runSeat">,
): RaidPlayerResult[] {
  return [...seats].flatMap(([id, seat]) => {
    const hero = heroInSeat(raid, seat);
    if (!hero) return [];
    const guest = { id, name: hero.fighter.getName() };
    return {
      guest,
      heroClass: hero.look.heroClass,
      finished: hero.inFight && !hero.gone,
      ...earningsOf(hero),
    };
  });
}

/** What to save of a raid, on the tick that it is won. */
export function raidResultOf(raid: RaidState, seats: ReadonlyMap<string, number>): RaidResult {
  const players = playersOf(raid, seats, (hero) => ({ gold: hero.gold, counts: countsOfFight(raid, hero) }));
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

/** What to save of a floor that is over, or has been given up. Its id is the same in any process, so it pays once. */
export function floorResultOf(
  run: Run,
  own: Pick<RunResult, "id" | "resumable">,
  seats: ReadonlyMap<string, number>,
): RaidResult & { run: RunResult } {
  const { raid, setup } = run;
  const reached = progressOf(run);
  const floors = setup.progress.depth + 1;
  const people = reached.fighters.filter((seat) => !isBot({ seat }));
  return {
    id: `${own.id}-${floors}`,
    kind: "raid",
    endedAt: isoTimestamp(),
    players: playersOf(raid, seats, (hero) => ({
      gold: goldFor(run, hero),
      counts: countsOfFloor(run, hero),
      runSeat: people.find((seat) => seat === hero.seat),
    })),
    hasHostsBoss: !isBuiltInBoss(raid.setup.encounter.id),
    run: {
      ...own,
      ...{
        day: reached.day,
        rung: rungOf(run.handicaps),
        floors,
        score: scoreOf(run),
        isWon: isRunWon(reached),
      },
      ms: Math.round(reached.fightTicks * TICK_MS),
      people: people.length,
      hasBots: people.length < reached.fighters.length,
    },
  };
}
