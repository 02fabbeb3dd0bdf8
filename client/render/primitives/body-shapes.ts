import { Triangle, Vector3 } from "three";
import type { Vec3Tuple } from "./maths.ts";
import { faceVertex, type FacePaint, type FaceVertex, type ModelBuilder } from "./model-builder.ts";
import { addTube, type TubePaint, type TubeSection } from "./shapes.ts";

/** `addTube`, with the sections as arguments. */
export const addLoft = (
  model: ModelBuilder,
  sides: number,
  skin: TubePaint,
  ...tubeSections: TubeSection[]
): void => addTube(model, sides, tubeSections, skin);

/** Builds the left one of a pair on `bone`, and the right one on the next. */
export function addMirroredPair(
  model: ModelBuilder,
  bone: number,
  build: (model: ModelBuilder) => void,
): void {
  model.bone = bone;
  model.mirrored(() => build(model), true);
}

/** Pointed at both ends: an eye, a brow, a scar. */
export function addShard(
  model: ModelBuilder,
  from: Vec3Tuple,
  to: Vec3Tuple,
  radius: number,
  paint: FacePaint,
): void {
  const { x, y, z } = new Vector3(...from).lerp(new Vector3(...to), 0.5);
  addLoft(model, 4, paint, [...from, 0], [x, y, z, radius], [...to, 0]);
}

/** A polygon seen from both sides. It is a fan round its first corner, so it may be notched. */
export function addTwoSidedPolygon(
  model: ModelBuilder,
  corners: readonly FaceVertex[],
  paint: FacePaint,
): void {
  const [a, b, c] = corners.map(({ at }) => at) as [Vector3, Vector3, Vector3];
  const normal = Triangle.getNormal(a, b, c, new Vector3());
  for (const side of [-9, 9]) model.face(corners, a.clone().addScaledVector(normal, side), paint);
}

/** A feather, a leaf or a rag, perpendicular to `facing` and widest near its tip. */
export function addFeather(
  model: ModelBuilder,
  root: Vec3Tuple,
  tip: Vec3Tuple,
  width: number,
  paint: FacePaint,
  facing: Vec3Tuple = [0, 1, 0],
): void {
  const [from, to] = [faceVertex(root), faceVertex(tip, 1)];
  const across = to.at
    .clone()
    .sub(from.at)
    .cross(new Vector3(...facing))
    .setLength(width);
  const edge = (side: number) => ({
    at: from.at.clone().lerp(to.at, 0.68).addScaledVector(across, side),
    along: 0.3,
  });
  addTwoSidedPolygon(model, [from, edge(1), to, edge(-1)], paint);
}
