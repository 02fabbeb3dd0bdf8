import { Hero } from "../../combat/hero.ts";
import { AI_LEVELS, type Strategy } from "../ai/index.ts";
import type { Fighter } from "../fighter.ts";
import type { BattleState } from "../state.ts";
import { playMatch, SINGLES } from "./tournament.ts";

/** The share of its matches that `strategy` wins outright. */
export function winRate(strategy: Strategy, opponent: Strategy, matches: number, format = SINGLES): number {
  const outcomes = Array.from(
    { length: matches },
    (_, seed) => playMatch(seed, [strategy, opponent], format).outcome,
  );
  return outcomes.filter((outcome) => outcome === "PLAYER_WON").length / matches;
}

/** The best AI against itself, with new parties every time. */
export const league = (matches: number): BattleState[] =>
  Array.from({ length: matches }, (_, index) => playMatch(2 * index, [AI_LEVELS.hard, AI_LEVELS.hard]));

export const LABELS = {
  species: ({ species }) => species,
  race: ({ combatant }) => (combatant instanceof Hero ? combatant.race : undefined),
  nature: ({ nature }) => nature?.id,
} satisfies Record<string, (fighter: Fighter) => string | undefined>;

export interface Standing {
  battles: number;
  /** A draw counts for half. */
  won: number;
}

/** How the teams with each label fare. A battle in which both teams have it tells nothing, and is left out. */
export function standings(
  battles: readonly BattleState[],
  by: keyof typeof LABELS,
): Record<string, Standing> {
  const table: Record<string, Standing> = {};
  for (const { teams, outcome } of battles) {
    const labels = teams.map(({ party }) => new Set(party.map(LABELS[by])));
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
