import type { Counts } from "../content/feats.ts";
import { percentOf } from "../math/units.ts";
import { countsOfFight } from "../raid/counts.ts";
import { bossPercentOf } from "../raid/recap.ts";
import { hasTakenPart, isBot, type RaidHero } from "../raid/state.ts";
import { RUN_RULES } from "./rules.ts";
import { floorOf, isRunWon, nextProgress, rungOf, type Run, type RunProgress } from "./state.ts";

/** How far a run has got: 100 for each boss beaten, and a point for each percent taken from the next. */
export const scoreOf = ({ setup, raid }: Run): number =>
  100 * (setup.progress.depth + 1) - bossPercentOf(raid);

/** A hero's gold for this floor, as it stands. */
export function goldFor(run: Run, hero: RaidHero): number {
  if (isBot(hero) || !hasTakenPart(hero)) return 0;
  const { richWay, perRung, wipe } = RUN_RULES.gold;
  const bonus = (run.way?.reward === "gold" ? richWay : 0) + perRung * rungOf(run.handicaps);
  const full = percentOf(floorOf(run.setup).gold, 100 + bonus);
  return run.raid.stage === "won" ? full : percentOf(percentOf(full, wipe), 100 - bossPercentOf(run.raid));
}

/** With this floor counted, as it stands. */
export function progressOf({ setup, raid, picks, heroes }: Run): RunProgress {
  const { bosses, depth, fighters, falls, fightTicks } = setup.progress;
  const { id } = raid.setup.encounter;
  const fought = raid.heroes.filter(hasTakenPart).map(({ seat }) => seat);
  return {
    ...setup.progress,
    bosses: [...bosses.slice(0, depth), id, ...bosses.slice(depth).filter((other) => other !== id)],
    depth: depth + Number(raid.stage === "won"),
    picks,
    heroes: { ...heroes },
    fighters: [...new Set([...fighters, ...fought])],
    falls: raid.heroes.reduce((sum, hero) => sum + hero.falls.length, falls),
    fightTicks: fightTicks + raid.fightTicks,
  };
}

/** On the tick that its fight ends. */
export function endFloor(run: Run): void {
  const { raid } = run;
  run.reached = progressOf(run);
  run.changes++;
  for (const hero of raid.heroes) hero.gold = goldFor(run, hero);
  if (nextProgress(run)) raid.againTick = raid.tick + RUN_RULES.restTicks;
}

/** What a finished floor adds to a hero's counts. Those of a whole run are for heroes who fought on an earlier floor too. */
export function countsOfFloor(run: Run, hero: RaidHero): Counts {
  const { raid, setup, reached } = run;
  const counts = countsOfFight(raid, hero);
  if (!reached || raid.stage !== "won" || !setup.progress.fighters.includes(hero.seat) || !hasTakenPart(hero))
    return counts;
  if (!isRunWon(reached)) return { ...counts, depth: reached.depth };
  return {
    ...counts,
    ...{ depth: reached.depth, runs: 1, rung: rungOf(run.handicaps), [hero.look.heroClass]: 1 },
    ...(reached.falls === 0 && { runNoFall: 1 }),
  };
}
