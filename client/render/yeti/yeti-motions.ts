import { inverseLerp, parabola } from "../primitives/maths.ts";
import type { PoseBlender } from "../primitives/pose.ts";
import { GLOAT_TICKS } from "../raid/boss/boss-motions.ts";
import type { EnemyAct } from "../raid/enemy-act.ts";
import type { YetiPosePart } from "./yeti-poses.ts";

type YetiPoser = PoseBlender<YetiPosePart>;

export function animateYetiBreathing(blender: YetiPoser, breath: number): void {
  blender.offset("hips", 0, 0.05 * breath, 0);
  blender.offset("chest", -0.045 * breath, 0, 0);
  blender.offset("face", -0.04 * breath, 0, 0);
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

/** It paws the ground before a charge, and drums its chest as it gloats. */
export function animateYetiHabits(
  blender: YetiPoser,
  { kind, startTick, strikeTick }: EnemyAct,
  tick: number,
): void {
  if (kind === "sleep") {
    blender.offset("head", 0, -0.25, 0.2);
  } else if (kind === "rush") {
    const pawing = parabola(inverseLerp(tick, startTick, strikeTick));
    const [lift, swing] = [Math.max(0, Math.cos(tick * 0.5)), Math.sin(tick * 0.5) - 0.6];
    blender.offset("rightFoot", 0, 0.4 * pawing * lift, 0.8 * pawing * swing);
  } else if (kind === "gloat") {
    const cycleTick = (tick - startTick) % GLOAT_TICKS;
    const drum = Math.sin(cycleTick * 0.7) * inverseLerp(cycleTick, 6, 12) * inverseLerp(cycleTick, 60, 52);
    blender.offset("leftHand", 0.6 * drum, 0.3 * drum, 0.6 * drum);
    blender.offset("rightHand", 0.6 * drum, -0.3 * drum, -0.6 * drum);
  }
}
