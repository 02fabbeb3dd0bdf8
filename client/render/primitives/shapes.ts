import { Euler, Matrix4, Vector3 } from "three";
import { lerp, TAU, type Vec3Tuple } from "./maths.ts";
import { faceVertex, type FacePaint, type FaceVertex, type ModelBuilder } from "./model-builder.ts";

/** A cross-section of a tube: its centre, its half-width, and its half-depth if that differs. */
export type TubeSection = readonly [x: number, y: number, z: number, width: number, depth?: number];

export interface OrientedSection {
  centre: Vector3;
  /** The point of the outline at `angle`. On an upright tube, 0 is the front (+z). */
  at: (angle: number) => Vector3;
}

/** Orients each section perpendicular to the path, carrying its axes along so that a bent tube does not twist. */
function sectionsOf(tubeSections: readonly TubeSection[]): OrientedSection[] {
  const centres = tubeSections.map(([x, y, z]) => new Vector3(x, y, z));
  let across = new Vector3(1, 0, 0.001);
  return tubeSections.map(([x, y, z, width, depth = width], index) => {
    const centre = new Vector3(x, y, z);
    const tangent = new Vector3().subVectors(centres[index + 1] ?? centre, centres[index - 1] ?? centre);
    const side = (across = across.clone().projectOnPlane(tangent).normalize());
    const front = side.clone().cross(tangent).normalize();
    const at = (angle: number) =>
      centre
        .clone()
        .addScaledVector(side, Math.sin(angle) * width)
        .addScaledVector(front, Math.cos(angle) * depth);
    return { centre, at };
  });
}

/** One paint, or one for each face: `front` is 1 where the section's angle is 0, and −1 opposite. */
export type TubePaint = FacePaint | ((front: number, ring: number) => FacePaint);

/** In metres. Eyes, buckles, teeth and claws are smaller than this every way, and limbs are not. */
const SMALLEST_SHADOW = { blunt: 0.35, pointed: 0.6 };

function isTiny(tubeSections: readonly TubeSection[]): boolean {
  const [x = 0, y = 0, z = 0] = tubeSections[0] ?? [];
  const smallest = SMALLEST_SHADOW[tubeSections.at(-1)?.[3] === 0 ? "pointed" : "blunt"];
  return tubeSections.every(
    ([atX, atY, atZ, width, depth = width]) =>
      Math.max(Math.hypot(atX - x, atY - y, atZ - z), 2 * width, 2 * depth) < smallest,
  );
}

/** A closed surface over cross-sections: limbs, horns, blades, pillars and trees. */
export function addTube(
  model: ModelBuilder,
  sides: number,
  tubeSections: readonly TubeSection[],
  skin: TubePaint,
  rough = 0,
): void {
  const chosen = typeof skin === "function" ? skin : () => skin;
  const paintAt: typeof chosen = isTiny(tubeSections)
    ? (...place) => ({ ...chosen(...place), shadowless: true })
    : chosen;
  const rings = sectionsOf(tubeSections).map(({ centre, at }, index) => ({
    centre,
    corners: Array.from({ length: sides }, (_, side) => ({
      at: at(((side + 0.5) / sides) * TAU).lerp(centre, model.random(-rough, rough)),
      along: index / (tubeSections.length - 1),
    })),
  }));
  rings.forEach((ring, index) => {
    const [before, after] = [rings[index - 1], rings[index + 1]];
    const neighbour = after ?? before ?? ring;
    const inside = ring.centre.clone().lerp(neighbour.centre, 0.5);
    if (!before || !after) model.face(ring.corners, inside, paintAt(0, index));
    if (!after) return;
    for (let side = 0; side < sides; side++) {
      const next = (side + 1) % sides;
      const quad = [ring.corners[side], ring.corners[next], after.corners[next], after.corners[side]];
      model.face(quad as FaceVertex[], inside, paintAt(Math.cos((next / sides) * TAU), index));
    }
  });
}

export function addSpike(
  model: ModelBuilder,
  base: Vec3Tuple,
  tip: Vec3Tuple,
  radius: number,
  paint: FacePaint,
  sides = 4,
): void {
  addTube(
    model,
    sides,
    [
      [...base, radius],
      [...tip, 0],
    ],
    paint,
  );
}

/** A spike that widens before its point. */
export function addCrystal(
  model: ModelBuilder,
  base: Vec3Tuple,
  tip: Vec3Tuple,
  radius: number,
  paint: FacePaint,
): void {
  const shoulder = new Vector3(...base).lerp(new Vector3(...tip), model.random(0.6, 0.75));
  const tubeSections: TubeSection[] = [
    [...base, radius * 0.7],
    [shoulder.x, shoulder.y, shoulder.z, radius],
    [...tip, 0],
  ];
  addTube(model, 5, tubeSections, paint, 0.15);
}

export function addBox(
  model: ModelBuilder,
  [x, y, z]: Vec3Tuple,
  [width, height, depth]: Vec3Tuple,
  paint: FacePaint,
): void {
  const end = (level: number): TubeSection => [x, level, z, width * Math.SQRT1_2, depth * Math.SQRT1_2];
  addTube(model, 4, [end(y - height / 2), end(y + height / 2)], paint);
}

/** A one-sided polygon, seen from the side opposite to `behind`. */
export function addPolygon(
  model: ModelBuilder,
  outline: readonly Vec3Tuple[],
  behind: Vec3Tuple,
  paint: FacePaint,
): void {
  model.face(
    outline.map((point) => faceVertex(point)),
    new Vector3(...behind),
    paint,
  );
}

export const transformMatrix = (at: Vec3Tuple, yaw = 0, lean = 0, scale = 1): Matrix4 =>
  new Matrix4()
    .makeRotationFromEuler(new Euler(lean, yaw, 0, "YXZ"))
    .scale(new Vector3(scale, scale, scale))
    .setPosition(...at);

export interface FurOptions {
  rows: number;
  tuftsPerRow: number;
  length: number;
  width: number;
  /** The way the fur is combed, and how far it stands off the skin. */
  flow: Vec3Tuple;
  lift: number;
  /** The paint of the tuft rooted at a point, or nothing to leave it bare. */
  paintAt: (root: Vector3) => FacePaint | undefined;
}

/** Covers a tube with staggered rows of pointed tufts, which overlap like roof tiles. */
export function addFur(model: ModelBuilder, tubeSections: readonly TubeSection[], coat: FurOptions): void {
  const sections = sectionsOf(tubeSections);
  const { random } = model;
  for (let row = 0; row < coat.rows; row++) {
    const position = ((row + 0.5) / coat.rows) * (sections.length - 1);
    const [from, to] = sections.slice(Math.floor(position)) as [OrientedSection, OrientedSection];
    const centre = from.centre.clone().lerp(to.centre, position % 1);
    for (let tuft = 0; tuft < coat.tuftsPerRow; tuft++) {
      const angle = ((tuft + (row % 2) / 2 + random(-0.15, 0.15)) / coat.tuftsPerRow) * TAU;
      const root = from
        .at(angle)
        .lerp(to.at(angle), position % 1)
        .lerp(centre, 0.06);
      const paint = coat.paintAt(root);
      if (!paint) continue;
      const out = root.clone().sub(centre).normalize();
      const size = random(0.8, 1.25);
      const way = new Vector3(...coat.flow).addScaledVector(out, coat.lift * random(0.8, 1.2)).normalize();
      const side = way
        .clone()
        .cross(out)
        .setLength(coat.width * lerp(1, size, 0.5));
      const ridge = side
        .clone()
        .cross(way)
        .setLength(coat.width * 0.5);
      const left = { at: root.clone().add(side), along: 0 };
      const right = { at: root.clone().sub(side), along: 0 };
      const top = {
        at: root
          .clone()
          .addScaledVector(way, coat.length * 0.2)
          .add(ridge),
        along: 0.5,
      };
      const tip = { at: root.clone().addScaledVector(way, coat.length * size), along: 1 };
      const inside = root.clone().lerp(top.at, 0.3).lerp(tip.at, 0.3);
      const outer = { ...paint, normalBias: out, shadowless: true };
      model.face([left, top, right], inside, outer);
      model.face([left, top, tip], inside, outer);
      model.face([top, right, tip], inside, outer);
      // The underside alone gives a tuft's outline.
      model.face([left, right, tip], inside, { ...paint, normalBias: out });
    }
  }
}
