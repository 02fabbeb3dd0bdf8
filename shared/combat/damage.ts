import { Random } from "../math/random.ts";
import type { Combatant } from "./combatant.ts";

/** A multiplier as an exact fraction: in floating point, 15 × 1.1 is not quite 16.5. */
export type Modifier = readonly [numerator: number, denominator: number];

export const percentModifier = (value: number): Modifier => [value, 100];
export const ZERO_DAMAGE_MODIFIER: Modifier = [0, 1];

/** Decides what is left to chance. */
export interface ChanceSource {
  chance(percent: number): boolean;
}

export interface AttackOptions {
  /** What the move itself brings: its power, a split among several targets. */
  modifiers?: readonly Modifier[];
  random?: ChanceSource;
  /** False leaves out what a hero's race adds, on either side of the blow. */
  raceBonus?: boolean;
}

/** For a bare `attack(target)`. A raid or a battle always brings its own generator. */
const DEFAULT_RANDOM = new Random(0);

/** The one damage rule: strength × level × every modifier, rounded once, halves up. Only a cancelled hit deals 0. */
export function computeDamage(attacker: Combatant, defender: Combatant, blow: AttackOptions = {}): number {
  const { modifiers = [], random = DEFAULT_RANDOM, raceBonus = true } = blow;
  let numerator = BigInt(attacker.strength) * BigInt(attacker.lvl);
  let denominator = 1n;
  for (const [top, bottom] of [
    ...modifiers,
    ...attacker.offence(defender, raceBonus),
    ...defender.defence(random, raceBonus),
  ]) {
    if (top === bottom) continue;
    numerator *= BigInt(top);
    denominator *= BigInt(bottom);
  }
  if (numerator === 0n) return 0;
  const rounded = Number((2n * numerator + denominator) / (2n * denominator));
  return Math.min(Number.MAX_SAFE_INTEGER, Math.max(1, rounded));
}
