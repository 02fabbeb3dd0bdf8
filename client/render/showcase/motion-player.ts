import type { MotionState } from "../creatures/creature.ts";
import { DIVE_HIT_PROGRESS, isFlightMotion, type MotionName } from "../creatures/motions.ts";
import { easeInOut, inverseLerp } from "../primitives/maths.ts";

const SECONDS: Record<MotionName, number> = {
  idle: 3,
  walk: 0.9,
  windUp: 0.7,
  attack: 0.9,
  cast: 1.8,
  guard: 1.5,
  hurt: 0.8,
  faint: 1.4,
  cheer: 2,
  takeOff: 1.1,
  fly: 1.2,
  dive: 1.3,
};
const FADE_SECONDS = 0.3;
/** A fainted creature lies this long before it gets up. */
const LYING_SECONDS = 1;

/** A motion that makes no sense alone is shown with those that lead to it and away from it. */
const MOTION_SEQUENCES: Partial<Record<MotionName, readonly MotionName[]>> = {
  walk: ["walk", "walk", "walk"],
  windUp: ["windUp", "attack"],
  attack: ["windUp", "attack"],
  takeOff: ["takeOff", "fly", "dive"],
  fly: ["takeOff", "fly", "fly", "fly", "dive"],
  dive: ["takeOff", "dive"],
};

export const motionSequenceFor = (motion: MotionName): readonly MotionName[] =>
  MOTION_SEQUENCES[motion] ?? [motion];

/** From 0 on the plinth to 1 at the height of a hover. */
export function flightAltitudeShare({ motion, progress, fading }: Omit<MotionState, "clock">): number {
  const climbed = motion === "takeOff" ? inverseLerp(progress, 0.3, 1) : Number(isFlightMotion(motion));
  const own = easeInOut(motion === "dive" ? inverseLerp(progress, DIVE_HIT_PROGRESS, 0.25) : climbed);
  return fading ? own + (flightAltitudeShare(fading) - own) * fading.weight : own;
}

/** Plays the sequence of motions that was last requested, once, and then `idle`. */
export class MotionPlayer {
  /** The requested motion, until its sequence ends. */
  playing: MotionName = "idle";
  private queue: MotionName[] = [];
  private clock = 0;
  private elapsed = 0;
  private fadingFrom?: { motion: MotionName; progress: number; at: number };

  get motionState(): MotionState {
    const { fadingFrom, clock } = this;
    const motion = this.queue[0] ?? "idle";
    const weight = fadingFrom ? easeInOut(inverseLerp(clock - fadingFrom.at, FADE_SECONDS, 0)) : 0;
    const fading = fadingFrom && weight > 0 ? { ...fadingFrom, weight } : undefined;
    return { motion, progress: inverseLerp(this.elapsed, 0, SECONDS[motion]), clock, fading };
  }

  play(motion: MotionName): void {
    const { motion: last, progress } = this.motionState;
    this.fadingFrom = { motion: last, progress, at: this.clock };
    this.playing = motion;
    this.queue = motion === "idle" ? [] : [...motionSequenceFor(motion)];
    this.elapsed = 0;
  }

  advance(deltaSeconds: number): void {
    this.clock += deltaSeconds;
    this.elapsed += deltaSeconds;
    const [motion, next] = this.queue;
    if (!motion) return;
    const length = SECONDS[motion] + (motion === "faint" ? LYING_SECONDS : 0);
    if (this.elapsed < length) return;
    if (next) {
      this.queue.shift();
      this.elapsed -= length;
    } else this.play("idle");
  }
}
