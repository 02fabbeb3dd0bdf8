import { secondsToTicks } from "../../../../shared/math/units.ts";
import type { CreatureFrame } from "../../../../shared/view/raid-frame.ts";
import { ATTACK_HIT_PROGRESS, DIVE_HIT_PROGRESS, type MotionName } from "../../creatures/motions.ts";
import type { GaitTracker } from "../../primitives/gait.ts";
import { inverseLerp, TAU } from "../../primitives/maths.ts";

export interface MotionProgress {
  motion: MotionName;
  progress: number;
}

export const DEATH_FALL_TICKS = secondsToTicks(0.7);
/** A blow takes this long to come down. */
const BLOW_TICKS = 3;
/** How far into its motion an attack has followed through, and a dive has folded its wings. */
const [FOLLOWED_THROUGH, STOOPED] = [0.36, 0.5];
const WALKING_SPEED = 0.4;

/** The progress at `tick`, interpolated linearly between these points. */
const piecewiseLinear = (
  tick: number,
  points: readonly (readonly [tick: number, progress: number])[],
): number =>
  points.reduce((sum, [end, progress], index) => {
    const [start, before] = points[index - 1] ?? [end, progress];
    return sum + (progress - before) * inverseLerp(tick, start, end);
  }, 0);

/** What a creature's body is doing, timed so that its blow lands on the tick of its telegraph's blast. */
export function creatureMotionAt(
  { action, flying }: CreatureFrame,
  tick: number,
  gait: GaitTracker,
): MotionProgress {
  const { kind, startTick, strikeTick, settleTick, endTick } = action;
  switch (kind) {
    case "arrive":
      return { motion: "cheer", progress: inverseLerp(tick, startTick, endTick) };
    case "takeOff":
      return { motion: "takeOff", progress: inverseLerp(tick, startTick, endTick) };
    case "dead":
      return { motion: "faint", progress: inverseLerp(tick, startTick, startTick + DEATH_FALL_TICKS) };
    case "chase":
    case "vanish":
      if (flying) return { motion: "fly", progress: 0 };
      return { motion: gait.speed > WALKING_SPEED ? "walk" : "idle", progress: (gait.phase / TAU) % 1 };
    case "dive": {
      const swoopTick = action.departTick;
      return {
        motion: "dive",
        progress: piecewiseLinear(tick, [
          [swoopTick - 12, 0],
          [swoopTick + 4, STOOPED],
          [strikeTick, DIVE_HIT_PROGRESS],
          [endTick, 1],
        ]),
      };
    }
    default: {
      const blowTick = strikeTick - BLOW_TICKS;
      if (tick < blowTick) return { motion: "windUp", progress: inverseLerp(tick, startTick, blowTick) };
      return {
        motion: "attack",
        progress: piecewiseLinear(tick, [
          [blowTick, 0],
          [strikeTick, ATTACK_HIT_PROGRESS],
          [settleTick + BLOW_TICKS, FOLLOWED_THROUGH],
          [endTick, 1],
        ]),
      };
    }
  }
}
