import { clamp } from "../../../../shared/math/units.ts";
import { isLeap, travelProgress } from "../../../../shared/raid/enemy-action.ts";
import { findMechanic } from "../../../../shared/raid/mechanic.ts";
import { stanceAt } from "../../../../shared/raid/stance.ts";
import { easeInOut, inverseLerp, parabola } from "../../primitives/maths.ts";
import { HOVER_HEIGHT } from "../enemies.ts";
import { actOf, leapHeightAt } from "../enemy-act.ts";
import type { RaidRenderContext } from "../render-context.ts";
import type { BossState } from "./boss-body.ts";

/** In radians a second. */
export const WINGBEAT_RATE = 6.5;
/** In metres. */
const [LEAP_HEIGHT, BREACH_HEIGHT] = [2.8, 1.6];
const SECONDS = { shift: 0.65, crash: 0.25 };

/** Moves the boss between the ground, the air and under the ground. An action does not say where the last one left it. */
export class StanceTracker {
  private air = 0;
  private depth = 0;

  advance({
    frame,
    deltaSeconds,
    jumped,
  }: RaidRenderContext): Pick<BossState, "act" | "air" | "depth"> & { y: number } {
    const { encounter, tick } = frame;
    const { action } = frame.boss;
    const { strikeTick } = action;
    const act = actOf(frame, action);
    const stance = stanceAt(encounter, action, tick);
    const crashes = act.kind === "stagger" || act.kind === "dead";
    const step = jumped ? 1 : deltaSeconds / SECONDS[crashes ? "crash" : "shift"];
    this.air = clamp(this.air + (stance === "above" ? step : -step), 0, 1);
    this.depth = clamp(this.depth + (stance === "below" ? step : -step), 0, 1);

    const travelled = travelProgress(action, tick) ?? 0;
    let leap = LEAP_HEIGHT * leapHeightAt(act, tick) * (1 - this.depth);
    if (isLeap(action)) {
      // It is back on the ground for the strike itself.
      this.air = Math.min(this.air, 1 - travelled ** 4);
      this.depth = Math.min(this.depth, inverseLerp(tick, strikeTick + 1, strikeTick - 4));
      if (findMechanic(encounter, action.kind)?.from === "below" && act.strikeTick === strikeTick) {
        act.kind = "howl";
        leap = BREACH_HEIGHT * parabola(inverseLerp(tick, strikeTick, strikeTick + 16));
      }
    }
    const [air, depth] = [easeInOut(this.air), easeInOut(this.depth)];
    const hover = HOVER_HEIGHT * air * (1 - 0.5 * parabola(travelled));
    // Raised arms and wings are above its height.
    return { act, air, depth, y: hover + leap - 1.4 * encounter.boss.height * depth };
  }
}
