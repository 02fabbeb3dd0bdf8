import type { Move } from "../../../shared/content/bestiary/types.ts";
import type { MotionName } from "./motions.ts";

/** How a model on its own acts out a move. */
export function motionForMove({ power, target, windUp, bonus, effects = [] }: Move): MotionName {
  if (effects.some(({ type }) => type === "take-off")) return "takeOff";
  if (effects.some(({ type }) => type === "guard")) return "guard";
  if (bonus?.when === "user-flying") return "dive";
  if (power) return windUp || target === "foes" ? "cast" : "attack";
  return effects.some(({ type }) => type === "heal") ? "cast" : "cheer";
}
