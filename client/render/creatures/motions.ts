import type { ModelName } from "../../../shared/content/models.ts";

/**
 * What every creature can do, as its progress goes from 0 to 1. Unless said here, a motion starts and ends at rest.
 * - `idle` ignores its progress. `walk` is one cycle of steps, on the spot.
 * - `windUp` ends drawn back, which is where `attack` starts. The blow lands at `ATTACK_HIT_PROGRESS`.
 * - `cast` lets go at `CAST_RELEASE_PROGRESS`. `guard` is fully up at a half. `faint` ends on the ground.
 */
const GROUND_MOTIONS = [
  "idle",
  "walk",
  "windUp",
  "attack",
  "cast",
  "guard",
  "hurt",
  "faint",
  "cheer",
] as const;

/**
 * `takeOff` ends in `fly`, which hovers by the clock alone. `dive` starts there, strikes at `DIVE_HIT_PROGRESS` and ends
 * at rest. None of them leaves the ground: the altitude is up to whoever places the creature.
 */
const FLIGHT_MOTIONS = ["takeOff", "fly", "dive"] as const;

export type GroundMotionName = (typeof GROUND_MOTIONS)[number];
export type FlightMotionName = (typeof FLIGHT_MOTIONS)[number];
export type MotionName = GroundMotionName | FlightMotionName;

export const ATTACK_HIT_PROGRESS = 0.2;
export const CAST_RELEASE_PROGRESS = 0.5;
export const DIVE_HIT_PROGRESS = 0.7;

export const isFlightMotion = (motion: MotionName): motion is FlightMotionName =>
  FLIGHT_MOTIONS.some((flight) => flight === motion);

/** This file needs no 3D, so a page can list a model's motions before the model has loaded. */
export const motionsOfModel = (model: ModelName): readonly MotionName[] =>
  model === "dragon" || model === "griffin" ? [...GROUND_MOTIONS, ...FLIGHT_MOTIONS] : GROUND_MOTIONS;
