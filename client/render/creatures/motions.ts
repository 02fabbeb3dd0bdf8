import type { ModelName } from "../../../shared/content/models.ts";

/**
 * What every creature can do, as its progress goes from 0 to 1. Unless said here, a motion starts and ends at rest.
 * - `idle` ignores its progress. `walk` is one cycle of steps, on the spot.
 * - `windUp` ends drawn back, which is where `attack` starts. The blow lands at `BLOW_LANDS`.
 * - `cast` lets go at `SPELL_LEAVES`. `guard` is fully up at a half. `faint` ends on the ground.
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
 * `takeOff` ends in `fly`, which hovers by the clock alone. `dive` starts there, strikes at `DIVE_LANDS` and ends
 * at rest. None of them leaves the ground: the altitude is up to whoever places the creature.
 */
const FLIGHT_MOTIONS = ["takeOff", "fly", "dive"] as const;

export type GroundMotion = (typeof GROUND_MOTIONS)[number];
export type FlightMotion = (typeof FLIGHT_MOTIONS)[number];
export type Motion = GroundMotion | FlightMotion;

export const BLOW_LANDS = 0.2;
export const SPELL_LEAVES = 0.5;
export const DIVE_LANDS = 0.7;

export const isFlight = (motion: Motion): motion is FlightMotion =>
  FLIGHT_MOTIONS.some((flight) => flight === motion);

/** This file needs no 3D, so a page can list a model's motions before the model has loaded. */
export const motionsOf = (model: ModelName): readonly Motion[] =>
  model === "dragon" || model === "griffin" ? [...GROUND_MOTIONS, ...FLIGHT_MOTIONS] : GROUND_MOTIONS;
