import { Vector3 } from "three";
import { lerp, parabola, type Vec3Tuple } from "../../primitives/maths.ts";
import { faceVertex, type FacePaint, type ModelBuilder } from "../../primitives/model-builder.ts";
import { addPolygon, addTube, type TubePaint, type TubeSection } from "../../primitives/shapes.ts";

export type Outline = readonly (readonly [x: number, y: number])[];

/** An upright solid, from the height and the radius of each of its rings. */
export function addLathe(
  model: ModelBuilder,
  sides: number,
  rings: Outline,
  paint: TubePaint,
  [x, y, z]: Vec3Tuple = [0, 0, 0],
  rough = 0,
): void {
  addTube(
    model,
    sides,
    rings.map(([height, radius]): TubeSection => [x, y + height, z, radius]),
    paint,
    rough,
  );
}

/** A convex outline seen from the front, given depth from `back` to `front`. It fades upwards to its paint's tip. */
export function addPrism(
  model: ModelBuilder,
  outline: Outline,
  back: number,
  front: number,
  paint: FacePaint,
): void {
  const heights = outline.map(([, y]) => y);
  const [lowest, highest] = [Math.min(...heights), Math.max(...heights)];
  const end = (z: number) =>
    outline.map(([x, y]) => faceVertex([x, y, z], (y - lowest) / (highest - lowest)));
  const [rear, fore] = [end(back), end(front)];
  const inside = new Vector3();
  for (const { at } of [...rear, ...fore]) inside.addScaledVector(at, 0.5 / outline.length);
  for (const face of [rear, fore]) model.face(face, inside, paint);
  outline.forEach((_, index) => {
    const next = (index + 1) % outline.length;
    model.face(
      [rear[index], rear[next], fore[next], fore[index]].filter((corner) => !!corner),
      inside,
      paint,
    );
  });
}

/** A flat convex mark on a front that lies at `z`. */
export function addMark(model: ModelBuilder, outline: Outline, z: number, paint: FacePaint): void {
  addPolygon(
    model,
    outline.map(([x, y]) => [x, y, z]),
    [0, 0, z - 100],
    { ...paint, shadowless: true },
  );
}

/** Links about `link` metres long, which hang `sag` below the straight line. */
export function addChain(
  model: ModelBuilder,
  from: Vec3Tuple,
  to: Vec3Tuple,
  sag: number,
  link: number,
  paint: FacePaint,
): void {
  const links = Math.ceil((Math.hypot(to[0] - from[0], to[1] - from[1], to[2] - from[2]) + sag) / link);
  const at = (index: number): Vec3Tuple => {
    const share = index / links;
    return [
      lerp(from[0], to[0], share),
      lerp(from[1], to[1], share) - sag * parabola(share),
      lerp(from[2], to[2], share),
    ];
  };
  for (let index = 0; index < links; index++) {
    const [width, depth] = index % 2 ? [0.42 * link, 0.12 * link] : [0.12 * link, 0.42 * link];
    addTube(
      model,
      4,
      [
        [...at(index - 0.1), width, depth],
        [...at(index + 1.1), width, depth],
      ],
      paint,
    );
  }
}
