import { isActive, isIdle, LONG_AWAY_TICKS, partyWaitsFor } from "./absence.ts";
import { isBot, type RaidHero, type RaidState } from "./state.ts";

export const NO_RECORD_REASONS = [
  "bots",
  "machine",
  "joined",
  "left",
  "away",
  "idle",
  "practice",
  "audience",
] as const;
export type NoRecordReason = (typeof NO_RECORD_REASONS)[number];

/** This fight's time will not count. The first reason is the one that is shown. */
export function disqualifyRecord(state: RaidState, reason: NoRecordReason, hero?: RaidHero): void {
  state.noRecord ??= { reason, seat: hero?.seat ?? 0 };
  state.unchangedParty = false;
}

/** Somebody who is not waited for when the boss wakes is no part of the record's party, and so cannot spoil it. */
export function initRecordEligibility(state: RaidState): void {
  for (const hero of state.heroes) hero.inFight = partyWaitsFor(hero);
  if (state.setup.practice) disqualifyRecord(state, "practice");
  if (state.heroes.some(isBot)) disqualifyRecord(state, "bots");
}

/** The boss's health is lower while a hero does not count. That helps only those who fight on, so a lone hero loses nothing. */
export function stepRecordEligibility(state: RaidState): void {
  const isFought = state.heroes.some((hero) => isActive(hero) && hero.fighter.isAlive());
  for (const hero of state.heroes) {
    if (!hero.inFight && partyWaitsFor(hero)) {
      hero.inFight = true;
      disqualifyRecord(state, "joined", hero);
    }
    if (!hero.inFight) continue;
    if (hero.silentTicks === 0) hero.missedTicks = 0;
    else if (isFought && ++hero.missedTicks >= LONG_AWAY_TICKS) disqualifyRecord(state, "away", hero);
    if (isFought && isIdle(hero)) disqualifyRecord(state, "idle", hero);
  }
}
