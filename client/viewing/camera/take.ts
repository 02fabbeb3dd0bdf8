import type { Room } from "../../render/stage/fit.ts";

/** What a camera is to show, and from where. It knows nothing of the screen. */
export interface Take {
  /** All of these must be in the picture. */
  subjects: readonly Room[];
  /** In radians, as in a `Shot`. */
  yaw: number;
  pitch: number;
  /** The fewest metres that the picture's shorter side takes in. */
  closest: number;
  cut: boolean;
  agility: number;
}

/** In the viewer's seconds, so that a fast replay is cut no faster. */
export const HOLD = {
  /** No shot is shorter, whatever happens, but for the end of the fight. */
  briefest: 1.5,
  /** A shot gives way only to a better story before this. */
  usual: 3.5,
  /** With no story, the angle changes after this. */
  longest: 7,
} as const;

/** A smaller change of angle would look like a stumble if it were cut, so it is glided. */
const LEAST_CUT = 0.4;

export const isWorthACut = (from: Pick<Take, "yaw" | "pitch">, to: Pick<Take, "yaw" | "pitch">): boolean =>
  Math.hypot(to.yaw - from.yaw, to.pitch - from.pitch) >= LEAST_CUT;

/** A held shot creeps round towards the front, ever more slowly, so that the picture is never dead. */
export const drifted = (yaw: number, heldSeconds: number): number =>
  yaw - (Math.sign(yaw) || 1) * 0.3 * (1 - Math.exp(-heldSeconds / 12));
