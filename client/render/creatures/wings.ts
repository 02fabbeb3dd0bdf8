import { BIPED_BONE, type BipedPosePart } from "../primitives/biped.ts";
import type { Vec3Tuple } from "../primitives/maths.ts";
import type { PoseBlender } from "../primitives/pose.ts";
import type { Joint } from "./skeleton.ts";

export type WingPart = "wing" | "wingTip";

/** A wing is modelled flat, along +x. It is raised and swept back, its tip is folded back and curled up, and `droop` lowers its rear edge. */
export const wingPose = (
  raise: number,
  sweep: number,
  fold: number,
  curl: number,
  droop = 0,
): Record<WingPart, Vec3Tuple> => ({
  wing: [-droop, sweep, raise],
  wingTip: [0, fold, curl],
});

/** Two wings on the chest, on four bones from `first`. The tip starts `wrist` metres along the wing. */
export const wingJoints = (first: number, at: Vec3Tuple, wrist: number): Joint<WingPart>[] => [
  { bone: first, on: BIPED_BONE.chest, twinOn: BIPED_BONE.chest, at, turn: "wing", order: "YZX" },
  { bone: first + 2, on: first, twinOn: first + 1, at: [wrist, 0, 0], turn: "wingTip", order: "ZYX" },
];

const LIFTED = ["hips", "leftHand", "rightHand", "leftFoot", "rightFoot"] as const;

/** The tips lag behind the wings, and the body rises by `bounce` metres as they come down. */
export function flapWings(
  blender: Pick<PoseBlender<BipedPosePart | WingPart>, "offset">,
  phase: number,
  strength: number,
  bounce: number,
): void {
  blender.offset("wing", 0, 0.15 * strength * Math.cos(phase), 0.65 * strength * Math.sin(phase));
  blender.offset("wingTip", 0, 0, 0.5 * strength * Math.sin(phase - 1.1));
  for (const part of LIFTED) blender.offset(part, 0, -bounce * strength * Math.sin(phase - 0.6), 0);
}
