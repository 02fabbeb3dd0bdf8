import { secondsToTicks, TICKS_PER_SECOND } from "../math/units.ts";
import { ABSENCE_MS } from "../protocol/absence.ts";
import type { RaidHero, RaidState } from "./state.ts";

const msToTicks = (ms: number): number => secondsToTicks(ms / 1000);

export const AWAY_TICKS = msToTicks(ABSENCE_MS.silent.faded);
export const LONG_AWAY_TICKS = msToTicks(ABSENCE_MS.silent.absent);
export const IDLE_TICKS = msToTicks(ABSENCE_MS.still.idleInFight);
export const IDLE_BEFORE_FIGHT_TICKS = msToTicks(ABSENCE_MS.still.idleBeforeFight);
export const IDLE_WARNING_TICKS = msToTicks(ABSENCE_MS.still.warning);

export const isAway = (hero: RaidHero): boolean => hero.silentTicks >= AWAY_TICKS;
export const isLongAway = (hero: RaidHero): boolean => hero.silentTicks >= LONG_AWAY_TICKS;
export const isIdle = (hero: RaidHero): boolean => hero.ticksToIdle === 0;
export const isPresent = (hero: RaidHero): boolean => !hero.gone && !isAway(hero);
/** Counts for the boss's health and for the raid's end, standing or fallen. */
export const isActive = (hero: RaidHero): boolean => isPresent(hero) && !isIdle(hero);
/** The others wait for this hero: in the ready circle, for a rematch, and before the raid is lost. */
export const partyWaitsFor = (hero: RaidHero): boolean => !hero.gone && !isLongAway(hero) && !isIdle(hero);

/** The seconds left to a hero who is about to be idle, or else 0. */
export const idleWarningSeconds = ({ ticksToIdle }: RaidHero): number =>
  ticksToIdle <= IDLE_WARNING_TICKS ? Math.ceil(ticksToIdle / TICKS_PER_SECOND) : 0;

/** The hero's player has shown that they are there. */
export function resetIdleness({ stage }: RaidState, hero: RaidHero): void {
  hero.ticksToIdle = stage === "sleeping" ? IDLE_BEFORE_FIGHT_TICKS : IDLE_TICKS;
}

export function countIdleTick(hero: RaidHero): void {
  hero.ticksToIdle = Math.max(0, hero.ticksToIdle - 1);
}
