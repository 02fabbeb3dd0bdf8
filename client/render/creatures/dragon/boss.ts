import { TICKS_PER_SECOND } from "../../../../shared/math/units.ts";
import { PARTICLE_PRESETS } from "../../effects/particle-presets.ts";
import { animateWalk } from "../../primitives/biped-poses.ts";
import { BIPED_BONE } from "../../primitives/biped.ts";
import { inverseLerp, parabola } from "../../primitives/maths.ts";
import { hexToRgb } from "../../primitives/palette.ts";
import { ELEMENT_LOOKS } from "../../raid/attacks/elements.ts";
import type { BodyPoint, BossRig } from "../../raid/boss/boss-rig.ts";
import { WINGBEAT_RATE } from "../../raid/boss/stance-tracker.ts";
import { enlarge, thicken } from "../growth.ts";
import { FIRE_COLOUR } from "../paints.ts";
import { flapWings } from "../wings.ts";
import { dragonBossModel } from "./boss-model.ts";
import {
  DRAGON_HOVERING,
  DRAGON_KEY_POSES as POSES,
  DRAGON_REST_POSE,
  type DragonBossPart,
} from "./boss-poses.ts";
import { BREATH_BONE, EYES_BONE, JAW_BONE, NECK_BONE, PAW_BONE, SEGMENT_COUNT, TAIL_BONE } from "./model.ts";
import { DRAGON_BONE_COUNT, dragonSkeleton } from "./skeleton.ts";

const MOUTH: BodyPoint = [BIPED_BONE.head, 0, -0.12, 0.9];
const [CHARCOAL, EYE_COLOUR] = [hexToRgb("#1c1418"), hexToRgb("#ffe27a")];
const SNORT = { ...PARTICLE_PRESETS.breath, colour: hexToRgb("#b9a9a4"), opacity: 0.35, light: 0 };

export const dragonRig: BossRig<DragonBossPart> = {
  height: 3.6,
  stride: 2.4,
  dye: FIRE_COLOUR,
  hasWings: true,
  isStaged: true,
  bones: DRAGON_BONE_COUNT,
  model: dragonBossModel,
  skeleton(pose) {
    const bones = dragonSkeleton({ ...pose, gaze: pose.head });
    enlarge(bones, [BIPED_BONE.head, JAW_BONE, EYES_BONE, BREATH_BONE], 1.4);
    thicken(bones, BIPED_BONE.chest, 1, [1.3, 1.15, 1]);
    thicken(bones, BIPED_BONE.arm, 8, [1.35, 1, 1.35]);
    thicken(bones, NECK_BONE, SEGMENT_COUNT, [1.3, 1, 1.3]);
    thicken(bones, TAIL_BONE, SEGMENT_COUNT, [1.3, 1.3, 1]);
    for (const paws of [PAW_BONE, BIPED_BONE.foot]) thicken(bones, paws, 2, [1.4, 1, 1.3]);
    return bones;
  },
  points: {
    crown: [BIPED_BONE.head, 0, 0.7, 0],
    mouth: MOUTH,
    back: [BIPED_BONE.chest, 0, 0.8, 0.4],
    hands: [MOUTH],
    feet: [0, 1].map((side) => [PAW_BONE + side, 0, 0, 0.2]),
  },
  rest: DRAGON_REST_POSE,
  poses: POSES,
  attacks: {
    swing: [POSES.biteDrawn, POSES.biteDrawn, POSES.biting, POSES.bitten],
    cast: [POSES.gathered, POSES.howling, POSES.spitting, POSES.winded],
    raise: [POSES.crouched, POSES.proud, POSES.beating, POSES.beating],
    guard: [POSES.gathered, POSES.cloaked, POSES.roaring, POSES.roaring],
    howl: [POSES.howling, POSES.howling, POSES.roaring, POSES.roaring],
    slam: [POSES.gathered, POSES.reared, POSES.slammed, POSES.winded],
    breathe: [POSES.gathered, POSES.inhaling, POSES.exhaling, POSES.exhaling],
    point: [POSES.aiming, POSES.aiming, POSES.spitting, POSES.winded],
  },
  entrance: [
    [0, POSES.asleep],
    [10, POSES.stirring],
    [19, POSES.blazing],
    [42, POSES.blazing],
    [52, POSES.roaring],
    [66, {}],
  ],

  breathe(blender, breath) {
    blender.offset("chest", -0.025 * breath, 0, 0);
    blender.offset("jaw", 0.03 * breath, 0, 0);
    flapWings(blender, Math.PI / 2, 0.08 * breath, 0);
  },
  walk(blender, phase, effort) {
    animateWalk(blender, phase, 0.5 * effort, 0.08 * effort);
    blender.offset("tailTip", 0, 0.18 * effort * Math.sin(phase - 1), 0);
  },
  flourish(blender, { act: { kind }, air }, { frame: { tick } }) {
    const seconds = tick / TICKS_PER_SECOND;
    const sway = (lag: number) => (kind === "sleep" || kind === "dead" ? 0 : Math.sin(seconds * 1.3 - lag));
    blender.blend(DRAGON_HOVERING, 0.8 * air);
    flapWings(blender, seconds * WINGBEAT_RATE, air, 0.14);
    blender.offset("neck", 0, 0, 0.03 * sway(0));
    blender.offset("tailTip", 0, 0.12 * sway(1.2), 0);
    blender.offset("flame", 0, 0, tick / 2);
  },

  finish({ pose, style, size, on, effects }, { act, place, rage }, { frame: { tick }, deltaSeconds }) {
    const { sprites, particles } = effects;
    const { jet, debris, cloud } = ELEMENT_LOOKS.fire;
    if (act.kind === "dead") {
      // It falls, chars, and burns away.
      const age = tick - act.startTick;
      Object.assign(style, {
        trim: CHARCOAL,
        wash: inverseLerp(age, 14, 32),
        dissolve: inverseLerp(age, 26, 60),
      });
      const blaze = parabola(inverseLerp(age, 8, 60));
      const burning = on([
        tick % 2 < 1 ? BIPED_BONE.chest : Math.floor(tick * 7) % DRAGON_BONE_COUNT,
        0,
        0,
        0,
      ]);
      particles.emit({ ...jet, colour: style.dye, rise: 7 }, burning, 70 * blaze * deltaSeconds, size);
      particles.emit({ ...debris, seconds: 1.6 }, burning, 110 * blaze * deltaSeconds, 1.5 * size);
      particles.emit(cloud, burning, 14 * blaze * deltaSeconds, size);
      effects.circles.add(place, { radius: 4 * size, colour: style.dye, opacity: 0.7 * blaze, light: 1 });
      return;
    }
    const [[jaw], [, eyes], [flame]] = [pose.jaw, pose.eyes, pose.breath];
    for (const side of [1, -1])
      sprites.glow(on([EYES_BONE, 0.27 * side, 0, 0.3]), size * (0.5 + 0.3 * rage), EYE_COLOUR, 0.6 * eyes);
    sprites.glow(on(MOUTH), size * (1.2 + 3 * flame), style.dye, jaw - 0.3);
    particles.emit(jet, on([BREATH_BONE, 0, 0, 1]), 40 * flame * deltaSeconds, 0.3 * size);
    if (Math.sin(tick / 20) < -0.4)
      particles.emit(SNORT, on([BIPED_BONE.head, 0, 0.15, 0.9]), 8 * deltaSeconds);
  },
};
