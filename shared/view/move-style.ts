import type { Affinity } from "../content/bestiary/affinities.ts";
import type { Bestiary, Move, MoveEffect } from "../content/bestiary/types.ts";
import type { MoveUse, PlayingEvent } from "./battle-frame.ts";
import { eventDurationMs } from "./battle-playback.ts";

/** The ways that a move is acted out. */
export const MOVE_ANIMATIONS = [
  "lunge",
  "flurry",
  "dive",
  "missile",
  "sweep",
  "quake",
  "meteor",
  "roar",
  "rally",
  "mend",
  "guard",
  "soar",
] as const;
export type MoveAnimation = (typeof MOVE_ANIMATIONS)[number];

export type MoveElement = Affinity | "neutral";

export interface MoveStyle {
  animation: MoveAnimation;
  element: MoveElement;
  /** How large its effects are: about 1 for a plain strike. */
  weight: number;
}

/** How far through its beat a move lets go of whatever it throws. */
export const MOVE_RELEASE_PROGRESS = 0.52;

/** Draining, recoil, a chill and a dent in armour all take a touch. */
const needsContact = (effect: MoveEffect): boolean =>
  effect.type === "drain" ||
  effect.type === "recoil" ||
  (effect.type === "status" && effect.status === "frost") ||
  (effect.type === "stage" && effect.stat === "defence");

function animationOf(move: Move): MoveAnimation {
  const { power, target, affinity, bonus, hits = 1, effects = [] } = move;
  const does = (type: MoveEffect["type"]) => effects.some((effect) => effect.type === type);
  if (!power) {
    if (does("guard")) return "guard";
    if (does("take-off")) return "soar";
    if (does("heal")) return "mend";
    return target === "foe" || target === "foes" ? "roar" : "rally";
  }
  if (target === "foes") return move.ground ? "quake" : "sweep";
  if (move.windUp) return "meteor";
  if (hits > 1) return "flurry";
  if (bonus?.when === "user-flying") return "dive";
  return !affinity || affinity === "shadow" || bonus || effects.some(needsContact) ? "lunge" : "missile";
}

/** From the move's data alone, so that a new move needs no drawing of its own. */
export const styleOfMove = (move: Move): MoveStyle => ({
  animation: animationOf(move),
  element: move.affinity ?? "neutral",
  weight: Math.sqrt((move.power ?? 100) / 100),
});

/** An event that comes from no known move is shown as a plain strike. */
export function moveStyleOf(moveUse: MoveUse | undefined, { moves }: Bestiary): MoveStyle {
  const move = moveUse && moves[moveUse.move];
  return move ? styleOfMove(move) : { animation: "lunge", element: "neutral", weight: 1 };
}

export const isMeleeAnimation = (animation: MoveAnimation): boolean =>
  animation === "lunge" || animation === "flurry" || animation === "dive";

/** Whether more beats started at once than could be told apart: the log was skipped through. */
export const wasFastForwarded = (beats: readonly PlayingEvent[]): boolean =>
  beats.filter(({ event }) => eventDurationMs(event) > 0).length > 2;
