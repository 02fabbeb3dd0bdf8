import { Vector3 } from "three";
import { PARTICLE_PRESETS } from "../effects/particle-presets.ts";
import { attachBone, BIPED_BONE, BipedRig } from "../primitives/biped.ts";
import { FROST_BLUE } from "../primitives/palette.ts";
import { breathCycleAt } from "../raid/boss/boss-motions.ts";
import type { BodyPoint, BossRig } from "../raid/boss/boss-rig.ts";
import { EYE_SPACING, EYES_OFFSET, JAW_OFFSET } from "./yeti-head.ts";
import {
  YETI_BONE,
  YETI_BONE_COUNT,
  YETI_HEIGHT,
  YETI_PROPORTIONS,
  YETI_SCALE,
  YETI_STRIDE,
  yetiModel,
} from "./yeti-model.ts";
import { animateYetiBreathing, animateYetiHabits, animateYetiWalk } from "./yeti-motions.ts";
import { EYE_GLOW_COLOUR } from "./yeti-paints.ts";
import { YETI_KEY_POSES as POSES, YETI_REST_POSE, type YetiPosePart } from "./yeti-poses.ts";

const body = new BipedRig(YETI_PROPORTIONS, YETI_BONE_COUNT);
const MOUTH: BodyPoint = [BIPED_BONE.head, 0, -0.4, 1.6];

/** The Yeti as a boss, with its glowing eyes and its breath. */
export const yetiRig: BossRig<YetiPosePart> = {
  height: YETI_HEIGHT,
  stride: YETI_STRIDE,
  dye: FROST_BLUE,
  flash: 1,
  bones: YETI_BONE_COUNT,
  model: yetiModel,
  skeleton(pose) {
    const [jaw, eyes] = pose.face;
    body.pose(pose);
    attachBone(body.bone(YETI_BONE.jaw), body.bone(BIPED_BONE.head), JAW_OFFSET, [jaw, 0, 0]);
    attachBone(body.bone(YETI_BONE.eyes), body.bone(BIPED_BONE.head), EYES_OFFSET).scale(
      new Vector3(1, eyes, 1),
    );
    body.stand(0, 0, 0, 0, YETI_SCALE);
    return body.bones;
  },
  points: {
    crown: [BIPED_BONE.head, 0, 1.5, 0.4],
    mouth: MOUTH,
    back: [BIPED_BONE.chest, 0, 3.2, -1.2],
    hands: [0, 1].map((side) => [BIPED_BONE.forearm + side, 0, -2, 0]),
    feet: [0, 1].map((side) => [BIPED_BONE.foot + side, 0, 0, 0.3]),
  },
  rest: YETI_REST_POSE,
  poses: POSES,
  attacks: {
    swing: [POSES.swipeDrawn, POSES.swipeDrawn, POSES.swipeLanding, POSES.swipeSpent],
    cast: [POSES.conjuring, POSES.invoking, POSES.slammed, POSES.winded],
    raise: [POSES.gathered, POSES.calling, POSES.hurling, POSES.hurling],
    guard: [POSES.conjuring, POSES.coiled, POSES.bursting, POSES.bursting],
    howl: [POSES.howling, POSES.howling, POSES.roaring, POSES.roaring],
    slam: [POSES.coiled, POSES.fistsUp, POSES.slammed, POSES.winded],
    breathe: [POSES.gathered, POSES.inhaling, POSES.exhaling, POSES.exhaling],
    point: [POSES.pointing, POSES.pointing, POSES.slammed, POSES.winded],
  },
  breathe: animateYetiBreathing,
  walk: animateYetiWalk,
  flourish: (blender, { act }, { frame }) => animateYetiHabits(blender, act, frame.tick),
  finish({ pose, size, on, effects }, { act, rage }, { frame, deltaSeconds }) {
    if (act.kind === "dead") return;
    const [jaw, eyes] = pose.face;
    for (const side of [1, -1]) {
      const eye = on([YETI_BONE.eyes, EYE_SPACING * side, 0, 0]);
      effects.sprites.glow(eye, size * (0.8 + 0.4 * rage), EYE_GLOW_COLOUR, 0.25 + 0.45 * eyes);
    }
    if (jaw > 0.5 || breathCycleAt(frame.tick + 30) < -0.3)
      effects.particles.emit(PARTICLE_PRESETS.breath, on(MOUTH), 9 * deltaSeconds);
  },
};
