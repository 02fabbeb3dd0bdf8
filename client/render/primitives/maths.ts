import { FULL_TURN } from "../../../shared/math/geometry.ts";
import { Random } from "../../../shared/math/random.ts";
import { clamp } from "../../../shared/math/units.ts";

/** The scene counts in metres, radians and seconds, with y up. The game's y is the scene's z. */
export type Vec3Tuple = readonly [number, number, number];

export const TAU = 2 * Math.PI;

export { toMetres } from "../../../shared/math/units.ts";
export const headingToRadians = (heading: number): number => (heading / FULL_TURN) * TAU;
/** Models are built looking along +z. This is the turn about y that makes one look along `heading`. */
export const headingToYaw = (heading: number): number => TAU / 4 - headingToRadians(heading);

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;
/** Where `value` lies between `start` and `end`, clamped from 0 to 1. */
export const inverseLerp = (value: number, start: number, end: number): number =>
  start === end ? Number(value >= end) : clamp((value - start) / (end - start), 0, 1);
export const easeInOut = (share: number): number => share * share * (3 - 2 * share);
export const easeOut = (share: number): number => 1 - (1 - share) ** 3;
/** Rises from 0 to 1 and falls back to 0. */
export const parabola = (share: number): number => 4 * share * (1 - share);

/** The interpolation factor for exponential smoothing, which is the same at any frame rate. */
export const dampFactor = (rate: number, deltaSeconds: number): number => 1 - Math.exp(-rate * deltaSeconds);

export const lerpAngle = (from: number, to: number, share: number): number =>
  from + Math.atan2(Math.sin(to - from), Math.cos(to - from)) * share;

export const pointOnCircle = (angle: number, radius: number, height = 0): Vec3Tuple => [
  Math.cos(angle) * radius,
  height,
  Math.sin(angle) * radius,
];

export type RandomRange = (min: number, max: number) => number;

/** Seeded, so that a model comes out the same on every phone. */
export function createRandomRange(seed: number): RandomRange {
  const generator = new Random(seed);
  return (min, max) => lerp(min, max, generator.below(1_000_000) / 1_000_000);
}

/** Smooth noise from −1 to 1, with peaks about six units apart. */
export const smoothNoise = (x: number, z: number): number =>
  (Math.sin(x + 1.7 * Math.sin(z * 0.63)) + Math.sin(z * 1.13 + 1.3 * Math.sin(x * 0.71 + 2))) / 2;
