import { Hero } from "../../combat/hero.ts";
import type { Fighter } from "../fighter.ts";
import type { BattleState } from "../state.ts";

/** A draw counts for half. */
export function scoreOf({ outcome }: BattleState, side: number): number {
  if (outcome === "DRAW") return 1 / 2;
  return Number((outcome === "PLAYER_WON") === (side === 0));
}

export const bySpecies = ({ species }: Fighter): string => species;
export const byRace = ({ combatant }: Fighter): string | undefined =>
  combatant instanceof Hero ? combatant.race : undefined;
export const byNature = ({ nature }: Fighter): string | undefined => nature?.id;

/** How the teams that have each label fare, as a share of their battles. One where both have it tells nothing, and is left out. */
export function standings(
  battles: readonly BattleState[],
  labelOf: (fighter: Fighter) => string | undefined,
): Map<string, { battles: number; share: number }> {
  const scores = new Map<string, number[]>();
  for (const battle of battles) {
    const labels = battle.teams.map(({ party }) => new Set(party.map(labelOf)));
    labels.forEach((own, side) => {
      for (const label of own) {
        if (label === undefined || labels[1 - side]?.has(label)) continue;
        scores.set(label, [...(scores.get(label) ?? []), scoreOf(battle, side)]);
      }
    });
  }
  return new Map(
    [...scores].map(([label, all]) => [
      label,
      { battles: all.length, share: all.reduce((a, b) => a + b) / all.length },
    ]),
  );
}
