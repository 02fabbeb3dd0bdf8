import { dampFactor, easeInOut, inverseLerp, lerp, type Vec3Tuple } from "./maths.ts";

/** Named triples (places, angles), which can be blended without knowing what they mean. */
export type Pose<Part extends string> = Record<Part, [number, number, number]>;
/** Some parts of a pose. */
export type PartialPose<Part extends string> = Partial<Record<Part, Vec3Tuple>>;
export type PoseKeyframe<Part extends string> = readonly [time: number, gesture: PartialPose<Part>];

type Track<Part> = { part: Part; rest: Vec3Tuple } & Pose<"shown" | "built" | "remainder">;

const tripleOf = ([x, y, z]: Vec3Tuple): [number, number, number] => [x, y, z];

function approach(value: [number, number, number], goal: Vec3Tuple, weight: number): void {
  value[0] = lerp(value[0], goal[0], weight);
  value[1] = lerp(value[1], goal[1], weight);
  value[2] = lerp(value[2], goal[2], weight);
}

/** Not `structuredClone`: V8 would box every number that is then written to its arrays. */
export const clonePose = <Part extends string>(pose: Record<Part, Vec3Tuple>) =>
  Object.fromEntries(
    Object.entries<Vec3Tuple>(pose).map(([part, value]) => [part, tripleOf(value)]),
  ) as Pose<Part>;

/** Builds a pose afresh on every frame, in layers: rest, then gestures blended over it, then nudges. */
export class PoseBlender<Part extends string> {
  /** What is shown: the pose being built, plus what remains of the one before the last cut. */
  readonly shown: Pose<Part>;
  private readonly built: Pose<Part>;
  /** The same triples, part by part: looking each up by its name was the dearest thing in a frame. */
  private readonly tracks: Track<Part>[];
  private motion = "";

  constructor(rest: Record<Part, Vec3Tuple>) {
    const parts = Object.keys(rest) as Part[];
    [this.shown, this.built] = [clonePose(rest), clonePose(rest)];
    const remainder = clonePose(rest);
    this.tracks = parts.map((part) => ({
      part,
      rest: tripleOf(rest[part]),
      shown: this.shown[part],
      built: this.built[part],
      remainder: remainder[part],
    }));
  }

  begin(): void {
    for (const { built, rest } of this.tracks) approach(built, rest, 1);
  }

  blend(gesture: PartialPose<Part>, weight = 1): void {
    for (const { part, built } of this.tracks) {
      const goal = gesture[part];
      if (goal) approach(built, goal, weight);
    }
  }

  /** Eases from key to key. A part that a key leaves out returns to rest. */
  play(keys: readonly PoseKeyframe<Part>[], time: number): void {
    let previous = -Infinity;
    for (const [keyTime, gesture] of keys) {
      const weight = previous === -Infinity ? 1 : easeInOut(inverseLerp(time, previous, keyTime));
      if (weight === 0) return;
      for (const { part, built, rest } of this.tracks) approach(built, gesture[part] ?? rest, weight);
      previous = keyTime;
    }
  }

  nudge(part: Part, x: number, y: number, z: number): void {
    const value = this.built[part];
    value[0] += x;
    value[1] += y;
    value[2] += z;
  }

  /** When `motion` changes, the jump from the last pose fades out at `rate`: nothing pops, and nothing lags. */
  finish(motion: string, rate: number, deltaSeconds: number): void {
    const kept = this.motion ? 1 - dampFactor(rate, deltaSeconds) : 0;
    for (const { shown, built, remainder } of this.tracks) {
      for (const axis of AXES) {
        remainder[axis] = kept * (motion === this.motion ? remainder[axis] : shown[axis] - built[axis]);
        shown[axis] = built[axis] + remainder[axis];
      }
    }
    this.motion = motion;
  }

  /** The next pose is shown as it is, with no fade from the last. */
  cut(): void {
    this.motion = "";
  }
}

const AXES = [0, 1, 2] as const;
