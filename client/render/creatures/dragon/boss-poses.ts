import { feetPose, handsPose } from "../../primitives/biped-poses.ts";
import type { BipedPosePart } from "../../primitives/biped.ts";
import type { Vec3Tuple } from "../../primitives/maths.ts";
import type { PartialPose } from "../../primitives/pose.ts";
import { wingPose } from "../wings.ts";
import type { DragonPart } from "./skeleton.ts";

/** As a boss, its `head` holds the angles of its gaze. */
export type DragonBossPart = Exclude<DragonPart, "gaze"> | BipedPosePart;
type Parts<Part extends DragonBossPart> = Record<Part, Vec3Tuple>;

/** Its hips' height and place, and how far it rears. */
const trunk = (height: number, forward: number, rear: number, twist = 0): Parts<"hips" | "chest"> => ({
  hips: [0, height, forward],
  chest: [-rear, twist, 0],
});

/** How far the neck leans at its root, bends in its middle and at the throat; then the head's dip and the jaw's. */
const crane = (
  nape: number,
  neck: number,
  throat: number,
  dip: number,
  jaw: number,
): Parts<"nape" | "neck" | "throat" | "head" | "jaw"> => ({
  nape: [nape, 0, 0],
  neck: [neck, 0, 0],
  throat: [throat, 0, 0],
  head: [dip, 0, 0],
  jaw: [jaw, 0, 0],
});

/** The players' camera looks down by 45 degrees, so a wing that droops by about as much would be seen edge on. */
const WINGS = {
  spread: wingPose(0.25, -0.1, -0.05, 0.05, -0.35),
  displayed: wingPose(0.35, -0.25, -0.25, 0.1, 0.75),
  high: wingPose(0.85, 0.1, 0.1, -0.15, -0.7),
  swept: wingPose(0.25, 0.55, 0.5, -0.2, 0.05),
  beaten: wingPose(-0.1, -0.45, -0.1, -0.3, 0),
  limp: wingPose(-0.08, 0.2, 0.55, -0.22, 0.05),
};
const REARING = { ...trunk(1.05, -0.8, 0.95), ...handsPose(0.8, 1.9, 0.8), tail: [-0.45, 0, 0] } as const;
const SPRAWLED = {
  ...trunk(0.55, -0.85, 0.08),
  ...handsPose(1.1, 0.16, 0.85),
  ...feetPose(1.05, 0.18, -0.7),
};

export const DRAGON_REST_POSE: Parts<DragonBossPart> = {
  ...trunk(1.02, -0.85, 0.35),
  ...handsPose(0.75, 0.16, 0.5),
  ...feetPose(0.82, 0.18, -0.9),
  ...crane(0.95, -0.34, 0.7, 0.15, 0.2),
  ...wingPose(0.7, 0.1, 0.35, -0.65, -0.45),
  pelvis: [0, 0, 0],
  eyes: [1, 1, 1],
  breath: [0, 0, 0],
  flame: [0.2, 0, 0],
  tail: [-0.45, -0.2, 0],
  tailTip: [0.22, -0.42, 0],
};

export const DRAGON_KEY_POSES = {
  asleep: {
    ...trunk(0.55, -0.75, 0.05, 0.35),
    ...handsPose(0.6, 0.16, 1),
    ...feetPose(0.9, 0.18, -0.3),
    ...crane(1.5, 0, 0.1, 0, 0),
    neck: [0.1, 0, 0.8],
    head: [0.1, -1.5, 0.15],
    ...wingPose(0.25, 0.6, 0.9, -0.7, 0.1),
    eyes: [0.9, 0.1, 0.9],
    tail: [-0.18, 1, 0],
    tailTip: [0.02, 0.6, 0],
  },
  stirring: {
    ...trunk(0.7, -0.8, 0.25),
    ...crane(1, -0.3, 0.7, 0.35, 0.1),
    ...wingPose(1.2, 0.6, 0.9, -0.6, 0.6),
    eyes: [1, 1.4, 1],
  },
  gathered: {
    ...trunk(0.8, -1, 0.3),
    ...crane(0.6, -0.4, 1, 0.6, 0.05),
    ...wingPose(1.2, 0.5, 0.7, -0.3, 0.7),
  },
  roaring: { ...REARING, ...crane(1, -0.05, 0.3, -0.45, 0.85), ...WINGS.displayed, eyes: [1, 1.3, 1] },
  blazing: {
    ...REARING,
    ...crane(0.95, -0.05, 0.2, -0.85, 0.8),
    ...WINGS.displayed,
    breath: [0.9, 0.9, 1.1],
  },
  proud: {
    ...trunk(1.05, -0.85, 0.6),
    ...handsPose(0.7, 0.6, 0.6),
    ...crane(0.8, -0.3, 0.5, -0.2, 0.3),
    ...WINGS.high,
  },
  howling: { ...trunk(0.95, -0.9, 0.55), ...crane(0.7, -0.15, 0, -1.1, 0.6), ...WINGS.high },

  biteDrawn: {
    ...trunk(0.95, -1.15, 0.6, 0.3),
    ...handsPose(0.75, 0.8, 0.4),
    ...crane(0.45, -0.45, 0.9, 0.2, 0.7),
    ...WINGS.high,
    tail: [-0.3, 0.8, 0],
    tailTip: [0.2, 0.5, 0],
  },
  biting: {
    ...trunk(1.05, -0.35, 0.1),
    ...handsPose(0.8, 0.16, 1.2),
    ...crane(1.2, 0.12, 0.2, 0.2, 1),
    ...WINGS.swept,
    tail: [-0.3, 0, 0],
    tailTip: [0.1, 0, 0],
  },
  bitten: {
    ...trunk(0.95, -0.4, 0, -0.2),
    ...handsPose(0.8, 0.16, 1.2),
    ...crane(1.25, 0.15, 0.2, 0.45, 0),
    ...WINGS.swept,
    tail: [-0.3, -0.8, 0],
  },
  inhaling: {
    ...trunk(1.05, -1.1, 0.7),
    ...handsPose(0.8, 0.8, 0.3),
    ...crane(0.55, -0.35, 0.3, -0.6, 0.35),
    ...WINGS.high,
  },
  exhaling: {
    ...trunk(1.05, -0.85, 0.12),
    ...handsPose(0.95, 0.16, 0.7),
    ...crane(1, 0.08, 0.25, 0.3, 0.95),
    ...WINGS.spread,
    tail: [0.2, 0, 0],
  },
  reared: { ...REARING, ...handsPose(0.6, 2.5, 0.6), ...crane(1.1, -0.2, 0.7, 0.3, 0.5), ...WINGS.high },
  beating: {
    ...trunk(1.1, -1, 0.6),
    ...handsPose(0.8, 0.9, 0.6),
    ...crane(1.1, -0.1, 0.5, 0.2, 0.7),
    ...WINGS.beaten,
  },
  aiming: {
    ...trunk(1, -0.95, 0.55, -0.3),
    leftHand: [0.8, 1.6, 1.3],
    ...crane(0.5, -0.35, 1.1, 0.15, 0.45),
    ...WINGS.swept,
  },
  spitting: { ...trunk(1.05, -0.6, 0.35), ...crane(1.1, 0, 0, -0.35, 1), ...WINGS.spread },
  cloaked: {
    ...trunk(0.85, -0.9, 0.5),
    ...crane(0.8, -0.3, 1, 0.6, 0),
    ...wingPose(0.55, -0.8, 0.1, -1.2, 1.2),
  },

  crouched: { ...trunk(0.65, -0.95, 0.15), ...crane(1.1, -0.25, 0.5, 0, 0.2), ...WINGS.high },
  airborne: {
    ...trunk(1.5, -0.8, -0.25),
    ...handsPose(0.6, 0.4, 0.9),
    ...feetPose(0.55, 1, -1.5),
    ...crane(1, 0, 0, 0.45, 0.6),
    ...wingPose(0.7, 0.6, 0.4, -0.1),
    tail: [0.4, 0, 0],
    tailTip: [0.1, 0, 0],
  },
  slammed: {
    ...trunk(0.95, -0.65, -0.08),
    ...handsPose(0.95, 0.16, 1.05),
    ...crane(1, -0.15, 0.4, 0.1, 0.9),
    ...wingPose(0.05, -0.1, 0, -0.15, 0.2),
    tail: [0.45, 0, 0],
  },
  winded: {
    ...trunk(0.85, -0.7, 0.1),
    ...handsPose(0.95, 0.16, 1.05),
    ...crane(1.15, -0.15, 0.5, 0.4, 0.4),
    ...wingPose(0.4, 0.3, 0.5, -0.5, 0.3),
  },
  charging: {
    ...trunk(1, -0.85, 0),
    ...crane(1.3, 0.05, 0.1, 0.4, 0.7),
    ...WINGS.swept,
    tail: [0.05, 0, 0],
    tailTip: [0.03, 0, 0],
  },
  skidding: {
    ...trunk(0.85, -1, 0.65),
    ...handsPose(0.8, 0.7, 1),
    ...crane(0.8, -0.3, 0.6, 0, 0.5),
    ...WINGS.beaten,
  },
  reeling: {
    ...trunk(0.9, -1.1, 0.7, 0.25),
    ...handsPose(0.9, 1.1, 0.4),
    ...crane(0.5, -0.35, 0, -0.9, 0.8),
    ...wingPose(0.6, 0.3, 0.8, -0.5, 0.6),
    eyes: [1, 0.2, 1],
  },
  dazed: {
    ...SPRAWLED,
    ...crane(1.15, 0.1, 0.5, 0.35, 0.5),
    ...WINGS.limp,
    eyes: [1, 0.35, 1],
    tail: [-0.2, -0.3, 0],
    tailTip: [0.03, -0.4, 0],
  },
  dying: { ...REARING, ...crane(0.8, -0.15, -0.1, -1.2, 1), ...WINGS.high },
  fallen: {
    ...SPRAWLED,
    ...crane(1.55, 0, 0, 0, 0.4),
    neck: [0.12, 0, 0.3],
    head: [0.05, -0.7, 0.5],
    ...WINGS.limp,
    eyes: [0.8, 0.1, 0.8],
    tail: [-0.2, -0.3, 0],
    tailTip: [0.03, -0.5, 0],
  },
} satisfies Record<string, PartialPose<DragonBossPart>>;

/** In the air its legs and its tail hang, whatever its neck is doing. */
export const DRAGON_HOVERING: PartialPose<DragonBossPart> = {
  ...handsPose(0.6, 0.85, 0.6),
  ...feetPose(0.6, 0.25, -1.3),
  ...wingPose(0.25, -0.05, 0, 0, -0.75),
  tail: [-0.6, 0, 0],
  tailTip: [0.25, -0.12, 0],
};
