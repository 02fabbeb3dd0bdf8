import type { Point } from "../math/geometry.ts";
import { clamp } from "../math/units.ts";
import { MAX_RENDER_LAG } from "./commands.ts";

export interface EnemyPose extends Point {
  facing: number;
}

/** An enemy's pose on each recent tick. A ring buffer: tick `n` is at `n % LENGTH`. */
export type PoseHistory = EnemyPose[];

const LENGTH = MAX_RENDER_LAG + 2;

export const createPoseHistory = ({ x, y, facing }: EnemyPose): PoseHistory =>
  Array.from({ length: LENGTH }, () => ({ x, y, facing }));

export function recordPose(enemy: EnemyPose & { history: PoseHistory }, tick: number): void {
  const pose = enemy.history[tick % LENGTH];
  if (!pose) return;
  pose.x = enemy.x;
  pose.y = enemy.y;
  pose.facing = enemy.facing;
}

/** The pose of `lag` ticks before `tick`. The latest is one tick old, since enemies move after the heroes. */
export const pastPose = (enemy: EnemyPose & { history: PoseHistory }, tick: number, lag: number): EnemyPose =>
  enemy.history[(tick + LENGTH - clamp(lag, 1, LENGTH)) % LENGTH] ?? enemy;
