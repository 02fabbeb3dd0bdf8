import { dampFactor, easeInOut, inverseLerp, lerp, type Vec3Tuple } from "./maths.ts";

/** Named triples (places, angles), which can be blended without knowing what they mean. */
export type Pose<Part extends string> = Record<Part, [number, number, number]>;
/** Some parts of a pose. */
export type PartialPose<Part extends string> = Partial<Record<Part, Vec3Tuple>>;
export type PoseKeyframe<Part extends string> = readonly [time: number, partial: PartialPose<Part>];

type Track<Part> = { part: Part; rest: Vec3Tuple } & Pose<"result" | "target" | "residual">;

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

/** Builds a pose on every frame, in layers: the rest pose, then blended poses, then offsets. */
export class PoseBlender<Part extends string> {
  /** The final pose: the target, plus what remains of the previous motion. */
  readonly result: Pose<Part>;
  private readonly target: Pose<Part>;
  /** The same triples as a list: looking each up by name was the most expensive part of a frame. */
  private readonly tracks: Track<Part>[];
  private motion = "";

  constructor(rest: Record<Part, Vec3Tuple>) {
    const parts = Object.keys(rest) as Part[];
    [this.result, this.target] = [clonePose(rest), clonePose(rest)];
    const residual = clonePose(rest);
    this.tracks = parts.map((part) => ({
      part,
      rest: tripleOf(rest[part]),
      result: this.result[part],
      target: this.target[part],
      residual: residual[part],
    }));
  }

  begin(): void {
    for (const { target, rest } of this.tracks) approach(target, rest, 1);
  }

  blend(partial: PartialPose<Part>, weight = 1): void {
    for (const { part, target } of this.tracks) {
      const goal = partial[part];
      if (goal) approach(target, goal, weight);
    }
  }

  /** Eases from key to key. A part that a key leaves out returns to rest. A key that is out of order comes at once. */
  play(keys: readonly PoseKeyframe<Part>[], time: number): void {
    let previous = -Infinity;
    for (const [keyTime, partial] of keys) {
      const weight =
        previous === -Infinity ? 1 : easeInOut(inverseLerp(time, previous, Math.max(previous, keyTime)));
      if (weight === 0) return;
      for (const { part, target, rest } of this.tracks) approach(target, partial[part] ?? rest, weight);
      previous = Math.max(previous, keyTime);
    }
  }

  offset(part: Part, x: number, y: number, z: number): void {
    const value = this.target[part];
    value[0] += x;
    value[1] += y;
    value[2] += z;
  }

  /** When `motion` changes, the jump from the last pose fades out at `rate`: nothing pops, and nothing lags. */
  finish(motion: string, rate: number, deltaSeconds: number): void {
    const kept = this.motion ? 1 - dampFactor(rate, deltaSeconds) : 0;
    for (const { result, target, residual } of this.tracks) {
      for (const axis of AXES) {
        residual[axis] = kept * (motion === this.motion ? residual[axis] : result[axis] - target[axis]);
        result[axis] = target[axis] + residual[axis];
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
