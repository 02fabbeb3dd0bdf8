import { Vector3 } from "three";
import { ConvexHull } from "three/addons/math/ConvexHull.js";
import { addTwoSidedPolygon } from "../primitives/body-shapes.ts";
import type { Vec3Tuple } from "../primitives/maths.ts";
import { faceVertex, type FacePaint, type ModelBuilder } from "../primitives/model-builder.ts";
import { addSpike, addTube, type TubePaint, type TubeSection } from "../primitives/shapes.ts";

// Shapes that only the bestiary's larger creatures use. They are kept out of the kit, and so out of the raid's bundle.

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** A rough, blocky stone of about `corners` corners. Its faces that look up are painted with `top`. */
export function addRock(
  model: ModelBuilder,
  centre: Vec3Tuple,
  radii: Vec3Tuple,
  paint: FacePaint,
  top = paint,
  corners = 18,
): void {
  const inside = new Vector3(...centre);
  const start = model.random(0, 6);
  const points = Array.from({ length: corners }, (_, index) => {
    const point = new Vector3().setFromSphericalCoords(
      1,
      Math.acos(1 - (2 * index + 1) / corners),
      start + index * GOLDEN_ANGLE,
    );
    const towardsCube = Math.max(...point.toArray().map(Math.abs)) ** -0.55;
    return point
      .multiplyScalar(towardsCube * model.random(0.88, 1.08))
      .multiply(new Vector3(...radii))
      .add(inside);
  });
  for (const { edge, normal } of new ConvexHull().setFromPoints(points).faces) {
    const outline = [edge.prev, edge, edge.next].map(({ vertex: { point } }) => ({
      at: point,
      along: 0.5 + (point.y - inside.y) / (2 * radii[1]),
    }));
    model.face(outline, inside, normal.y > 0.72 ? top : paint);
  }
}

/** A smooth lump: a muscle, an eyeball, a sac. */
export function addEllipsoid(
  model: ModelBuilder,
  [x, y, z]: Vec3Tuple,
  [width, height, depth]: Vec3Tuple,
  skin: TubePaint,
  sides = 6,
): void {
  const rings = Math.floor(sides / 2) + 1;
  const tubeSections = Array.from({ length: rings }, (_, ring): TubeSection => {
    const angle = (Math.PI * (ring + 0.5)) / rings;
    return [x, y - height * Math.cos(angle), z, width * Math.sin(angle), depth * Math.sin(angle)];
  });
  addTube(model, sides, tubeSections, skin);
}

/** Skin stretched between ribs that fan out from `hub`, and scalloped between their tips: a wing or a fin. */
export function addWebbing(
  model: ModelBuilder,
  hub: Vec3Tuple,
  tips: readonly Vec3Tuple[],
  skin: FacePaint,
  rib: FacePaint,
  ribRadius: number,
): void {
  const root = faceVertex(hub);
  tips.forEach((tip, index) => {
    const [from, next] = [faceVertex(tip, 0.8), tips[index + 1]];
    if (ribRadius > 0)
      addSpike(model, hub, from.at.clone().lerp(root.at, -0.08).toArray(), ribRadius, rib, 3);
    if (!next) return;
    const to = faceVertex(next, 0.8);
    const scallop = (share: number) => ({
      at: from.at.clone().lerp(to.at, share).lerp(root.at, 0.17),
      along: 1,
    });
    addTwoSidedPolygon(model, [root, from, scallop(0.33), scallop(0.67), to], skin);
  });
}

/** A row of `count` teeth from `first` to `last`, pointing up if `length` is positive. */
export function addTeeth(
  model: ModelBuilder,
  first: Vec3Tuple,
  last: Vec3Tuple,
  count: number,
  length: number,
  paint: FacePaint,
): void {
  for (let tooth = 0; tooth < count; tooth++) {
    const { x, y, z } = new Vector3(...first).lerp(new Vector3(...last), tooth / (count - 1));
    const size = length * (tooth === 0 ? 1.6 : 1);
    addSpike(model, [x, y, z], [x, y + size, z], Math.abs(size) * 0.3, paint, 3);
  }
}
