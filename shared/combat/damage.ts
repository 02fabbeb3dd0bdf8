import type { Random } from "../math/random.ts";
import type { Combatant } from "./combatant.ts";

/** A multiplier as an exact fraction: in floating point, 15 × 1.1 is not quite 16.5. */
export type Modifier = readonly [numerator: number, denominator: number];

export const percent = (value: number): Modifier => [value, 100];

export interface Blow {
  /** What the move itself brings: its power, a split among several targets. */
  modifiers?: readonly Modifier[];
  /** Decides chance traits. */
  random?: Random;
}

/** The one damage rule: strength × level × every modifier, rounded once, halves up, and at least 1. */
export function computeDamage(attacker: Combatant, defender: Combatant, blow: Blow = {}): number {
  let numerator = BigInt(attacker.getStrength()) * BigInt(attacker.getLvl());
  let denominator = 1n;
  for (const [top, bottom] of [
    ...(blow.modifiers ?? []),
    ...attacker.offence(defender),
    ...defender.defence(blow.random ?? defender.luck),
  ]) {
    numerator *= BigInt(top);
    denominator *= BigInt(bottom);
  }
  return Math.max(1, Number((2n * numerator + denominator) / (2n * denominator)));
}
