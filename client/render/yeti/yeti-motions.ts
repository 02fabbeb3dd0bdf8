import { TICKS_PER_SECOND } from "../../../shared/math/units.ts";
import type { GaitTracker } from "../primitives/gait.ts";
import { inverseLerp, lerp, parabola } from "../primitives/maths.ts";
import type { PoseBlender, PoseKeyframe } from "../primitives/pose.ts";
import { ROAR_DELAY_TICKS, type EnemyAct } from "../raid/enemy-act.ts";
import { YETI_KEY_POSES, type YetiPosePart } from "./yeti-poses.ts";

type YetiPoser = PoseBlender<YetiPosePart>;
type YetiMotion = (blender: YetiPoser, act: EnemyAct, tick: number, gait: GaitTracker) => void;

/** Rises and falls once every few seconds; 1 is a full chest. */
export const breathCycleAt = (tick: number): number => Math.sin((tick / TICKS_PER_SECOND) * 1.5);

export function animateYetiBreathing(blender: YetiPoser, breath: number): void {
  blender.offset("hips", 0, 0.05 * breath, 0);
  blender.offset("chest", -0.045 * breath, 0, 0);
  blender.offset("face", -0.04 * breath, 0, 0);
}

function tremble(blender: YetiPoser, tick: number, strength: number): void {
  blender.offset("chest", 0, 0.025 * strength * Math.sin(tick * 2.1), 0.02 * strength * Math.sin(tick * 2.7));
  blender.offset("head", 0, 0.1 * strength * Math.sin(tick * 0.9), 0);
}

/** Rolls from foot to foot, each fist swinging with the opposite leg. */
export function animateYetiWalk(blender: YetiPoser, phase: number, effort: number): void {
  const [swing, lift] = [Math.sin(phase) * effort, Math.cos(phase) * effort];
  blender.offset("leftFoot", 0, 0.5 * Math.max(0, lift), 0.75 * swing);
  blender.offset("rightFoot", 0, 0.5 * Math.max(0, -lift), -0.75 * swing);
  blender.offset("leftHand", 0, 0.4 * Math.max(0, -lift), -0.95 * swing);
  blender.offset("rightHand", 0, 0.4 * Math.max(0, lift), 0.95 * swing);
  blender.offset("hips", -0.16 * lift, -0.16 * Math.abs(swing), 0);
  blender.offset("chest", 0.08 * effort, 0.17 * swing, 0.07 * lift);
  blender.offset("head", 0, -0.14 * swing, -0.05 * lift);
}

type YetiKeyPose = PoseKeyframe<YetiPosePart>[1];

/** Most attacks: two wind-up poses, a hit that lands on its tick, and a recovery pose. */
const attack =
  (early: YetiKeyPose, drawn: YetiKeyPose, blow: YetiKeyPose, spent: YetiKeyPose): YetiMotion =>
  (blender, { startTick, strikeTick, settleTick, endTick }, tick) => {
    const windup = (share: number) => lerp(startTick, strikeTick, share);
    blender.play(
      [
        [startTick, {}],
        [Math.min(windup(0.3), startTick + 18), early],
        [windup(0.7), drawn],
        [strikeTick - 4, drawn],
        [strikeTick, blow],
        [Math.min(strikeTick + 6, lerp(strikeTick, endTick, 0.5)), spent],
        [lerp(settleTick, endTick, 0.6), spent],
        [endTick, {}],
      ],
      tick,
    );
    if (tick < strikeTick) tremble(blender, tick, inverseLerp(tick, windup(0.5), strikeTick));
    else animateYetiBreathing(blender, breathCycleAt(tick * 5));
  };

export const YETI_MOTIONS: Partial<Record<EnemyAct["kind"], YetiMotion>> = {
  sleep(blender, _action, tick) {
    blender.blend(YETI_KEY_POSES.asleep);
    blender.offset("head", 0, -0.25, 0.2);
    animateYetiBreathing(blender, 1.4 * breathCycleAt(tick));
  },

  roar(blender, { startTick, endTick }, tick) {
    const burst = startTick + ROAR_DELAY_TICKS;
    blender.play(
      [
        [burst - 5, YETI_KEY_POSES.gathered],
        [burst + 2, YETI_KEY_POSES.roaring],
        [endTick - 14, YETI_KEY_POSES.roaring],
        [endTick, {}],
      ],
      tick,
    );
    tremble(blender, tick, 1.6 * parabola(inverseLerp(tick, burst, endTick)));
  },

  chase(blender, _action, tick, gait) {
    animateYetiBreathing(blender, breathCycleAt(tick * 2));
    animateYetiWalk(blender, gait.phase, inverseLerp(gait.speed, 0, 1.5));
  },

  swing: attack(
    YETI_KEY_POSES.swipeDrawn,
    YETI_KEY_POSES.swipeDrawn,
    YETI_KEY_POSES.swipeLanding,
    YETI_KEY_POSES.swipeSpent,
  ),
  cast: attack(
    YETI_KEY_POSES.conjuring,
    YETI_KEY_POSES.invoking,
    YETI_KEY_POSES.slammed,
    YETI_KEY_POSES.winded,
  ),
  raise: attack(
    YETI_KEY_POSES.gathered,
    YETI_KEY_POSES.calling,
    YETI_KEY_POSES.hurling,
    YETI_KEY_POSES.hurling,
  ),
  guard: attack(
    YETI_KEY_POSES.conjuring,
    YETI_KEY_POSES.coiled,
    YETI_KEY_POSES.bursting,
    YETI_KEY_POSES.bursting,
  ),
  howl: attack(
    YETI_KEY_POSES.howling,
    YETI_KEY_POSES.howling,
    YETI_KEY_POSES.roaring,
    YETI_KEY_POSES.roaring,
  ),
  slam: attack(YETI_KEY_POSES.coiled, YETI_KEY_POSES.fistsUp, YETI_KEY_POSES.slammed, YETI_KEY_POSES.winded),
  breathe: attack(
    YETI_KEY_POSES.gathered,
    YETI_KEY_POSES.inhaling,
    YETI_KEY_POSES.exhaling,
    YETI_KEY_POSES.exhaling,
  ),
  point: attack(
    YETI_KEY_POSES.pointing,
    YETI_KEY_POSES.pointing,
    YETI_KEY_POSES.slammed,
    YETI_KEY_POSES.winded,
  ),

  jump(blender, { startTick, departTick: takeOff, strikeTick, endTick }, tick) {
    blender.play(
      [
        [startTick, {}],
        [takeOff - 8, YETI_KEY_POSES.crouched],
        [takeOff - 1, YETI_KEY_POSES.crouched],
        [takeOff + 7, YETI_KEY_POSES.airborne],
        [strikeTick - 5, YETI_KEY_POSES.airborne],
        [strikeTick, YETI_KEY_POSES.slammed],
        [lerp(strikeTick, endTick, 0.65), YETI_KEY_POSES.winded],
        [endTick, {}],
      ],
      tick,
    );
    blender.offset("hips", 0, -0.35 * parabola(inverseLerp(tick, strikeTick, strikeTick + 9)), 0);
  },

  rush(blender, { startTick, strikeTick, settleTick, endTick }, tick) {
    blender.play(
      [
        [startTick, {}],
        [startTick + 12, YETI_KEY_POSES.hornsDown],
        [settleTick - 2, YETI_KEY_POSES.hornsDown],
        [settleTick + 4, YETI_KEY_POSES.skidding],
        [settleTick + 18, YETI_KEY_POSES.winded],
        [endTick - 12, YETI_KEY_POSES.winded],
        [endTick, {}],
      ],
      tick,
    );
    // It paws the ground, gallops, then shakes its head clear.
    const pawing = parabola(inverseLerp(tick, startTick, strikeTick));
    blender.offset(
      "rightFoot",
      0,
      0.4 * pawing * Math.max(0, Math.cos(tick * 0.5)),
      0.8 * pawing * (Math.sin(tick * 0.5) - 0.6),
    );
    animateYetiWalk(
      blender,
      tick * 0.75,
      1.3 *
        inverseLerp(tick, strikeTick - 2, strikeTick + 1) *
        inverseLerp(tick, settleTick + 2, settleTick - 1),
    );
    blender.offset(
      "head",
      0,
      0.35 * Math.sin(tick * 0.6) * parabola(inverseLerp(tick, settleTick + 12, endTick - 8)),
      0,
    );
  },

  stagger(blender, { startTick, endTick }, tick) {
    blender.play(
      [
        [startTick + 8, YETI_KEY_POSES.reeling],
        [startTick + 22, YETI_KEY_POSES.dazed],
        [endTick - 14, YETI_KEY_POSES.dazed],
        [endTick, {}],
      ],
      tick,
    );
    const sway = parabola(inverseLerp(tick, startTick, endTick));
    blender.offset("chest", 0.06 * sway * Math.cos(tick * 0.17), 0, 0.12 * sway * Math.sin(tick * 0.17));
    blender.offset("head", 0, 0, 0.25 * sway * Math.sin(tick * 0.17 - 1));
  },

  gloat(blender, { startTick }, tick) {
    const cycleTick = (tick - startTick) % 130;
    blender.play(
      [
        [0, {}],
        [10, YETI_KEY_POSES.chestOut],
        [55, YETI_KEY_POSES.chestOut],
        [65, YETI_KEY_POSES.roaring],
        [100, YETI_KEY_POSES.roaring],
        [120, {}],
      ],
      cycleTick,
    );
    const drum = Math.sin(cycleTick * 0.7) * inverseLerp(cycleTick, 6, 12) * inverseLerp(cycleTick, 60, 52);
    blender.offset("leftHand", 0.6 * drum, 0.3 * drum, 0.6 * drum);
    blender.offset("rightHand", 0.6 * drum, -0.3 * drum, -0.6 * drum);
    tremble(blender, tick, parabola(inverseLerp(cycleTick, 60, 110)));
  },

  dead(blender, { startTick }, tick) {
    blender.play(
      [
        [startTick + 22, YETI_KEY_POSES.dying],
        [startTick + 50, YETI_KEY_POSES.fallen],
      ],
      tick,
    );
    tremble(blender, tick, 1.5 * inverseLerp(tick, startTick + 35, startTick));
  },
};
