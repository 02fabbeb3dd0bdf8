import type { Matrix4 } from "three";
import { easeInOut, inverseLerp, parabola, TAU, type Vec3Tuple } from "../primitives/maths.ts";
import { PoseBlender, type PartialPose, type Pose, type PoseKeyframe } from "../primitives/pose.ts";
import type { AnimatedCreature, MotionState } from "./creature.ts";
import { ATTACK_HIT_PROGRESS, CAST_RELEASE_PROGRESS, DIVE_HIT_PROGRESS, type MotionName } from "./motions.ts";

type KeyPoseName =
  "drawn" | "striking" | "spent" | "gathered" | "casting" | "guarding" | "reeling" | "fallen" | "cheering";
type FlightKeyPoseName = "hovering" | "stooping" | "pouncing";

/** A creature's key poses and procedural animations. The timing of each motion is the same for all creatures. */
export interface CreatureAnimations<Part extends string> {
  rest: Record<Part, Vec3Tuple>;
  keyPoses: Record<KeyPoseName, PartialPose<Part>> & Partial<Record<FlightKeyPoseName, PartialPose<Part>>>;
  /** Breathing and swaying. `intensity` is 1 at rest, more under strain, and 0 once it has fainted. */
  ambient(blender: PoseBlender<Part>, clock: number, intensity: number): void;
  walk(blender: PoseBlender<Part>, phase: number): void;
  flap?(blender: PoseBlender<Part>, clock: number, strength: number): void;
  /** Turns a pose into bones. */
  rig(pose: Pose<Part>): readonly Matrix4[];
}

type Timeline = readonly (readonly [progress: number, keyPoses?: KeyPoseName | FlightKeyPoseName])[];

// prettier-ignore
const TIMELINES: Record<MotionName, Timeline> = {
  idle: [],
  walk: [],
  windUp: [[0], [0.65, "drawn"]],
  attack: [[0, "drawn"], [ATTACK_HIT_PROGRESS, "striking"], [0.36, "spent"], [0.55, "spent"], [1]],
  cast: [[0], [0.28, "gathered"], [CAST_RELEASE_PROGRESS - 0.1, "gathered"], [CAST_RELEASE_PROGRESS, "casting"], [0.8, "casting"], [1]],
  guard: [[0], [0.18, "guarding"], [0.8, "guarding"], [1]],
  hurt: [[0], [0.14, "reeling"], [0.35, "reeling"], [1]],
  faint: [[0], [0.15, "reeling"], [0.3, "reeling"], [0.75, "fallen"]],
  cheer: [[0], [0.15, "gathered"], [0.3, "cheering"], [0.8, "cheering"], [1]],
  takeOff: [[0], [0.25, "gathered"], [0.6, "hovering"]],
  fly: [[0, "hovering"]],
  dive: [[0, "hovering"], [0.22, "stooping"], [0.5, "stooping"], [DIVE_HIT_PROGRESS, "pouncing"], [0.8, "pouncing"], [1]],
};

function wingbeatOf(motion: MotionName, progress: number): number {
  if (motion === "takeOff") return inverseLerp(progress, 0.25, 0.5);
  return motion === "dive" ? inverseLerp(progress, 0.2, 0) : Number(motion === "fly");
}

function vigourOf(motion: MotionName, progress: number): number {
  if (motion === "faint") return inverseLerp(progress, 0.75, 0.3);
  return motion === "cheer" || motion === "cast" ? 1 + 1.5 * easeInOut(parabola(progress)) : 1;
}

/** Makes a creature's `pose` function from its animations. */
export function createPoseFunction<Part extends string>(
  animations: CreatureAnimations<Part>,
): AnimatedCreature["pose"] {
  const blender = new PoseBlender(animations.rest);

  function buildPose(motion: MotionName, progress: number, clock: number): void {
    const keys = TIMELINES[motion].map(([time, name]): PoseKeyframe<Part> => [
      time,
      (name && animations.keyPoses[name]) ?? {},
    ]);
    blender.begin();
    blender.play(keys, progress);
    animations.ambient(blender, clock, vigourOf(motion, progress));
    animations.flap?.(blender, clock, wingbeatOf(motion, progress));
    if (motion === "walk") animations.walk(blender, progress * TAU);
  }

  return ({ motion, progress, clock, fading }: MotionState) => {
    if (fading) {
      buildPose(fading.motion, fading.progress, clock);
      blender.finish("", 0, 0);
    }
    buildPose(motion, progress, clock);
    if (fading) blender.blend(blender.result, fading.weight);
    blender.finish("", 0, 0);
    return animations.rig(blender.result);
  };
}
