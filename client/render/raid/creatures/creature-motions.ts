import type { SpeciesId } from "../../../../shared/content/bestiary/species.ts";
import { secondsToTicks } from "../../../../shared/math/units.ts";
import type { MotionState } from "../../creatures/creature.ts";
import {
  ATTACK_HIT_PROGRESS,
  CAST_RELEASE_PROGRESS,
  DIVE_HIT_PROGRESS,
  motionsOfModel,
  type MotionName,
} from "../../creatures/motions.ts";
import type { GaitTracker } from "../../primitives/gait.ts";
import { inverseLerp, lerp, TAU } from "../../primitives/maths.ts";
import { ROAR_DELAY_TICKS, type EnemyAct } from "../enemy-act.ts";
import type { RaidRenderContext } from "../render-context.ts";

export interface MotionProgress {
  motion: MotionName;
  progress: number;
}

export const DEATH_FALL_TICKS = secondsToTicks(0.7);
/** A blow takes this long to come down. */
const BLOW_TICKS = 3;
/** A pose that is held through a warning is taken up in this long. */
const READY_TICKS = 14;
/** A shorter rush is a lunge, with no steps. */
const RUN_TICKS = 10;
/** How far into its motion an attack has followed through, a dive has folded its wings, and a cast or a cheer is let go of. */
const [FOLLOWED_THROUGH, STOOPED, HELD] = [0.36, 0.5, 0.8];
/** How far into a cheer a creature is crouching, and has reared up. */
const [CROUCHED, REARED] = [0.15, 0.3];
const WALKING_SPEED = 0.4;

/** The progress at `tick`, interpolated linearly between these points. A short warning may bring some out of order. */
function piecewiseLinear(
  tick: number,
  points: readonly (readonly [tick: number, progress: number])[],
): number {
  let [start, progress] = points[0] ?? [0, 0];
  for (const [end, reached] of points) {
    if (tick < end) return lerp(progress, reached, inverseLerp(tick, start, end));
    [start, progress] = [end, reached];
  }
  return progress;
}

/** What a creature's body is doing, timed so that its blow lands on the tick of its telegraph's blast. */
export function creatureMotionAt(
  { kind, startTick, departTick, strikeTick, settleTick, endTick }: EnemyAct,
  tick: number,
  gait: Pick<GaitTracker, "speed" | "phase">,
  flying: boolean,
  species: SpeciesId,
): MotionProgress {
  const play = (motion: MotionName, ...points: (readonly [number, number])[]) => ({
    motion,
    progress: piecewiseLinear(tick, points),
  });
  const blowTick = strikeTick - BLOW_TICKS;
  const readyTick = Math.min(startTick + READY_TICKS, blowTick);
  const restTick = lerp(settleTick, endTick, 0.55);
  const isWindingUp = tick < blowTick;
  const windUp = () => play("windUp", [startTick, 0], [Math.min(blowTick, startTick + 3 * READY_TICKS), 1]);
  const strike = () =>
    play(
      "attack",
      [blowTick, 0],
      [strikeTick, ATTACK_HIT_PROGRESS],
      [settleTick + BLOW_TICKS, FOLLOWED_THROUGH],
      [endTick, 1],
    );
  /** It crouches, and rears up at `burstTick`. */
  const rear = (burstTick: number, untilTick: number) =>
    play(
      "cheer",
      [startTick, 0],
      [Math.min(burstTick - 5, startTick + READY_TICKS), CROUCHED],
      [burstTick - 5, CROUCHED],
      [burstTick, REARED],
      [untilTick, HELD],
      [endTick, 1],
    );

  switch (kind) {
    case "sleep":
      return { motion: "faint", progress: 0.7 };
    case "arrive":
      return play("cheer", [startTick, 0], [endTick, 1]);
    case "roar":
      return rear(startTick + ROAR_DELAY_TICKS, endTick - READY_TICKS);
    case "gloat":
      return { motion: "cheer", progress: ((tick - startTick) / 80) % 1 };
    case "stagger":
      return play("hurt", [startTick, 0], [startTick + 5, 0.14], [endTick - READY_TICKS, 0.4], [endTick, 1]);
    case "takeOff":
      return play("takeOff", [startTick, 0], [endTick, 1]);
    case "dead":
      return play("faint", [startTick, 0], [startTick + DEATH_FALL_TICKS, 1]);
    case "chase":
    case "vanish":
      if (flying) return { motion: "fly", progress: 0 };
      return { motion: gait.speed > WALKING_SPEED ? "walk" : "idle", progress: (gait.phase / TAU) % 1 };

    case "swing":
      return isWindingUp ? windUp() : strike();
    case "slam":
      if (tick < lerp(startTick, blowTick, 0.5)) return play("cheer", [startTick, 0], [readyTick, CROUCHED]);
      return isWindingUp ? { motion: "windUp", progress: 1 } : strike();
    case "rush":
      if (settleTick - strikeTick > RUN_TICKS && tick > strikeTick + BLOW_TICKS && tick < settleTick)
        return { motion: "walk", progress: (tick / 9) % 1 };
      return isWindingUp ? windUp() : strike();
    case "jump":
      if (flying || motionsOfModel(species).includes("dive")) {
        if (!flying && tick < departTick - 4) return play("takeOff", [startTick, 0], [departTick - 4, 1]);
        const stoopTick = Math.min(departTick + 4, strikeTick);
        return play(
          "dive",
          [departTick - 12, 0],
          [stoopTick, STOOPED],
          [strikeTick, DIVE_HIT_PROGRESS],
          [endTick, 1],
        );
      }
      if (tick < departTick) return play("cheer", [startTick, 0], [readyTick, CROUCHED]);
      return isWindingUp ? { motion: "windUp", progress: 1 } : strike();
    case "point":
      // It holds out its blow towards the one whom it has chosen.
      if (tick < readyTick - 4) return play("windUp", [startTick, 0], [readyTick - 4, 0.65]);
      return play(
        "attack",
        [readyTick - 4, 0],
        [readyTick, ATTACK_HIT_PROGRESS],
        [blowTick, ATTACK_HIT_PROGRESS],
        [strikeTick, FOLLOWED_THROUGH],
        [endTick, 1],
      );
    case "raise":
      if (isWindingUp) return rear(readyTick, blowTick);
      return play("cast", [blowTick, CAST_RELEASE_PROGRESS], [restTick, HELD], [endTick, 1]);
    case "howl":
      return rear(readyTick, restTick);
    case "guard":
      if (isWindingUp) return play("guard", [startTick, 0], [readyTick, 0.2], [blowTick, HELD]);
      return play("cheer", [blowTick, REARED], [restTick, HELD], [endTick, 1]);
    case "cast":
    case "breathe":
      return play(
        "cast",
        [startTick, 0],
        [readyTick, 0.28],
        [blowTick, CAST_RELEASE_PROGRESS - 0.1],
        [strikeTick, CAST_RELEASE_PROGRESS],
        [restTick, HELD],
        [endTick, 1],
      );
  }
}

/** Fades a motion that is cut short into the next. */
export class MotionFader {
  private last: MotionProgress | undefined;
  private fading: MotionState["fading"];

  constructor(private readonly seconds: number) {}

  next(step: MotionProgress, clock: number, { deltaSeconds, jumped }: RaidRenderContext): MotionState {
    const { last } = this;
    this.last = step;
    if (last && last.motion !== step.motion) this.fading = { ...last, weight: 1 };
    // An attack starts where its wind-up ends, and must not be softened.
    if (jumped || (last?.motion === "windUp" && step.motion === "attack")) this.fading = undefined;
    if (this.fading) this.fading.weight -= deltaSeconds / this.seconds;
    return this.fading && this.fading.weight > 0
      ? { ...step, clock, fading: this.fading }
      : { ...step, clock };
  }
}
