import type { Matrix4, Vector3 } from "three";
import type { Pose as AttackPose } from "../../../../shared/content/bosses/types.ts";
import type { VisualEffects } from "../../effects/effects.ts";
import type { InstanceStyle } from "../../primitives/instanced-rig.ts";
import type { Vec3Tuple } from "../../primitives/maths.ts";
import type { ModelBuilder } from "../../primitives/model-builder.ts";
import type { Rgb } from "../../primitives/palette.ts";
import type { PartialPose, Pose, PoseBlender, PoseKeyframe } from "../../primitives/pose.ts";
import type { RaidRenderContext } from "../render-context.ts";
import type { BodyTraits, BossState } from "./boss-body.ts";

/** The parts that the shared motions move: a place, and two sets of angles. */
export type TrunkPart = "hips" | "chest" | "head";

type KeyPoseName =
  | ("asleep" | "gathered" | "roaring" | "proud" | "reeling" | "dazed" | "dying" | "fallen")
  | ("crouched" | "airborne" | "slammed" | "winded" | "charging" | "skidding");

/** Two wind-up poses, the blow, and the recovery. */
export type AttackKeys<Key> = readonly [early: Key, drawn: Key, blow: Key, spent: Key];

/** A point on a bone. */
export type BodyPoint = readonly [bone: number, x: number, y: number, z: number];

/** A posed body that is about to be drawn. Its bones and its style may still be changed. */
export interface PosedBody<Part extends string> {
  pose: Pose<Part>;
  /** In world space. */
  bones: readonly Matrix4[];
  style: InstanceStyle;
  /** Its scale. */
  size: number;
  on: (point: BodyPoint) => Vector3;
  effects: VisualEffects;
}

/** A species' own model and key poses as a boss. The timing of each motion is the same for all. */
export interface BossRig<Part extends string = string> extends BodyTraits {
  /** As modelled, in metres. */
  height: number;
  stride: number;
  dye: Rgb;
  /** How white a hit makes it, if it is not a dark body. */
  flash?: number;
  bones: number;
  model(): ModelBuilder;
  /** Turns a pose into bones, round the origin. */
  skeleton(pose: Pose<Part | TrunkPart>): readonly Matrix4[];
  points: Record<"crown" | "mouth" | "back", BodyPoint> & Record<"hands" | "feet", readonly BodyPoint[]>;

  rest: Record<Part | TrunkPart, Vec3Tuple>;
  poses: Record<KeyPoseName, PartialPose<Part | TrunkPart>>;
  attacks: Record<Exclude<AttackPose, "jump" | "rush">, AttackKeys<PartialPose<Part | TrunkPart>>>;
  /** In place of the first roar, in ticks from its start. */
  entrance?: readonly PoseKeyframe<Part | TrunkPart>[];
  breathe(blender: PoseBlender<Part | TrunkPart>, breath: number): void;
  walk(blender: PoseBlender<Part | TrunkPart>, phase: number, effort: number): void;
  /** What only this body does, on top of the shared motion. */
  flourish(blender: PoseBlender<Part | TrunkPart>, state: BossState, context: RaidRenderContext): void;
  /** Adds its lights and particles. */
  finish(body: PosedBody<Part | TrunkPart>, state: BossState, context: RaidRenderContext): void;
}
