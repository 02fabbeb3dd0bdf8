// What the telegraphs on the ground mean for a hero, as both the server and a screen can work it out.

import type { RaidEncounter } from "../content/bosses/types.ts";
import type { Point } from "../math/geometry.ts";
import { mechanicOf } from "./mechanic.ts";
import { isLingering, shelterBehind, telegraphCovers, type Area, type Telegraph } from "./telegraph.ts";
import { metres } from "../math/units.ts";

/** A frame is one, and so is the server's state at the tick that a player saw. */
export interface Ground {
  encounter: RaidEncounter;
  telegraphs: readonly Telegraph[];
  tick: number;
}

/** Something round that stands in the way. */
export interface Blocker extends Point {
  reach: number;
}

const NO_OBSTACLES: readonly Blocker[] = [];
const obstaclesByEncounter = new WeakMap<RaidEncounter, readonly Blocker[]>();

export function fixedObstacles(encounter: RaidEncounter): readonly Blocker[] {
  const { obstacles } = encounter;
  if (!obstacles) return NO_OBSTACLES;
  let blockers = obstaclesByEncounter.get(encounter);
  if (!blockers) {
    blockers = obstacles.map(({ x, y, radius }) => ({ x: metres(x), y: metres(y), reach: metres(radius) }));
    obstaclesByEncounter.set(encounter, blockers);
  }
  return blockers;
}

/** The arena's own obstacles, and those that attacks have left. */
export function obstaclesAt({ encounter, telegraphs }: Ground, tick: number): readonly Blocker[] {
  let obstacles = fixedObstacles(encounter);
  for (const telegraph of telegraphs)
    if (isLingering(telegraph, tick) && mechanicOf(encounter, telegraph).lingers?.solid)
      obstacles = [...obstacles, telegraph];
  return obstacles;
}

/** Where a telegraph's blast will not reach, behind the obstacles that will stand by then. */
export const sheltersFrom = (ground: Ground, telegraph: Telegraph): Area[] =>
  obstaclesAt(ground, telegraph.blastTick).map((obstacle) => shelterBehind(telegraph, obstacle));

/** Percent of the damage that the boss takes from a hero at `from`. A weak side counts over a guard of the whole arena. */
export function bossTakesFrom({ encounter, telegraphs, tick }: Ground, from: Point): number {
  let percent = 100;
  for (const telegraph of telegraphs) {
    const { bossTakes, shape } = mechanicOf(encounter, telegraph);
    if (bossTakes === undefined || tick < telegraph.startTick || tick > telegraph.blastTick) continue;
    if (!shape) percent = bossTakes;
    else if (telegraphCovers(telegraph, from)) return bossTakes;
  }
  return percent;
}
