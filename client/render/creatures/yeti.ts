import { TICKS_PER_SECOND } from "../../../shared/math/units.ts";
import { feetPose, handsPose, torsoPose } from "../primitives/biped-poses.ts";
import { FROST_BLUE } from "../primitives/palette.ts";
import { breathCycleAt } from "../raid/boss/boss-motions.ts";
import { YETI_BONE_COUNT, yetiModel, YETI_HEIGHT, YETI_STRIDE } from "../yeti/yeti-model.ts";
import { animateYetiBreathing, animateYetiWalk } from "../yeti/yeti-motions.ts";
import { YETI_KEY_POSES, YETI_REST_POSE } from "../yeti/yeti-poses.ts";
import { yetiRig } from "../yeti/yeti-rig.ts";
import { createPoseFunction } from "./animator.ts";
import type { AnimatedCreature } from "./creature.ts";

/** The raid's Yeti as a creature. */
export const yetiCreature: AnimatedCreature = {
  height: YETI_HEIGHT,
  radius: 2,
  stride: YETI_STRIDE,
  dye: FROST_BLUE,
  bones: YETI_BONE_COUNT,
  model: yetiModel,
  pose: createPoseFunction({
    rest: YETI_REST_POSE,
    keyPoses: {
      drawn: YETI_KEY_POSES.swipeDrawn,
      striking: YETI_KEY_POSES.swipeLanding,
      spent: YETI_KEY_POSES.swipeSpent,
      gathered: YETI_KEY_POSES.gathered,
      casting: YETI_KEY_POSES.invoking,
      guarding: YETI_KEY_POSES.coiled,
      reeling: YETI_KEY_POSES.reeling,
      fallen: {
        ...torsoPose(1, -1.7, 1.3, 0.3),
        ...handsPose(2.9, 0.7, 0.9),
        ...feetPose(1.2, 0.26, -2.2),
        face: [0.3, 0.1, 0],
      },
      cheering: YETI_KEY_POSES.roaring,
    },
    ambient: (blender, clock, intensity) =>
      animateYetiBreathing(blender, intensity * breathCycleAt(clock * TICKS_PER_SECOND)),
    walk: (blender, phase) => animateYetiWalk(blender, phase, 1),
    rig: (pose) => yetiRig.skeleton(pose),
  }),
};
