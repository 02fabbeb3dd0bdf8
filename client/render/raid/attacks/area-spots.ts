// Places in an area of any shape, so that one effect can fill a disc, a ring, a cone, a lane or the whole arena.

import type { Vector3Like } from "three";
import { ARENA } from "../../../../shared/content/arena.ts";
import { distance, ORIGIN } from "../../../../shared/math/geometry.ts";
import { clamp, metres } from "../../../../shared/math/units.ts";
import { sheltersFrom, type Ground } from "../../../../shared/raid/ground.ts";
import { mechanicOf } from "../../../../shared/raid/mechanic.ts";
import { telegraphCovers, type Area, type Telegraph } from "../../../../shared/raid/telegraph.ts";
import { headingToRadians, lerp, toMetres } from "../../primitives/maths.ts";
import { scenePointAround, toScenePoint } from "../render-context.ts";

/** A place in the scene. It is `ahead` metres from its area's origin, where the blow runs along `angle`. */
export interface Spot extends Vector3Like {
  ahead: number;
  angle: number;
}

/** Up to this radius in metres, one effect fills a disc. */
const LARGEST_PATCH = 4.5;

export const isSmallDisc = ({ shape, inner, reach }: Area): boolean =>
  shape === "circle" && inner === 0 && toMetres(reach) <= LARGEST_PATCH;

/** Half of a sector's angle, in radians. */
export const halfAngleOf = ({ shape, spread }: Area): number =>
  shape === "cone" ? headingToRadians(spread) : Math.PI;

/** In metres, and no farther than the arena goes. */
export const visibleReachOf = (area: Area): number =>
  toMetres(Math.min(area.reach, distance(area, ORIGIN) + ARENA.radius));

export const wholeArenaFrom = (telegraph: Telegraph): Telegraph => ({
  ...telegraph,
  shape: "circle",
  inner: 0,
  reach: 2 * ARENA.radius,
});

/** `across` goes from −1 at one side of the area to 1 at the other. */
export function spotAt(area: Area, ahead: number, across: number, height = 0): Spot {
  const heading = headingToRadians(area.heading);
  const isLane = area.shape === "lane";
  const angle = isLane ? heading : heading + across * halfAngleOf(area);
  const aside = isLane ? across * toMetres(area.spread) : 0;
  const { x, z } = scenePointAround(area, angle, ahead);
  return { x: x - Math.sin(angle) * aside, y: height, z: z + Math.cos(angle) * aside, ahead, angle };
}

/** About one for each `spacing` metres squared of the area that is in the arena. They are the same on every frame. */
export function spotsIn(
  area: Telegraph,
  spacing: number,
  most: number,
  except: readonly Area[] = [],
): Spot[] {
  const [inner, reach] = [toMetres(area.inner), visibleReachOf(area)];
  const isLane = area.shape === "lane";
  const surface = isLane ? 2 * toMetres(area.spread) * reach : halfAngleOf(area) * (reach ** 2 - inner ** 2);
  const tries = clamp(Math.round(surface / spacing ** 2), 1, 4 * most);
  const spots: Spot[] = [];
  for (let index = 0; index < tries && spots.length < most; index++) {
    // The R2 sequence: however soon it is cut short, it is evenly spread.
    const along = (0.5 + index * 0.7548777) % 1;
    const across = 2 * ((area.id * 0.37 + index * 0.5698403) % 1) - 1;
    const ahead = isLane ? along * reach : Math.sqrt(lerp(inner ** 2, reach ** 2, along));
    const spot = spotAt(area, ahead, across);
    const point = { x: metres(spot.x), y: metres(spot.z) };
    if (distance(point, ORIGIN) <= ARENA.radius && !except.some((other) => telegraphCovers(other, point)))
      spots.push(spot);
  }
  return spots;
}

/** Where a blast hurts: not in a safe zone, nor behind a shelter. */
export function spotsHitBy(ground: Ground, telegraph: Telegraph, spacing: number, most: number): Spot[] {
  const { judge } = mechanicOf(ground.encounter, telegraph);
  if (judge === "outside") return spotsIn(wholeArenaFrom(telegraph), spacing, most, [telegraph]);
  return spotsIn(telegraph, spacing, most, judge === "sheltered" ? sheltersFrom(ground, telegraph) : []);
}

/** A part of a blast's ground, which one effect fills. */
export interface Patch extends Spot {
  radius: number;
  /** 1 for a whole blast, and less for one of its many patches. */
  weight: number;
  seed: number;
}

/** A disc with no safe ground in it. */
export function isFullDisc({ encounter }: Ground, telegraph: Telegraph): boolean {
  const { judge } = mechanicOf(encounter, telegraph);
  return (
    telegraph.shape === "circle" && telegraph.inner === 0 && judge !== "outside" && judge !== "sheltered"
  );
}

/** A full disc has a whole blast in its middle. Any other ground has many small ones. */
export function patchesOf(ground: Ground, telegraph: Telegraph, most: number): Patch[] {
  const { id, reach } = telegraph;
  const radius = Math.min(toMetres(reach), LARGEST_PATCH);
  const middle = isFullDisc(ground, telegraph)
    ? [{ ...toScenePoint(telegraph), ahead: 0, angle: 0, radius, weight: 1, seed: id }]
    : [];
  if (middle.length > 0 && isSmallDisc(telegraph)) return middle;
  const spots = spotsHitBy(ground, telegraph, 2.2, most);
  return [
    ...middle,
    ...spots.map((spot, index) => ({ ...spot, radius: 1.3, weight: 0.3, seed: id + index })),
  ];
}
