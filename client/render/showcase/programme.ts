import type { Act } from "../creatures/creature.ts";
import { DIVE_LANDS, isFlight, type Motion } from "../creatures/motions.ts";
import { easeInOut, ramp } from "../kit/maths.ts";

const SECONDS: Record<Motion, number> = {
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
const ROUTINES: Partial<Record<Motion, readonly Motion[]>> = {
  walk: ["walk", "walk", "walk"],
  windUp: ["windUp", "attack"],
  attack: ["windUp", "attack"],
  takeOff: ["takeOff", "fly", "dive"],
  fly: ["takeOff", "fly", "fly", "fly", "dive"],
  dive: ["takeOff", "dive"],
};

export const routineOf = (motion: Motion): readonly Motion[] => ROUTINES[motion] ?? [motion];

/** From 0 on the plinth to 1 at the height of a hover. */
export function altitudeOf({ motion, progress, fading }: Omit<Act, "clock">): number {
  const climbed = motion === "takeOff" ? ramp(progress, 0.3, 1) : Number(isFlight(motion));
  const own = easeInOut(motion === "dive" ? ramp(progress, DIVE_LANDS, 0.25) : climbed);
  return fading ? own + (altitudeOf(fading) - own) * fading.weight : own;
}

/** What the creature on show is doing: the routine that was last asked for, once, and then `idle`. */
export class Programme {
  /** What was asked for, for as long as it lasts. */
  playing: Motion = "idle";
  private queue: Motion[] = [];
  private clock = 0;
  private elapsed = 0;
  private left?: { motion: Motion; progress: number; at: number };

  get act(): Act {
    const { left, clock } = this;
    const motion = this.queue[0] ?? "idle";
    const weight = left ? easeInOut(ramp(clock - left.at, FADE_SECONDS, 0)) : 0;
    const fading = left && weight > 0 ? { ...left, weight } : undefined;
    return { motion, progress: ramp(this.elapsed, 0, SECONDS[motion]), clock, fading };
  }

  play(motion: Motion): void {
    const { motion: last, progress } = this.act;
    this.left = { motion: last, progress, at: this.clock };
    this.playing = motion;
    this.queue = motion === "idle" ? [] : [...routineOf(motion)];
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
