import type { Point } from "../math/geometry.ts";
import { clamp } from "../math/units.ts";
import { MAX_RENDER_LAG } from "./commands.ts";

export interface EnemyPose extends Point {
  facing: number;
}

/** A body's pose on each recent tick. A ring buffer: tick `n` is at `n % LENGTH`. */
export type PoseHistory = EnemyPose[];

const LENGTH = MAX_RENDER_LAG + 2;

export const createPoseHistory = ({ x, y, facing = 0 }: Point & { facing?: number }): PoseHistory =>
  Array.from({ length: LENGTH }, () => ({ x, y, facing }));

/** No rule asks which way a hero faced. */
type Tracked = Point & { facing?: number; history: PoseHistory };

export function recordPose(body: Tracked, tick: number): void {
  const pose = body.history[tick % LENGTH];
  if (!pose) return;
  pose.x = body.x;
  pose.y = body.y;
  pose.facing = body.facing ?? 0;
}

/** The pose of `lag` ticks before `tick`. The latest is one tick old, since poses are recorded as a tick ends. */
export const pastPose = ({ history, x, y }: Tracked, tick: number, lag: number): EnemyPose =>
  history[(tick + LENGTH - clamp(lag, 1, LENGTH)) % LENGTH] ?? { x, y, facing: 0 };
