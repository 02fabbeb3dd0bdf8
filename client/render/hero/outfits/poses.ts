import type { CosmeticFor } from "../../../../shared/content/cosmetics.ts";
import { feetPose, handsPose, torsoPose } from "../../primitives/biped-poses.ts";
import type { HeroKeyPose } from "../motions/poses.ts";

/** Each takes the place of the class's own cheer. */
export const VICTORY_POSES: Record<CosmeticFor<"pose">, HeroKeyPose> = {
  salute: {
    ...torsoPose(0.78, 0, -0.1, -0.05),
    ...feetPose(0.12, 0.1, 0),
    leftHand: [0.3, 0.85, -0.3],
    rightHand: [-0.08, 1.2, 0.42],
    leftWeapon: [1.2, 0, 0],
    rightWeapon: [-1.55, 0, 0],
  },
  bow: {
    ...torsoPose(0.68, -0.12, 1.05, 0.9),
    leftHand: [-0.05, 0.75, 0.45],
    rightHand: [-0.95, 1.15, 0.1],
    leftFoot: [0.1, 0.1, 0.25],
    rightFoot: [0, 0.1, -0.4],
    rightWeapon: [-0.3, -1.9, 0],
    cloak: [0.1, 0.2, 0],
  },
  leap: {
    ...torsoPose(1.55, 0, -0.25, -0.45),
    ...handsPose(0.8, 2.6, 0.1),
    leftFoot: [0.3, 1.25, 0.3],
    rightFoot: [-0.3, 1.05, -0.4],
    leftWeapon: [-1.1, 1.2, 0],
    rightWeapon: [-1.1, -1.2, 0],
    cloak: [1, 0.5, 0],
  },
  kneel: {
    ...torsoPose(0.44, -0.05, 0.3, 0.55),
    leftHand: [0.3, 0.55, 0.4],
    rightHand: [-0.3, 1.05, 0.55],
    leftFoot: [0.22, 0.1, 0.35],
    rightFoot: [-0.2, 0.12, -0.5],
    rightWeapon: [1.3, 0, 0],
    cloak: [0.2, 0.5, 0],
  },
  float: {
    ...torsoPose(1.3, 0, -0.2, -0.4),
    ...handsPose(0.98, 1.75, 0),
    ...feetPose(0.08, 0.66, -0.12),
    leftWeapon: [-0.3, 1.5, 0],
    rightWeapon: [-0.3, -1.5, 0],
    cloak: [0.8, 0.4, 0],
  },
};
