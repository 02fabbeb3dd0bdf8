import type { Combatant } from "../combat/combatant.ts";
import { percentModifier, type Modifier } from "../combat/damage.ts";
import type { Affinity } from "../content/bestiary/affinities.ts";
import { STATUSES, type StatusName } from "../content/bestiary/statuses.ts";
import type { Biome, Move, Nature, Stat } from "../content/bestiary/types.ts";

/** What a nature adds to one stat and takes from another. Speed counts only when it overtakes, so it moves more. */
export const NATURE_PERCENT: Readonly<Record<Stat, number>> = { strength: 10, defence: 10, speed: 35 };
/** Each stage up adds a quarter. Each stage down undoes one. */
export const STAT_STAGES = { perWhole: 4, most: 4 } as const;

export interface KnownMove {
  id: string;
  move: Move;
}

/** What a fighter brings to a battle. */
export interface FighterSetup {
  combatant: Combatant;
  species: string;
  affinity?: Affinity;
  /** Only a creature has one: the weather never makes a hero stronger. */
  biome?: Biome;
  speed: number;
  nature?: Nature & { id: string };
  moves: readonly KnownMove[];
}

/** What a battle does to a fighter, besides damage. Its parts are replaced and never changed, so copies are cheap. */
export interface FighterCondition {
  stages: Readonly<Record<Stat, number>>;
  /** With the turns that each has left. */
  statuses: readonly { name: StatusName; turns: number }[];
  /** Will lose its next action. */
  stunned: boolean;
  windUp: { move: string; target: number } | undefined;
  /** Every move that it has shown, with the turn from which it may use it again. */
  used: Readonly<Record<string, number>>;
  hasFought: boolean;
}

export interface Fighter extends FighterSetup, FighterCondition {
  id: number;
  side: Side;
  /** These three last for one turn. */
  guarding: boolean;
  struck: boolean;
  acted: boolean;
}

/** The player's side is 0. */
export type Side = 0 | 1;
export const SIDES = [0, 1] as const;
export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);

export const NEUTRAL_STAT_STAGES: FighterCondition["stages"] = { strength: 0, defence: 0, speed: 0 };

export const canFight = (fighter: Fighter): boolean => fighter.combatant.isAlive();
export const healthFraction = ({ combatant }: Fighter): number => combatant.health / combatant.maxHealth;
export const hasStatus = (fighter: Fighter, status: StatusName): boolean =>
  fighter.statuses.some(({ name }) => name === status);

/** The multiplier that its nature and its stages give a stat. */
export function statModifier({ nature, stages }: Fighter, stat: Stat): Modifier {
  const naturePercent =
    100 + NATURE_PERCENT[stat] * (Number(nature?.raises === stat) - Number(nature?.lowers === stat));
  const stage = stages[stat];
  return [
    naturePercent * (STAT_STAGES.perWhole + Math.max(0, stage)),
    100 * (STAT_STAGES.perWhole + Math.max(0, -stage)),
  ];
}

export const statusModifiers = ({ statuses }: Fighter, what: "speed" | "power" | "healing"): Modifier[] =>
  statuses.map(({ name }) => percentModifier(STATUSES[name][what] ?? 100));

export const applyModifiers = (value: number, modifiers: readonly Modifier[]): number =>
  Math.round(modifiers.reduce((result, [top, bottom]) => (result * top) / bottom, value));

export const effectiveSpeed = (fighter: Fighter): number =>
  applyModifiers(fighter.speed, [statModifier(fighter, "speed"), ...statusModifiers(fighter, "speed")]);

export const cloneFighter = (fighter: Fighter): Fighter => ({
  ...fighter,
  combatant: fighter.combatant.clone(),
});
