import { Triangle, Vector3 } from "three";
import type { Triple } from "./maths.ts";
import { corner, type Corner, type Model, type Paint } from "./model.ts";
import { tube, type Skin, type Station } from "./shapes.ts";

/** A tube, written on one line. */
export const loft = (model: Model, sides: number, skin: Skin, ...stations: Station[]): void =>
  tube(model, sides, stations, skin);

/** Builds the left one of a pair on `bone`, and the right one on the next. */
export function pair(model: Model, bone: number, build: (model: Model) => void): void {
  model.bone = bone;
  model.mirrored(() => build(model), true);
}

/** Pointed at both ends: an eye, a brow, a scar. */
export function shard(model: Model, from: Triple, to: Triple, radius: number, paint: Paint): void {
  const { x, y, z } = new Vector3(...from).lerp(new Vector3(...to), 0.5);
  loft(model, 4, paint, [...from, 0], [x, y, z, radius], [...to, 0]);
}

/** A polygon seen from both sides. It is a fan round its first corner, so it may be notched. */
export function sheet(model: Model, corners: readonly Corner[], paint: Paint): void {
  const [a, b, c] = corners.map(({ at }) => at) as [Vector3, Vector3, Vector3];
  const normal = Triangle.getNormal(a, b, c, new Vector3());
  for (const side of [-9, 9]) model.face(corners, a.clone().addScaledVector(normal, side), paint);
}

/** A feather, a leaf or a rag, lying square to `facing` and widest near its tip. */
export function vane(
  model: Model,
  root: Triple,
  tip: Triple,
  width: number,
  paint: Paint,
  facing: Triple = [0, 1, 0],
): void {
  const [from, to] = [corner(root), corner(tip, 1)];
  const across = to.at
    .clone()
    .sub(from.at)
    .cross(new Vector3(...facing))
    .setLength(width);
  const edge = (side: number) => ({
    at: from.at.clone().lerp(to.at, 0.68).addScaledVector(across, side),
    along: 0.3,
  });
  sheet(model, [from, edge(1), to, edge(-1)], paint);
}
