import type { HeroClass } from "../../../shared/content/looks.ts";
import type { PoseBlender } from "../primitives/pose.ts";
import type { HeroAnimations, HeroPosePart } from "./motions/poses.ts";
import { SORCERER_ANIMATIONS } from "./motions/sorcerer.ts";
import { THIEF_ANIMATIONS } from "./motions/thief.ts";
import { WARRIOR_ANIMATIONS } from "./motions/warrior.ts";

export const HERO_ANIMATIONS: Readonly<Record<HeroClass, HeroAnimations>> = {
  warrior: WARRIOR_ANIMATIONS,
  sorcerer: SORCERER_ANIMATIONS,
  thief: THIEF_ANIMATIONS,
};

export function animateIdle(blender: PoseBlender<HeroPosePart>, clock: number): void {
  const breath = Math.sin(clock * 2.4);
  blender.offset("hips", 0, 0.012 * breath, 0);
  blender.offset("leftWeapon", -0.04 * breath, 0, 0);
  blender.offset("rightWeapon", 0.04 * breath, 0, 0);
}

export const animateCloak = (blender: PoseBlender<HeroPosePart>, clock: number, strength: number): void =>
  blender.offset(
    "cloak",
    0.07 * strength * Math.sin(clock * 7),
    0.22 * strength * Math.sin(clock * 7 - 1.4),
    0.06 * Math.sin(clock * 2.3),
  );

export function animateRun(
  blender: PoseBlender<HeroPosePart>,
  { running }: HeroAnimations,
  phase: number,
  effort: number,
): void {
  const swing = Math.sin(phase) * effort;
  blender.blend(running, effort);
  blender.offset("chest", 0, 0.22 * swing, 0);
  blender.offset("leftHand", 0, 0.15 * effort, -0.35 * swing);
  blender.offset("rightHand", 0, 0, 0.16 * swing);
}

/** The legs alone, so that a hero can swing while stepping in any direction. `course` is relative to the facing. */
export function animateLegs(
  blender: PoseBlender<HeroPosePart>,
  phase: number,
  effort: number,
  course: number,
): void {
  const [swing, lift] = [0.45 * Math.sin(phase) * effort, 0.3 * Math.cos(phase) * effort];
  const [x, z] = [swing * Math.sin(course), swing * Math.cos(course)];
  blender.offset("leftFoot", x, Math.max(0, lift), z);
  blender.offset("rightFoot", -x, Math.max(0, -lift), -z);
  blender.offset("hips", 0, 0.16 * Math.abs(swing) - 0.04 * effort, 0);
}
