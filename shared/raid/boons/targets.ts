import { BOON_RULES } from "../../content/boon-rules.ts";
import type { BoonEffect } from "../../content/descent/types.ts";
import type { Point } from "../../math/geometry.ts";
import { distanceToBody, type TargetableEnemy } from "../aim.ts";

/** The enemies that an effect reaches from a hero, the nearest first. A screen draws it by the same rule. */
export function enemiesReachedBy<Foe extends TargetableEnemy>(
  effect: BoonEffect,
  hero: Point,
  foes: readonly Foe[],
): Foe[] {
  const range = effect === "blast" ? BOON_RULES.blastRadius : BOON_RULES.boltRange;
  const most = effect === "blast" ? Infinity : effect === "chain" ? BOON_RULES.chainTargets : 1;
  return foes
    .filter((foe) => distanceToBody(hero, foe) <= range)
    .sort((a, b) => distanceToBody(hero, a) - distanceToBody(hero, b))
    .slice(0, most);
}
