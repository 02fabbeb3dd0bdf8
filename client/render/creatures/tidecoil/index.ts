import { CubicBezierCurve3, Matrix4, Vector3 } from "three";
import { attachBone, IDENTITY_MATRIX } from "../../primitives/biped.ts";
import type { Vec3Tuple } from "../../primitives/maths.ts";
import { hexToRgb } from "../../primitives/palette.ts";
import type { Pose } from "../../primitives/pose.ts";
import { createPoseFunction } from "../animator.ts";
import type { AnimatedCreature } from "../creature.ts";
import {
  NECK_ROOT,
  NECK_SEGMENT_COUNT,
  NECK_SEGMENT_LENGTH,
  TAIL_ROOT,
  TIDECOIL_BONE,
  tidecoilModel,
} from "./model.ts";

/** The neck is a curve to the place of the `head`, pulled towards the places `breast` and `nape`. */
export type TidecoilPart = "breast" | "nape" | "head" | "gaze" | "face" | "coil" | "tail";

const bones = Array.from({ length: TIDECOIL_BONE.count }, () => new Matrix4());
const bone = (index: number) => bones[index] as Matrix4;
const spine = new CubicBezierCurve3(new Vector3(...NECK_ROOT));
const [along, across, front] = [new Vector3(), new Vector3(), new Vector3()];

export function tidecoilSkeleton(pose: Pose<TidecoilPart>): Matrix4[] {
  spine.v1.set(...pose.breast);
  spine.v2.set(...pose.nape);
  spine.v3.set(...pose.head);
  spine.getPoints(NECK_SEGMENT_COUNT).reduce((from, to, next) => {
    along.subVectors(to, from).divideScalar(NECK_SEGMENT_LENGTH);
    across.set(1, 0, 0).projectOnPlane(along).normalize();
    bone(TIDECOIL_BONE.neck + next - 1)
      .makeBasis(across, along, front.crossVectors(across, along).normalize())
      .setPosition(from);
    return to;
  });

  const [jaw, eyes, frill] = pose.face;
  const head = attachBone(bone(TIDECOIL_BONE.head), IDENTITY_MATRIX, pose.head, pose.gaze);
  attachBone(bone(TIDECOIL_BONE.jaw), head, [0, -0.15, 0.08], [jaw, 0, 0]);
  attachBone(bone(TIDECOIL_BONE.eyes), head, [0, 0.13, 0]).scale(along.set(1, eyes, 1));
  attachBone(bone(TIDECOIL_BONE.frill), head, [0.26, 0.05, 0], [0, frill, 0]);
  attachBone(bone(TIDECOIL_BONE.frill + 1), head, [-0.26, 0.05, 0], [0, -frill, 0]);
  attachBone(
    bone(TIDECOIL_BONE.tail),
    attachBone(bone(TIDECOIL_BONE.coil), IDENTITY_MATRIX, [0, 0, 0], pose.coil),
    TAIL_ROOT,
    pose.tail,
  );
  return bones;
}

/** Heights and distances forward, of the breast, the nape and the head. */
const neckCurve = (
  ...[y1, z1, y2, z2, y3, z3]: [number, number, number, number, number, number]
): Record<"breast" | "nape" | "head", Vec3Tuple> => ({
  breast: [0, y1, z1],
  nape: [0, y2, z2],
  head: [0, y3, z3],
});

/** `face` is how far the jaw is open, how far the eyes are, and how far the frills lie back. */
const headPose = (dip: number, ...face: Vec3Tuple): Record<"gaze" | "face", Vec3Tuple> => ({
  gaze: [dip, 0, 0],
  face,
});

export const tidecoilCreature: AnimatedCreature = {
  height: 4,
  radius: 1.3,
  limblessHead: TIDECOIL_BONE.head,
  stride: 2,
  dye: hexToRgb("#66ffe6"),
  bones: TIDECOIL_BONE.count,
  model: tidecoilModel,
  pose: createPoseFunction({
    rig: tidecoilSkeleton,
    rest: {
      ...neckCurve(2, 1.15, 3, -1.6, 3.2, 0.45),
      ...headPose(0.2, 0.3, 1, 0.45),
      coil: [0, 0, 0],
      tail: [0.45, 0, 0.3],
    },
    keyPoses: {
      drawn: {
        ...neckCurve(1.8, 0.8, 2.8, -1.9, 3.1, -0.6),
        ...headPose(0.25, 0.6, 1, 0),
        tail: [-0.4, 0, 0],
      },
      striking: { ...neckCurve(1.7, 0.1, 2.5, 0.8, 1.9, 2.1), ...headPose(0.15, 1, 1, 1), tail: [0.5, 0, 0] },
      spent: { ...neckCurve(1.7, 0.1, 2.4, 1, 1.5, 2), ...headPose(0.5, 0, 0.7, 0.8) },
      gathered: { ...neckCurve(1.5, 0.9, 2.5, -1.3, 2.3, 0.2), ...headPose(0.7, 0, 0.5, 1.1) },
      casting: {
        ...neckCurve(1.9, 0.7, 3.1, -0.5, 3.6, 0.4),
        ...headPose(-0.25, 0.9, 1.3, -0.15),
        tail: [0, 0, 0.5],
      },
      guarding: {
        ...neckCurve(1.4, 0.5, 2.3, -1.3, 1.75, 0),
        ...headPose(0.7, 0, 0.5, -0.5),
        tail: [0.7, 0, -0.6],
      },
      reeling: {
        ...neckCurve(1.8, 0.8, 2.5, -0.3, 3.1, -0.8),
        ...headPose(-0.8, 0.7, 0.2, 1),
        tail: [0, 0, 0.6],
      },
      fallen: {
        ...neckCurve(1.6, 0, 1.6, 1.1, 0.75, 1.2),
        gaze: [0.55, -0.9, 0.3],
        face: [0.15, 0.1, 1.2],
        tail: [-1.7, 0, -0.6],
      },
      cheering: { ...neckCurve(2, 0.6, 3, -0.5, 3.85, 0), ...headPose(-0.9, 0.8, 1, -0.1) },
    },
    ambient(blender, clock, intensity) {
      const sway = (lag: number, size: number) => size * intensity * Math.sin(clock * 1.8 - lag);
      blender.offset("breast", sway(0, 0.22), 0, 0);
      blender.offset("nape", sway(1.6, 0.25), 0, 0);
      blender.offset("head", sway(3, 0.1), sway(1, 0.04), 0);
      blender.offset("face", sway(0, 0.05), 0, sway(1, 0.12));
      blender.offset("tail", 0, sway(1, 0.2), sway(0, 0.12));
    },
    /** It slithers: a wave runs down from its head. */
    walk(blender, phase) {
      blender.offset("head", 0.2 * Math.sin(phase), -0.25, 0.4);
      blender.offset("nape", 0.6 * Math.sin(phase - 1.6), -0.2, 0.4);
      blender.offset("breast", 0.5 * Math.sin(phase - 3.2), 0, 0);
      blender.offset("coil", 0, 0.2 * Math.sin(phase - 4.2), 0);
    },
  }),
};
