// Where props stand round an arena. A bearing is in degrees, clockwise from the top of the screen.

import { MathUtils, Matrix4, Vector3, type Vector3Like } from "three";
import { BRAZIER_POSITIONS } from "../../../../shared/content/arena.ts";
import { inverseLerp, toMetres, type Vec3Tuple } from "../../primitives/maths.ts";
import type { ModelBuilder } from "../../primitives/model-builder.ts";
import { transformMatrix } from "../../primitives/shapes.ts";

export interface Place {
  bearing: number;
  radius: number;
  level?: number;
  scale?: number;
  /** In radians: turned away from the arena's middle, tipped towards it, and tipped to its own side. */
  turn?: number;
  lean?: number;
  roll?: number;
}

export const BRAZIER_PLACES: readonly Place[] = BRAZIER_POSITIONS.map(({ x, y }) => ({
  bearing: MathUtils.radToDeg(Math.atan2(x, -y)),
  radius: toMetres(Math.hypot(x, y)),
}));

function footOf({ bearing, radius, level = 0 }: Place): Vec3Tuple {
  const angle = MathUtils.degToRad(bearing);
  return [Math.sin(angle) * radius, level, -Math.cos(angle) * radius];
}

/** Takes a prop from the origin to its place, with its front (+z) towards the middle. */
export function matrixOf(place: Place): Matrix4 {
  const { bearing, turn = 0, lean = 0, roll = 0, scale = 1 } = place;
  return transformMatrix(footOf(place), turn - MathUtils.degToRad(bearing), lean, scale).multiply(
    new Matrix4().makeRotationZ(roll),
  );
}

/** Where a point of a prop ends up in the scene. */
export const pointOf = (place: Place, point: Vec3Tuple = [0, 0, 0]): Vector3Like =>
  new Vector3(...point).applyMatrix4(matrixOf(place));

export function stand(model: ModelBuilder, place: Place, build: (model: ModelBuilder) => void): void {
  model.placed(matrixOf(place), () => model.prop(footOf(place), () => build(model)));
}

/** 1 in the south, where anything tall would hide the fight from the camera, and 0 from the sides northwards. */
export const southness = (bearing: number): number =>
  inverseLerp(-Math.cos(MathUtils.degToRad(bearing)), 0, 0.6);

/** Leaves out the faces that lie under `level`, or look down from just above it. */
export function hideBelow(model: ModelBuilder, level: number): void {
  model.isHidden = (corners, normal) => corners.every(({ y }) => y < level + (normal.y < -0.9 ? 1.2 : 0));
}
