import type { FramingBounds } from "../../render/stage/fit-shot.ts";

/** What a camera is to show, and from where. It knows nothing of the screen. */
export interface ShotRequest {
  /** All of these must be in the picture. */
  subjects: readonly FramingBounds[];
  /** In radians, as in a `CameraShot`. */
  yaw: number;
  pitch: number;
  /** The fewest metres that the picture's shorter side takes in. */
  closest: number;
  cut: boolean;
  glideSpeed: number;
}

/** In the viewer's seconds, so that a fast replay is cut no faster. */
export const SHOT_SECONDS = {
  /** No shot is shorter, whatever happens, but for the end of the fight. */
  shortest: 1.5,
  /** Before this, a shot gives way only to a focus of higher priority. */
  usual: 3.5,
  /** With no particular focus, the angle changes after this. */
  longest: 7,
} as const;

/** A cut to a closer angle would look like a glitch, so the camera glides instead. */
const MIN_CUT_ANGLE = 0.4;

export const shouldCut = (
  from: Pick<ShotRequest, "yaw" | "pitch">,
  to: Pick<ShotRequest, "yaw" | "pitch">,
): boolean => Math.hypot(to.yaw - from.yaw, to.pitch - from.pitch) >= MIN_CUT_ANGLE;

/** A held shot drifts towards the front, ever more slowly, so that the picture is never still. */
export const driftedYaw = (yaw: number, heldSeconds: number): number =>
  yaw - (Math.sign(yaw) || 1) * 0.3 * (1 - Math.exp(-heldSeconds / 12));
