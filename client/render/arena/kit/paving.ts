// Level shapes for floors.

import { Vector3 } from "three";
import { pointOnCircle, TAU, type Vec3Tuple } from "../../primitives/maths.ts";
import { faceVertex, type FacePaint, type ModelBuilder } from "../../primitives/model-builder.ts";
import { hexToRgb } from "../../primitives/palette.ts";
import { POINT_BELOW_GROUND } from "../ground.ts";
import { clip } from "../ice.ts";

export const GOLDEN_ANGLE = 2.39996;

export const paintOf = (colour: string, tip = colour, more: Partial<FacePaint> = {}): FacePaint => ({
  colour: hexToRgb(colour),
  tip: hexToRgb(tip),
  ...more,
});

/** A convex polygon that faces up. */
export function addFlat(model: ModelBuilder, outline: readonly Vec3Tuple[], paint: FacePaint): void {
  model.face(
    outline.map((point) => faceVertex(point)),
    POINT_BELOW_GROUND,
    paint,
  );
}

export function addDisc(
  model: ModelBuilder,
  [x, y, z]: Vec3Tuple,
  radius: number,
  sides: number,
  paint: FacePaint,
): void {
  const corner = (_: unknown, side: number): Vec3Tuple => {
    const [right, , down] = pointOnCircle((side / sides) * TAU, radius);
    return [x + right, y, z + down];
  };
  addFlat(model, Array.from({ length: sides }, corner), paint);
}

export interface TileRing {
  inner: number;
  outer: number;
  tiles: number;
  level: number;
  /** The width of the joints, in metres. */
  gap?: number;
  /** Turns the ring by this share of a tile. */
  shift?: number;
}

/** A ring of tiles round the origin, each fading outwards to its paint's tip. A tile with no paint is left out. */
export function addTileRing(
  model: ModelBuilder,
  { inner, outer, tiles, level, gap = 0, shift = 0 }: TileRing,
  paintAt: FacePaint | ((angle: number, tile: number) => FacePaint | undefined),
): void {
  for (let tile = 0; tile < tiles; tile++) {
    const angle = ((tile + shift) / tiles) * TAU;
    const paint = typeof paintAt === "function" ? paintAt(angle, tile) : paintAt;
    const corner = (side: number, along: number) => {
      const radius = along ? outer - gap / 2 : inner + gap / 2;
      const half = Math.PI / tiles - (gap && gap / 2 / radius);
      return faceVertex(pointOnCircle(angle + side * half, radius, level), along);
    };
    if (paint)
      model.face([corner(-1, 0), corner(1, 0), corner(1, 1), corner(-1, 1)], POINT_BELOW_GROUND, paint);
  }
}

export interface Cell {
  site: Vector3;
  outline: Vector3[];
}

/** Voronoi cells about `size` metres across, which fill a ring. `gapAt` gives the width of the cracks round each. */
export function crackedCells(
  { random }: ModelBuilder,
  [inner, outer]: readonly [number, number],
  size: number,
  level: number,
  gapAt: (site: Vector3) => number,
): Cell[] {
  const count = Math.round((Math.PI * (outer ** 2 - inner ** 2)) / size ** 2);
  const jitter = () => random(-0.3, 0.3) * size;
  const sites = Array.from({ length: count }, (_, index) => {
    const radius = Math.sqrt(inner ** 2 + ((outer ** 2 - inner ** 2) * (index + 0.5)) / count);
    return new Vector3(...pointOnCircle(index * GOLDEN_ANGLE, radius, level)).add({
      x: jitter(),
      y: 0,
      z: jitter(),
    });
  });
  return sites.map((site) => {
    const gap = gapAt(site);
    let outline = Array.from({ length: 6 }, (_, side) =>
      new Vector3(...pointOnCircle((side / 6) * TAU + site.x, 1.15 * size)).add(site),
    );
    for (const rival of sites)
      if (rival !== site && rival.distanceTo(site) < 2.4 * size) outline = clip(outline, site, rival, gap);
    return { site, outline };
  });
}

/** It fades from its paint in the middle to the tip at its edge. `rise` lifts the middle. */
export function addCell(model: ModelBuilder, { site, outline }: Cell, paint: FacePaint, rise = 0): void {
  const middle = faceVertex([site.x, site.y + rise, site.z]);
  outline.forEach((at, index) => {
    const next = outline[(index + 1) % outline.length] ?? at;
    model.face([middle, { at, along: 1 }, { at: next, along: 1 }], POINT_BELOW_GROUND, paint);
  });
}

/** Rings of triangles between these radii. `alongAt` says how far each corner has faded to the paint's tip. */
export function addSheet(
  model: ModelBuilder,
  radii: readonly number[],
  spokes: number,
  level: number,
  paint: FacePaint,
  alongAt: (x: number, z: number) => number,
): void {
  const corner = (ring: number, spoke: number) => {
    const at = pointOnCircle(((spoke + ring / 2) / spokes) * TAU, radii[ring] ?? 0, level);
    return faceVertex(at, alongAt(at[0], at[2]));
  };
  for (let ring = 0; ring < radii.length - 1; ring++)
    for (let spoke = 0; spoke < spokes; spoke++) {
      const [next, beyond] = [corner(ring, spoke + 1), corner(ring + 1, spoke)];
      model.face([corner(ring, spoke), next, beyond], POINT_BELOW_GROUND, paint);
      model.face([next, corner(ring + 1, spoke + 1), beyond], POINT_BELOW_GROUND, paint);
    }
}
