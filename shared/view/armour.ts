import type { Point } from "../math/geometry.ts";
import { bossTakesFrom } from "../raid/ground.ts";
import { cancelsBlows } from "../raid/traits.ts";
import type { BossFrame, CreatureFrame, RaidFrame } from "./raid-frame.ts";

/** The boss takes more than usual from there, and cancels nothing. */
export const isLaidOpen = (frame: RaidFrame, from: Point): boolean =>
  bossTakesFrom(frame, from) > (frame.boss.action.kind === "stagger" ? 0 : 100);

/** Whether an enemy may cancel a blow from there. Only the server can tell if it did. */
export const isArmoured = (frame: RaidFrame, enemy: BossFrame | CreatureFrame, from: Point): boolean =>
  "species" in enemy
    ? cancelsBlows(enemy.species)
    : cancelsBlows(frame.encounter.boss.species) && !isLaidOpen(frame, from);
