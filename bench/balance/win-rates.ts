import { AI_STRATEGIES, type Strategy } from "../../shared/battle/ai/index.ts";
import type { Fighter } from "../../shared/battle/fighter.ts";
import type { BattleState } from "../../shared/battle/state.ts";
import { Hero } from "../../shared/combat/hero.ts";
import { playAiMatch, SINGLES_FORMAT } from "./ai-matches.ts";

/** The share of its matches that `strategy` wins outright. */
export function strategyWinRate(
  strategy: Strategy,
  opponent: Strategy,
  matches: number,
  format = SINGLES_FORMAT,
): number {
  const outcomes = Array.from(
    { length: matches },
    (_, seed) => playAiMatch(seed, [strategy, opponent], format).outcome,
  );
  return outcomes.filter((outcome) => outcome === "PLAYER_WON").length / matches;
}

/** The best AI against itself, with new parties every time. */
export const playHardAiMatches = (matches: number): BattleState[] =>
  Array.from({ length: matches }, (_, index) =>
    playAiMatch(2 * index, [AI_STRATEGIES.hard, AI_STRATEGIES.hard]),
  );

export const FIGHTER_GROUPINGS = {
  species: ({ species }) => species,
  race: ({ combatant }) => (combatant instanceof Hero ? combatant.race : undefined),
  nature: ({ nature }) => nature?.id,
} satisfies Record<string, (fighter: Fighter) => string | undefined>;

export interface WinRecord {
  battles: number;
  /** A draw counts for half. */
  won: number;
}

/** How the teams with each label fare. A battle in which both teams have it tells nothing, and is left out. */
export function winRecordsBy(
  battles: readonly BattleState[],
  by: keyof typeof FIGHTER_GROUPINGS,
): Record<string, WinRecord> {
  const table: Record<string, WinRecord> = {};
  for (const { teams, outcome } of battles) {
    const labels = teams.map(({ party }) => new Set(party.map(FIGHTER_GROUPINGS[by])));
    labels.forEach((own, side) => {
      for (const label of own) {
        if (label === undefined || labels[1 - side]?.has(label)) continue;
        const standing = (table[label] ??= { battles: 0, won: 0 });
        standing.battles++;
        standing.won += outcome === "DRAW" ? 1 / 2 : Number((outcome === "PLAYER_WON") === (side === 0));
      }
    });
  }
  return table;
}
