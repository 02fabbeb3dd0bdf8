import { COMBO } from "../../../shared/content/hero.ts";
import type { BipedPart } from "../kit/biped.ts";
import type { Triple } from "../kit/maths.ts";
import type { Gesture, Key, Poser } from "../kit/pose.ts";

/**
 * `sword` is the blade's dip, its turn to the left, and how far the arm carries it out from `rightHand`, so
 * that a swing is an arc. `cloak` is the lift of its two panels, and its sway.
 */
export type HeroPart = BipedPart | "sword" | "cloak";
type Held = Gesture<HeroPart>;

export const HERO_REST: Record<HeroPart, Triple> = {
  hips: [0, 0.74, 0],
  pelvis: [0, 0, 0],
  chest: [0.06, 0, 0],
  head: [-0.12, 0, 0],
  leftHand: [0.48, 0.74, 0.12],
  rightHand: [-0.48, 0.8, 0.2],
  leftFoot: [0.22, 0.1, 0.1],
  rightFoot: [-0.22, 0.1, -0.1],
  sword: [-0.25, -0.35, 0],
  cloak: [0.26, 0.25, -0.08],
};

const RUNNING: Held = {
  chest: [0.32, 0, 0],
  head: [-0.3, 0, 0],
  rightHand: [-0.52, 0.85, -0.05],
  sword: [-0.1, -2.2, 0],
  cloak: [0.65, 0.35, 0],
  leftFoot: [0.16, 0.1, 0],
  rightFoot: [-0.16, 0.1, 0],
};

export const DASHING: Held = {
  hips: [0, 0.6, 0.1],
  pelvis: [0.5, 0, 0],
  chest: [0.4, -0.3, 0],
  head: [-0.7, 0.3, 0],
  leftHand: [0.1, 0.85, 0.85],
  rightHand: [-0.55, 0.9, -0.1],
  leftFoot: [0.15, 0.22, 0.4],
  rightFoot: [-0.15, 0.35, -0.65],
  sword: [-0.1, -2.8, 0],
  cloak: [0.45, 0.15, 0],
};

export const FALLEN: Held = {
  hips: [0, 0.24, 0.3],
  pelvis: [-1.5, 0, 0],
  chest: [0, 0, 0.1],
  head: [0.1, 0.7, 0],
  leftHand: [0.85, 0.12, -0.45],
  rightHand: [-0.8, 0.12, 0],
  leftFoot: [0.35, 0.12, 0.95],
  rightFoot: [-0.2, 0.12, 0.75],
  sword: [0, -0.7, 0],
  cloak: [-0.05, 0, 0.5],
};

export const CHEERING: Held = {
  chest: [-0.15, 0.2, 0],
  head: [-0.3, 0, 0],
  rightHand: [-0.45, 1.9, 0.1],
  sword: [-1.45, -0.4, 0],
};

const cut = (dip: number, turn: number, twist: number, bow: number, height: number): Held => ({
  hips: [0, height, bow * 0.4],
  pelvis: [0, twist * 0.3, 0],
  chest: [bow, twist * 0.7, 0],
  head: [-bow, -twist * 0.8, 0],
  rightHand: [-0.2, height + 0.42, 0.1 + bow * 0.6],
  leftHand: [0.55, height + 0.15, -0.35 * twist],
  leftFoot: [0.25, Math.max(0.1, height - 0.5), 0.32],
  rightFoot: [-0.25, Math.max(0.1, height - 0.55), -0.28],
  sword: [dip, turn, 0.55],
  cloak: [0.55 - 0.6 * bow, 0.3, -0.35 * twist],
});

/** A forehand, a rising backhand, and a leaping cleave: each from where it is drawn back to where it ends. */
const CUTS: readonly (readonly [Held, Held])[] = [
  [cut(-0.5, -2, -0.9, 0, 0.72), cut(0.3, 1.8, 0.9, 0.3, 0.64)],
  [cut(0.35, 1.9, 1, 0.25, 0.62), cut(-0.55, -2, -0.9, 0.05, 0.74)],
  [cut(-2.7, -0.45, -0.4, -0.35, 1.3), cut(0.4, 0.2, 0.3, 0.7, 0.5)],
];

export interface SwingMotion {
  keys: Key<HeroPart>[];
  /** The part of the swing's progress in which the blade sweeps. */
  from: number;
  to: number;
}

export const SWINGS: readonly SwingMotion[] = COMBO.map(({ ticks, strikeTick }, index) => {
  const [drawn = {}, spent = {}] = CUTS[index % CUTS.length] ?? [];
  // A slash is halfway through on the tick that it connects; the cleave has all but come down.
  const isCleave = index === CUTS.length - 1;
  const [from, to] = [(strikeTick - 2.5) / ticks, (strikeTick + (isCleave ? 0.8 : 2.5)) / ticks];
  const opening = isCleave ? cut(-0.9, -1.6, -0.8, 0.1, 0.6) : drawn;
  return {
    from,
    to,
    keys: [
      [0, opening],
      [from, drawn],
      [to, spent],
    ],
  };
});

export function idle(poser: Poser<HeroPart>, clock: number): void {
  const breath = Math.sin(clock * 2.4);
  poser.nudge("hips", 0, 0.012 * breath, 0);
  poser.nudge("sword", 0.04 * breath, 0, 0);
}

export const flutter = (poser: Poser<HeroPart>, clock: number, strength: number): void =>
  poser.nudge(
    "cloak",
    0.07 * strength * Math.sin(clock * 7),
    0.22 * strength * Math.sin(clock * 7 - 1.4),
    0.06 * Math.sin(clock * 2.3),
  );

export function run(poser: Poser<HeroPart>, phase: number, effort: number): void {
  const swing = Math.sin(phase) * effort;
  poser.blend(RUNNING, effort);
  poser.nudge("chest", 0, 0.22 * swing, 0);
  poser.nudge("leftHand", 0, 0.15 * effort, -0.35 * swing);
  poser.nudge("rightHand", 0, 0, 0.16 * swing);
}

/** The legs alone, so that a hero can swing while stepping in any direction. `course` is relative to the facing. */
export function stride(poser: Poser<HeroPart>, phase: number, effort: number, course: number): void {
  const [swing, lift] = [0.45 * Math.sin(phase) * effort, 0.3 * Math.cos(phase) * effort];
  const [x, z] = [swing * Math.sin(course), swing * Math.cos(course)];
  poser.nudge("leftFoot", x, Math.max(0, lift), z);
  poser.nudge("rightFoot", -x, Math.max(0, -lift), -z);
  poser.nudge("hips", 0, 0.16 * Math.abs(swing) - 0.04 * effort, 0);
}
