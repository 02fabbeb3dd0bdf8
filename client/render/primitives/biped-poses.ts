import type { BipedPosePart } from "./biped.ts";
import type { Vec3Tuple } from "./maths.ts";
import type { PoseBlender } from "./pose.ts";

type Parts<Part extends BipedPosePart> = Record<Part, Vec3Tuple>;

export const handsPose = (x: number, y: number, z: number): Parts<"leftHand" | "rightHand"> => ({
  leftHand: [x, y, z],
  rightHand: [-x, y, z],
});

export const feetPose = (x: number, y: number, z: number): Parts<"leftFoot" | "rightFoot"> => ({
  leftFoot: [x, y, z],
  rightFoot: [-x, y, z],
});

/** The head undoes the chest's bow, so that `gaze` is measured from level: negative looks up. */
export const torsoPose = (
  height: number,
  forward: number,
  bow: number,
  gaze: number,
  twist = 0,
): Parts<"hips" | "chest" | "head"> => ({
  hips: [0, height, forward],
  chest: [bow, twist, 0],
  head: [gaze - bow, -twist * 0.6, 0],
});

/** Both hands, then the dip of the blades that they hold, their turn outwards and their roll. */
export const handsAndBladesPose = (x: number, y: number, z: number, ...blades: Vec3Tuple) => ({
  ...handsPose(x, y, z),
  blades,
});

type BipedPoser = Pick<PoseBlender<BipedPosePart>, "offset">;

/** `depth` is in metres. The head stays level. */
export function animateBreathing(blender: BipedPoser, phase: number, depth: number): void {
  const breath = Math.sin(phase) * depth;
  blender.offset("hips", 0, breath, 0);
  blender.offset("chest", -1.5 * breath, 0, 0);
  blender.offset("head", 1.5 * breath, 3 * depth * Math.sin(phase * 0.37), 0);
}

/** Each hand swings with the opposite foot, which on four legs is a trot. A cycle covers four times `reach`. */
export function animateWalk(blender: BipedPoser, phase: number, reach: number, roll: number): void {
  const [swing, lift] = [reach * Math.sin(phase), reach * Math.cos(phase)];
  const [left, right] = [0.6 * Math.max(0, lift), 0.6 * Math.max(0, -lift)];
  blender.offset("leftFoot", 0, left, swing);
  blender.offset("rightFoot", 0, right, -swing);
  blender.offset("leftHand", 0, right, -swing);
  blender.offset("rightHand", 0, left, swing);
  blender.offset("hips", 0, -0.2 * Math.abs(swing), 0);
  blender.offset("chest", 0, roll * Math.sin(phase), 0.4 * roll * Math.cos(phase));
  blender.offset("head", 0, -roll * Math.sin(phase), 0);
}
