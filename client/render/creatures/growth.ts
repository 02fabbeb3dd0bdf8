import { Matrix4, Vector3 } from "three";
import { addLoft } from "../primitives/body-shapes.ts";
import type { Vec3Tuple } from "../primitives/maths.ts";
import type { FacePaint, ModelBuilder } from "../primitives/model-builder.ts";
import { addFur, type TubeSection } from "../primitives/shapes.ts";

// What gives a creature of the bestiary the build of a boss.

const [spot, change] = [new Vector3(), new Matrix4()];

/** Enlarges posed bones together, round the first of them: a head with its jaw and its eyes. */
export function enlarge(bones: readonly Matrix4[], group: readonly number[], scale: number): void {
  spot.setFromMatrixPosition(bones[group[0] ?? 0] as Matrix4).multiplyScalar(1 - scale);
  change.makeScale(scale, scale, scale).setPosition(spot);
  for (const bone of group) bones[bone]?.premultiply(change);
}

/** Scales `count` posed bones from `first`, each along its own axes. What hangs on them stays where it is. */
export function thicken(bones: readonly Matrix4[], first: number, count: number, scale: Vec3Tuple): void {
  for (const bone of bones.slice(first, first + count)) bone.scale(spot.set(...scale));
}

/** It curves from `base` through `bend` to its point. */
export function addHorn(
  model: ModelBuilder,
  base: Vec3Tuple,
  bend: Vec3Tuple,
  tip: Vec3Tuple,
  radius: number,
  paint: FacePaint,
): void {
  addLoft(model, 4, paint, [...base, radius], [...bend, 0.7 * radius], [...tip, 0]);
}

/** Overlapping scales on a tube, pointing along `flow`, wherever `paintAt` gives a paint. They cast no shadow. */
export function addScales(
  model: ModelBuilder,
  tube: readonly TubeSection[],
  [rows, tuftsPerRow]: readonly [rows: number, perRow: number],
  length: number,
  flow: Vec3Tuple,
  paintAt: (root: Vector3) => FacePaint | undefined,
): void {
  const shadowless = (root: Vector3) => {
    const paint = paintAt(root);
    return paint && { ...paint, shadowless: true };
  };
  addFur(model, tube, {
    rows,
    tuftsPerRow,
    length,
    width: 0.42 * length,
    flow,
    lift: 0.3,
    paintAt: shadowless,
  });
}
