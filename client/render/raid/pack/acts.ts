import { CREATURE } from "../../../../shared/content/creatures.ts";
import { seconds } from "../../../../shared/math/units.ts";
import type { CreatureFrame } from "../../../../shared/view/frame.ts";
import { BLOW_LANDS, DIVE_LANDS, type Motion } from "../../creatures/motions.ts";
import type { Gait } from "../../kit/gait.ts";
import { ramp, TAU } from "../../kit/maths.ts";

export interface Step {
  motion: Motion;
  progress: number;
}

export const FALL_TICKS = seconds(0.7);
/** A blow takes this long to come down. */
const BLOW_TICKS = 3;
/** How far into its motion an attack has followed through, and a dive has folded its wings. */
const [FOLLOWED_THROUGH, STOOPED] = [0.36, 0.5];
const WALKING_SPEED = 0.4;

/** The progress at `tick`, along straight lines between these marks. */
const through = (tick: number, marks: readonly (readonly [tick: number, progress: number])[]): number =>
  marks.reduce((sum, [end, progress], index) => {
    const [start, before] = marks[index - 1] ?? [end, progress];
    return sum + (progress - before) * ramp(tick, start, end);
  }, 0);

/** What a creature's body is doing, timed so that its blow lands on the tick of its telegraph's blast. */
export function stepOf({ action, flying }: CreatureFrame, tick: number, gait: Gait): Step {
  const { kind, startTick, strikeTick, settleTick, endTick } = action;
  switch (kind) {
    case "arrive":
      return { motion: "cheer", progress: ramp(tick, startTick, endTick) };
    case "takeOff":
      return { motion: "takeOff", progress: ramp(tick, startTick, endTick) };
    case "dead":
      return { motion: "faint", progress: ramp(tick, startTick, startTick + FALL_TICKS) };
    case "chase":
    case "vanish":
      if (flying) return { motion: "fly", progress: 0 };
      return { motion: gait.speed > WALKING_SPEED ? "walk" : "idle", progress: (gait.phase / TAU) % 1 };
    case "dive": {
      const swoopTick = strikeTick - CREATURE.swoopTicks;
      return {
        motion: "dive",
        progress: through(tick, [
          [swoopTick - 12, 0],
          [swoopTick + 4, STOOPED],
          [strikeTick, DIVE_LANDS],
          [endTick, 1],
        ]),
      };
    }
    case "maul":
    case "rake":
    case "lunge": {
      const blowTick = strikeTick - BLOW_TICKS;
      if (tick < blowTick) return { motion: "windUp", progress: ramp(tick, startTick, blowTick) };
      return {
        motion: "attack",
        progress: through(tick, [
          [blowTick, 0],
          [strikeTick, BLOW_LANDS],
          [settleTick + BLOW_TICKS, FOLLOWED_THROUGH],
          [endTick, 1],
        ]),
      };
    }
  }
}
