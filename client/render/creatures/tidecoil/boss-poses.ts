import type { Vec3Tuple } from "../../primitives/maths.ts";
import type { PartialPose } from "../../primitives/pose.ts";
import type { TrunkPart } from "../../raid/boss/boss-rig.ts";

/**
 * As a boss, `hips` is the place of its head and `head` its gaze. `chest` leans the whole neck, and `sunk` is how far
 * it lies under the water.
 */
export type TidecoilBossPart = TrunkPart | "breast" | "nape" | "face" | "coil" | "tail" | "sunk";
type Parts<Part extends TidecoilBossPart> = Record<Part, Vec3Tuple>;

/** Heights and distances forward, of the breast, the nape and the head. */
const neck = (
  ...[y1, z1, y2, z2, y3, z3]: [number, number, number, number, number, number]
): Parts<"breast" | "nape" | "hips"> => ({
  breast: [0, y1, z1],
  nape: [0, y2, z2],
  hips: [0, y3, z3],
});

/** `face` is how far the jaw is open, how far the eyes are, and how far the frills lie back. */
const head = (dip: number, ...face: Vec3Tuple): Parts<"head" | "face"> => ({ head: [dip, 0, 0], face });

export const TIDECOIL_REST_POSE: Parts<TidecoilBossPart> = {
  ...neck(1.9, 1.1, 3.1, -1.6, 3.2, 0.35),
  ...head(0.1, 0.3, 1, 0.4),
  chest: [0, 0, 0],
  coil: [0, 0, 0],
  tail: [0.1, 0, 0.4],
  sunk: [0, 0, 0],
};

export const TIDECOIL_KEY_POSES = {
  asleep: {
    ...neck(1.3, -0.6, 1.5, -0.2, 0.72, 0.6),
    ...head(0.05, 0, 0.1, 1.25),
    tail: [-1.1, 0, 0.5],
    sunk: [0, 0.5, 0],
  },
  stirring: {
    ...neck(1.3, 0.2, 1.8, -0.8, 1.5, 0.3),
    ...head(0.3, 0, 1.3, 1.2),
    sunk: [0, 0.6, 0],
    coil: [0, 0.6, 0],
  },
  towering: { ...neck(2, 0.5, 3.2, -0.6, 4, 0), ...head(-0.7, 0.9, 1.2, -0.1), tail: [0, 0, 0.1] },
  gathered: { ...neck(1.5, 0.9, 2.5, -1.3, 2.2, 0.1), ...head(0.6, 0, 0.6, 1.1), coil: [0, 0.35, 0] },
  roaring: { ...neck(2, 0.7, 3.4, -1, 3.7, 0.6), ...head(-0.3, 1, 1.3, -0.2), tail: [0, 0, 0.7] },
  proud: { ...neck(2, 1.3, 3.2, -1.4, 3.6, -0.1), ...head(-0.2, 0.4, 0.8, -0.1) },

  drawn: {
    ...neck(1.8, 0.9, 2.9, -2.1, 3, -0.9),
    ...head(0.2, 0.7, 1.2, -0.1),
    tail: [-0.5, 0, 0],
    coil: [0, 0.3, 0],
  },
  striking: {
    ...neck(1.7, 0.1, 2.4, 1, 1.4, 2.5),
    ...head(0.15, 1.1, 1, 1),
    tail: [0.6, 0, 0],
    coil: [0, -0.3, 0],
  },
  struck: { ...neck(1.7, 0.1, 2.3, 1.1, 1.1, 2.3), ...head(0.4, 0, 0.7, 0.8), coil: [0, -0.3, 0] },
  inhaling: { ...neck(1.9, 1.2, 3, -1.2, 3.6, -0.8), ...head(-0.65, 0.35, 0.5, -0.2) },
  exhaling: { ...neck(1.7, -0.3, 2.7, -0.4, 2.3, 1.2), ...head(0.3, 1.05, 1.3, -0.25), tail: [-0.4, 0, 0.4] },
  leaning: {
    ...neck(1.8, 0.6, 3, -0.6, 3.6, -0.2),
    ...head(-0.3, 0.5, 1, 0),
    chest: [0, 0, 0.4],
    coil: [0, 0.8, 0],
  },
  sweeping: {
    ...neck(1.7, 0.4, 2.8, 0, 2.6, 1),
    ...head(0.1, 0.9, 1.2, 0.3),
    chest: [0, 0, -0.4],
    coil: [0, -0.9, 0],
  },
  wound: {
    ...neck(1.4, 0.5, 2.3, -1.2, 1.8, 0),
    ...head(0.6, 0, 0.6, -0.5),
    tail: [0.7, 0, -0.6],
    coil: [0, 2.4, 0],
  },
  aiming: { ...neck(1.8, 0.2, 3.2, -0.8, 3, 1.1), ...head(0.25, 0.2, 1.3, -0.2), tail: [0.7, 0, -0.2] },

  crouched: { ...neck(1.3, 0.7, 1.9, -1.2, 1.6, 0), ...head(-0.2, 0.2, 1.2, 1), coil: [0, 0.5, 0] },
  airborne: {
    ...neck(2, -0.2, 3.6, 0, 3.6, 1.2),
    ...head(0.5, 0.9, 1.2, 1),
    tail: [-1.6, 0, 0],
    coil: [0.3, -0.8, 0],
  },
  slammed: { ...neck(1.9, -0.2, 2.3, 1.2, 0.65, 1.9), ...head(0.3, 0.2, 0.8, -0.2), tail: [-0.9, 0, 0.9] },
  winded: { ...neck(1.7, 0.2, 2.5, 0.3, 1.7, 1.4), ...head(0.35, 0.5, 0.6, 0.8) },
  charging: { ...neck(1.4, -0.5, 1.8, 0.3, 1.4, 1.8), ...head(0.1, 0.6, 1.2, 1.2), tail: [-1.1, 0, 0] },
  skidding: { ...neck(1.8, 1.3, 2.7, -0.7, 3, -0.5), ...head(-0.2, 0.6, 1, -0.1) },
  reeling: { ...neck(1.8, 0.8, 2.5, -0.3, 3.1, -1), ...head(-0.9, 0.8, 0.2, 1), tail: [0, 0, 0.8] },
  dazed: {
    ...neck(1.8, -0.2, 2.2, 0.7, 0.95, 1.4),
    head: [0.2, -0.4, 0.4],
    face: [0.55, 0.3, 1.1],
    tail: [-1.3, 0, 0.4],
  },
  dying: { ...neck(2, 0.9, 3.2, -0.8, 4.1, -0.3), ...head(-1.2, 1.1, 1.3, -0.2) },
  fallen: { ...neck(1.9, 0.9, 2.8, -0.6, 3.2, 0.2), ...head(-0.5, 0.7, 0.1, 1.1), tail: [-1, 0, 0.6] },
} satisfies Record<string, PartialPose<TidecoilBossPart>>;
