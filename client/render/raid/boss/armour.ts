import { SPECIES, type SpeciesId } from "../../../../shared/content/bestiary/species.ts";
import type { Point } from "../../../../shared/math/geometry.ts";
import { bossTakesFrom } from "../../../../shared/raid/ground.ts";
import type { RaidFrame } from "../../../../shared/view/raid-frame.ts";
import { hexToRgb } from "../../primitives/palette.ts";
import type { EnemyFrame } from "../enemies.ts";

export const ARMOUR_COLOUR = hexToRgb("#c3c7cf");

const cancelsBlows = (species: SpeciesId): boolean => !!SPECIES[species].traits.cancelChance;

/** The boss takes more than usual from there, and cancels nothing. */
export function isLaidOpen(frame: RaidFrame, from: Point): boolean {
  const takes = bossTakesFrom(frame, from);
  return takes > (frame.boss.action.kind === "stagger" ? 0 : 100);
}

/** Whether an enemy's trait cancels some of the blows from there. */
export const isArmoured = (frame: RaidFrame, enemy: EnemyFrame, from: Point): boolean =>
  "species" in enemy
    ? cancelsBlows(enemy.species)
    : cancelsBlows(frame.encounter.boss.species) && !isLaidOpen(frame, from);
