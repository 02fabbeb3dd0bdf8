import { Euler, Vector3, type EulerOrder, type Matrix4 } from "three";
import {
  BIPED_BONE_COUNT,
  BipedRig,
  type BipedPosePart,
  type BipedProportions,
} from "../primitives/biped.ts";
import type { Vec3Tuple } from "../primitives/maths.ts";
import type { Pose } from "../primitives/pose.ts";

/** An extra bone, such as a jaw, a tail or a wing. It must be listed after its parent. */
export interface Joint<Part extends string> {
  bone: number;
  on: number;
  at: Vec3Tuple;
  /** The parts of the pose that hold its angles and its scale. */
  turn?: Part;
  size?: Part;
  /** The axis along which it is modelled comes last, so that the angle about it is a twist. */
  order?: EulerOrder;
  /** Its angles are measured from the ground, whatever its parent does: a blade keeps its aim, a paw stays flat. */
  level?: boolean;
  /** The next bone is its mirror image, and hangs on this one. */
  twinOn?: number;
}

const spot = new Vector3();
const angles = new Euler();

export const countBones = (joints: readonly Joint<string>[]): number =>
  Math.max(BIPED_BONE_COUNT, ...joints.map(({ bone, twinOn }) => bone + (twinOn === undefined ? 1 : 2)));

/** Four limbs and any joints. A beast on all fours is one whose chest lies along +z, and whose hands are paws. */
export function createSkeleton<Part extends string>(
  build: BipedProportions,
  joints: readonly Joint<Part>[],
): (pose: Pose<BipedPosePart | Part>) => Matrix4[] {
  const body = new BipedRig(build, countBones(joints));
  return (pose) => {
    body.pose(pose);
    for (const { bone, on, at, turn, size, order = "YXZ", level, twinOn } of joints) {
      const [pitch, yaw, roll] = turn ? pose[turn] : [0, 0, 0];
      (twinOn === undefined ? [on] : [on, twinOn]).forEach((parent, twin) => {
        const side = 1 - 2 * twin;
        const hung = body
          .bone(bone + twin)
          .makeRotationFromEuler(angles.set(pitch, yaw * side, roll * side, order));
        if (!level) hung.premultiply(body.bone(parent));
        hung.setPosition(spot.set(at[0] * side, at[1], at[2]).applyMatrix4(body.bone(parent)));
        if (size) hung.scale(spot.fromArray(pose[size]));
      });
    }
    return body.bones;
  };
}
