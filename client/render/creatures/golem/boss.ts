import { Matrix4, Vector3 } from "three";
import { FULL_TURN, moveAlong } from "../../../../shared/math/geometry.ts";
import { isLaidOpen } from "../../../../shared/view/armour.ts";
import { metres } from "../../../../shared/math/units.ts";
import { animateWalk } from "../../primitives/biped-poses.ts";
import { BIPED_BONE } from "../../primitives/biped.ts";
import {
  createRandomRange,
  easeInOut,
  inverseLerp,
  lerp,
  parabola,
  TAU,
  type Vec3Tuple,
} from "../../primitives/maths.ts";
import { ARMOUR_COLOUR, GOLD, hexToRgb, lerpColour } from "../../primitives/palette.ts";
import { ELEMENT_LOOKS } from "../../raid/attacks/elements.ts";
import type { BossState } from "../../raid/boss/boss-body.ts";
import { breathCycleAt } from "../../raid/boss/boss-motions.ts";
import type { BossRig } from "../../raid/boss/boss-rig.ts";
import { ROAR_DELAY_TICKS } from "../../raid/enemy-act.ts";
import { isEntrance, type RaidRenderContext } from "../../raid/render-context.ts";
import { enlarge, thicken } from "../growth.ts";
import { countBones, createSkeleton, type Joint } from "../skeleton.ts";
import { golemBossModel, PLATE_BONE, PLATES } from "./boss-model.ts";
import { GOLEM_KEY_POSES as POSES, GOLEM_REST_POSE, type GolemBossPart } from "./boss-poses.ts";
import { GOLEM_JOINTS, GOLEM_PROPORTIONS, golemCreature } from "./index.ts";
import { CORE_BONE, EYES_BONE, HALO_BONE } from "./model.ts";

const JOINTS: Joint<GolemBossPart>[] = [
  ...GOLEM_JOINTS,
  ...PLATES.map(({ hinge }, plate): Joint<GolemBossPart> => ({
    bone: PLATE_BONE + plate,
    on: BIPED_BONE.chest,
    at: hinge,
    turn: `plate${plate}`,
  })),
];
const skeleton = createSkeleton(GOLEM_PROPORTIONS, JOINTS);
const [COLD, EMBER, BLAZE] = [hexToRgb("#55545e"), hexToRgb("#8a2a12"), hexToRgb("#fff0a0")];

/** Where each bone lies in the heap, how it is tipped there, and when it moves: from the feet up. */
const random = createRandomRange(4);
const HEAP = Array.from({ length: countBones(JOINTS) }, (_, bone) => {
  const isTrunk = [BIPED_BONE.hips, BIPED_BONE.chest, CORE_BONE].includes(bone);
  const isHead = bone === BIPED_BONE.head || bone === EYES_BONE;
  const axis = new Vector3(random(-1, 1), random(-0.3, 0.3), random(-1, 1)).normalize();
  if (isHead)
    return {
      spread: 0,
      at: new Vector3(0.3, 0.25, 1.35),
      axis: new Vector3(0, 0, 1),
      angle: 0.45,
      delay: 0.6,
    };
  if (isTrunk)
    return {
      spread: 0,
      at: new Vector3(0, bone === CORE_BONE ? 0.1 : -0.75, bone === CORE_BONE ? 0.3 : 0),
      axis,
      angle: 0.15,
      delay: 0.1,
    };
  const at = new Vector3(random(-0.4, 0.4), random(0.2, 0.5), random(-1, 1));
  return {
    spread: 0.85,
    at,
    axis,
    angle: random(1.1, 1.7),
    delay: bone >= BIPED_BONE.thigh && bone < EYES_BONE ? 0 : random(0.3, 1),
  };
});

/** From 0 for a standing body to 1 for a heap. */
function collapseOf({ act }: BossState, { frame }: RaidRenderContext, delay: number): number {
  const age = frame.tick - act.startTick;
  if (act.kind === "dead") return inverseLerp(age, 22 - 10 * delay, 36 - 10 * delay) ** 2;
  if (isEntrance(frame)) return easeInOut(inverseLerp(age, 14 + 16 * delay, 12 * delay));
  return Number(act.kind === "sleep");
}

export const golemRig: BossRig<GolemBossPart> = {
  height: 4.25,
  stride: 2,
  dye: golemCreature.dye,
  isStaged: true,
  bones: HEAP.length,
  model: golemBossModel,
  skeleton(pose) {
    const bones = skeleton(pose);
    enlarge(bones, [BIPED_BONE.head, EYES_BONE], 1.3);
    thicken(bones, BIPED_BONE.forearm, 2, [1.3, 1.2, 1.3]);
    thicken(bones, BIPED_BONE.thigh, 4, [1.3, 1, 1.3]);
    thicken(bones, BIPED_BONE.foot, 2, [1.3, 1, 1.2]);
    return bones;
  },
  points: {
    crown: [BIPED_BONE.head, 0, 0.8, 0],
    mouth: [BIPED_BONE.head, 0, -0.05, 0.4],
    back: [HALO_BONE, 0, 0, 0],
    hands: [0, 1].map((side) => [BIPED_BONE.forearm + side, 0, -1.2, 0]),
    feet: [0, 1].map((side) => [BIPED_BONE.foot + side, 0, 0, 0.2]),
  },
  rest: {
    ...GOLEM_REST_POSE,
    ...Object.fromEntries(
      PLATES.map(({ shut, yaw }, plate): [string, Vec3Tuple] => [`plate${plate}`, [shut, yaw, 0]]),
    ),
  },
  poses: POSES,
  attacks: {
    swing: [POSES.swingDrawn, POSES.swingDrawn, POSES.swinging, POSES.swung],
    cast: [POSES.gathered, POSES.conjuring, POSES.thrusting, POSES.thrusting],
    raise: [POSES.lifting, POSES.invoking, POSES.bursting, POSES.bursting],
    guard: [POSES.gathered, POSES.shielding, POSES.bursting, POSES.bursting],
    howl: [POSES.howling, POSES.howling, POSES.roaring, POSES.roaring],
    slam: [POSES.gathered, POSES.fistsUp, POSES.slammed, POSES.winded],
    breathe: [POSES.gathered, POSES.howling, POSES.venting, POSES.venting],
    point: [POSES.aiming, POSES.aiming, POSES.swinging, POSES.winded],
  },
  entrance: [
    [0, POSES.asleep],
    [12, POSES.gathered],
    [24, POSES.bursting],
    [34, POSES.roaring],
    [52, POSES.roaring],
    [66, {}],
  ],

  breathe(blender, breath) {
    blender.offset("hips", 0, 0.03 * breath, 0);
    blender.offset("chest", -0.025 * breath, 0, 0);
  },
  walk: (blender, phase, effort) => animateWalk(blender, phase, 0.5 * effort, 0.18 * effort),
  flourish(blender, { act }, { frame, jumped, deltaSeconds }) {
    const { boss, tick } = frame;
    const age = tick - act.startTick;
    if (act.kind !== "sleep") blender.offset("orbit", 0, 0, (tick / 50) % (TAU / 5));
    // It shows its core as it wakes, and then shuts it away.
    const shown =
      act.kind === "dead" ? inverseLerp(age, 0, 8) : isEntrance(frame) ? inverseLerp(age, 50, 44) : 0;
    PLATES.forEach(({ yaw, shut, open }, plate) => {
      const before = moveAlong(boss, boss.facing - (yaw / TAU) * FULL_TURN, boss.radius + metres(1));
      const wanted = lerp(
        shut,
        open,
        act.kind === "sleep" ? 0 : Math.max(shown, Number(isLaidOpen(frame, before))),
      );
      const [last = shut] = blender.result[`plate${plate}`] ?? [];
      const step = jumped ? Infinity : 9 * deltaSeconds;
      blender.offset(`plate${plate}`, Math.max(last - step, Math.min(wanted, last + step)) - shut, 0, 0);
    });
  },

  finish({ pose, bones, style, size, on, effects }, state, context) {
    const { act, place, parry } = state;
    const { frame, clock, deltaSeconds } = context;
    const { sprites, particles } = effects;
    const age = frame.tick - act.startTick;
    const root = new Matrix4().makeRotationY(place.yaw).scale(new Vector3(size, size, size));
    const sunk = act.kind === "dead" ? 2 * size * inverseLerp(age, 46, 60) ** 2 : 0;
    HEAP.forEach(({ spread, at, axis, angle, delay }, index) => {
      const [bone, share] = [bones[index] as Matrix4, collapseOf(state, context, delay)];
      if (share === 0) return;
      const standing = new Vector3().setFromMatrixPosition(bone);
      const lying = at.clone().applyMatrix4(root);
      lying.x += lerp(place.x, standing.x, spread);
      lying.z += lerp(place.z, standing.z, spread);
      lying.y -= sunk;
      bone
        .multiply(new Matrix4().makeRotationAxis(axis, angle * share))
        .setPosition(standing.lerp(lying, share));
    });

    const lit =
      act.kind === "dead"
        ? inverseLerp(age, 36, 18)
        : isEntrance(frame)
          ? lerp(0.5, 1, inverseLerp(age, ROAR_DELAY_TICKS - 8, ROAR_DELAY_TICKS))
          : act.kind === "sleep"
            ? 0.5 + 0.2 * breathCycleAt(frame.tick)
            : 1;
    const openings = PLATES.map(({ shut, open }, plate) =>
      inverseLerp(pose[`plate${plate}`]?.[0] ?? shut, shut, open),
    );
    // The plates that cancelled a blow ring with it.
    const ringing = 1 + 0.14 * parry;
    openings.forEach((opening, plate) => {
      if (parry === 0 || opening > 0.5) return;
      thicken(bones, PLATE_BONE + plate, 1, [ringing, ringing, ringing]);
      sprites.glow(
        on([PLATE_BONE + plate, 0, 0.65, 0.4]),
        1.5 * size,
        ARMOUR_COLOUR,
        0.7 * parry * effects.flashScale,
      );
    });
    const heat = lerpColour(EMBER, BLAZE, Math.max(...openings));
    Object.assign(style, {
      dye: lerpColour(COLD, style.dye, lit),
      trim: lerpColour(COLD, heat, lit),
      dissolve: 0,
    });
    openings.forEach((opening, plate) => {
      const gap = on([PLATE_BONE + plate, 0, 0.3, -0.5]);
      sprites.glow(gap, size * (2 + 0.2 * Math.sin(clock * 7 + plate)), GOLD, 0.4 * opening * lit);
      particles.emit(ELEMENT_LOOKS.fire.debris, gap, 7 * opening * lit * deltaSeconds, 0.3 * size);
    });
    for (const side of [1, -1])
      sprites.glow(on([EYES_BONE, 0.14 * side, 0, 0.34]), 0.6 * size, style.dye, 0.6 * lit);
    const crumbling =
      act.kind === "dead"
        ? parabola(inverseLerp(age, 22, 60))
        : isEntrance(frame)
          ? inverseLerp(age, 24, 0)
          : 0;
    const { cloud, debris } = ELEMENT_LOOKS.stone;
    for (const preset of [cloud, debris])
      particles.emit(preset, { ...place, y: 0.4 }, 36 * crumbling * deltaSeconds, 1.8 * size);
  },
};
