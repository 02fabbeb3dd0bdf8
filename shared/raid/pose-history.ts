import type { Point } from "../math/geometry.ts";
import { clamp } from "../math/units.ts";
import { MAX_RENDER_LAG } from "./commands.ts";

export interface EnemyPose extends Point {
  facing: number;
}

/** A body's x, y and facing on each recent tick, side by side. A ring buffer: tick `n` is at `indexOf(n)`. */
export type PoseHistory = number[];

const TICKS = MAX_RENDER_LAG + 2;
const indexOf = (tick: number): number => 3 * ((tick + TICKS) % TICKS);

export const createPoseHistory = ({ x, y, facing = 0 }: Point & { facing?: number }): PoseHistory =>
  Array.from({ length: TICKS }, () => [x, y, facing]).flat();

/** No rule asks which way a hero faced. */
type Tracked = Point & { facing?: number; history: PoseHistory };

export function recordPose({ history, x, y, facing = 0 }: Tracked, tick: number): void {
  const at = indexOf(tick);
  history[at] = x;
  history[at + 1] = y;
  history[at + 2] = facing;
}

/** The pose of `lag` ticks before `tick`. The latest is one tick old, since poses are recorded as a tick ends. */
export function pastPose({ history, x, y }: Tracked, tick: number, lag: number): EnemyPose {
  const at = indexOf(tick - clamp(lag, 1, TICKS));
  return { x: history[at] ?? x, y: history[at + 1] ?? y, facing: history[at + 2] ?? 0 };
}
