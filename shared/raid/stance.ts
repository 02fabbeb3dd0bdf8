import type { RaidEncounter, Stance } from "../content/bosses/types.ts";
import type { EnemyAction } from "./enemy-action.ts";
import { findMechanic } from "./mechanic.ts";

/** Where the boss is at `tick`, or undefined on the ground. It follows from the action, so a screen needs no more. */
export function stanceAt(encounter: RaidEncounter, action: EnemyAction, tick: number): Stance | undefined {
  const mechanic = findMechanic(encounter, action.kind);
  return mechanic?.travel && tick >= action.strikeTick ? undefined : mechanic?.from;
}
