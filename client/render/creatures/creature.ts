import type { Matrix4 } from "three";
import type { ModelBuilder } from "../primitives/model-builder.ts";
import type { Rgb } from "../primitives/palette.ts";
import type { MotionName } from "./motions.ts";

/** One instant of a motion. */
export interface MotionState {
  motion: MotionName;
  /** From 0 to 1. */
  progress: number;
  /** In seconds. It drives what never stops: breath, tails, wings. */
  clock: number;
  /** The motion that was interrupted, and its remaining weight, from 1 down to 0. */
  fading?: { motion: MotionName; progress: number; weight: number };
}

/** Anything that can be posed. It stands on the origin and looks along +z. */
export interface AnimatedCreature {
  /** At rest, in metres. */
  height: number;
  /** The radius of its body in a raid, where it is scaled to the radius that the encounter gives. A hero has none. */
  radius?: number;
  /** The bone of its head, if it is not built on the four-limbed skeleton. */
  limblessHead?: number;
  /** The metres that one cycle of `walk` covers. */
  stride: number;
  /** The colour of its accents, unless an instance is given another. */
  dye: Rgb;
  /** A second colour: a hero's weapon glow. */
  trim?: Rgb;
  bones: number;
  model(): ModelBuilder;
  /** Depends only on `state`. The caller may change the matrices, until the next call. */
  pose(motionState: MotionState): readonly Matrix4[];
}
