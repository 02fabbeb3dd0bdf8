import { Vector3 } from "three";
import { ICE_LEVEL, POINT_BELOW_GROUND } from "../arena/ground.ts";
import { buildRuneCircle } from "../arena/ice.ts";
import { BLUE_GLOW_PAINT, buildBoulder, buildBrazier, buildKerbStone } from "../arena/props.ts";
import {
  easeInOut,
  inverseLerp,
  pointOnCircle,
  smoothNoise,
  TAU,
  type Vec3Tuple,
} from "../primitives/maths.ts";
import { faceVertex, ModelBuilder } from "../primitives/model-builder.ts";
import { lerpColour } from "../primitives/palette.ts";
import { addPolygon, addTube, transformMatrix } from "../primitives/shapes.ts";
import type { PropBuilder, RingTheme } from "./ring-themes.ts";

export const RING_RADIUS = 10.6;
/** Beyond this, the plateau falls away. */
export const RING_PLATEAU_RADIUS = 16;
/** Angles round the ring, of which −1/4 of a turn is straight behind it. */
export const BRAZIER_ANGLES = [-0.47, -0.385, -0.29, -0.21, -0.115, -0.03].map((turns) => turns * TAU);
export const BRAZIER_RING_RADIUS = RING_RADIUS - 0.1;

const COURSES = [0, 1.5, 3.4, 4.8, 6.2, 7.6, 9, RING_RADIUS];

/** Shrinks what stands at `angle` round the ring when the camera goes behind it. */
export const scaleToClearCamera = (angle: number, cameraYaw: number): number =>
  inverseLerp(Math.sin(angle + cameraYaw), 0.8, 0.6);

export function ringGroundHeight(x: number, z: number): number {
  const away = Math.hypot(x, z);
  // The soil overlaps the paving's edge unevenly, and rises outside it.
  const lapping = 0.07 * (away - RING_RADIUS + 1.1 + 1.1 * smoothNoise(x * 0.9, z * 0.9));
  const drifts =
    easeInOut(inverseLerp(away, RING_RADIUS, RING_RADIUS + 3)) * (0.3 + 0.35 * smoothNoise(x * 0.7, z * 0.7));
  return Math.min(0.01, lapping) + drifts - 1.5 * Math.max(0, away - RING_PLATEAU_RADIUS);
}

/** Rings of slabs, with frost, moss or sand in their joints. */
function buildPaving(model: ModelBuilder, { slabs: [dark, pale], joint }: RingTheme): void {
  const { random } = model;
  COURSES.forEach((inner, course) => {
    const outer = COURSES[course + 1];
    if (!outer) return;
    const slabs = Math.max(14, Math.round(outer * 3.4));
    for (let slab = 0; slab < slabs; slab++) {
      const outline = (gap: number, level: number) =>
        (
          [
            [inner + gap, 0],
            [outer - gap, 0],
            [outer - gap, 1],
            [inner + gap, 1],
          ] as const
        ).map(([radius, end], index) => {
          const angle =
            ((slab + end + course / 2) / slabs) * TAU + ((1 - 2 * end) * gap) / Math.max(radius, 0.5);
          return faceVertex(pointOnCircle(angle, radius, level), index % 2);
        });
      const colour = lerpColour(dark, pale, random(0, 0.55) + course * 0.06);
      model.face(outline(random(0.02, 0.05), -0.02), POINT_BELOW_GROUND, {
        colour,
        tip: lerpColour(colour, pale, 0.4),
      });
      model.face(outline(-0.12, -0.04), POINT_BELOW_GROUND, { colour: joint, grain: 0 });
    }
  });
  model.placed(transformMatrix([0, -ICE_LEVEL - 0.015, 0]), () => buildRuneCircle(model, 3.3));
}

function buildSoil(model: ModelBuilder, { soil }: RingTheme): void {
  const { random } = model;
  const spokes = 60;
  const rings = [8, 8.9, 9.8, 10.7, 11.8, 13, 14.5, RING_PLATEAU_RADIUS, 18, 21, 26].map((radius, ring) =>
    Array.from({ length: spokes }, (_, spoke) => {
      const [x, , z] = pointOnCircle(
        ((spoke + ring / 2 + random(-0.2, 0.2)) / spokes) * TAU,
        radius + random(-0.25, 0.25),
      );
      return new Vector3(x, ringGroundHeight(x, z), z);
    }),
  );
  const facet = (points: (Vector3 | undefined)[]) => {
    const corners = points.flatMap((at) => (at ? [{ at, along: 0 }] : []));
    model.face(corners, POINT_BELOW_GROUND, { colour: lerpColour(...soil, random(0.35, 0.65)), grain: 0.02 });
  };
  rings.forEach((inner, ring) => {
    const outer = rings[ring + 1] ?? [];
    for (let spoke = 0; spoke < spokes; spoke++) {
      const next = (spoke + 1) % spokes;
      facet([inner[spoke], inner[next], outer[spoke]]);
      facet([inner[next], outer[next], outer[spoke]]);
    }
  });
}

export function ringGroundModel(theme: RingTheme): ModelBuilder {
  const model = new ModelBuilder(31);
  buildPaving(model, theme);
  buildSoil(model, theme);
  // Part of the ground, being too small to need shadows.
  const { stand } = propsOf(model);
  for (let tuft = 0; theme.tuft && tuft < 40; tuft++)
    stand(theme.tuft, tuft * 2.4, RING_RADIUS + model.random(-0.7, 0.2));
  return model;
}

function standingStone(model: ModelBuilder, { stone, cap }: RingTheme): void {
  const height = model.random(3, 4.2);
  addTube(
    model,
    5,
    [
      [0, -0.5, 0, 0.85, 0.5],
      [0, height * 0.6, 0, 0.8, 0.45],
      [0.1, height, 0, 0.5, 0.34],
    ],
    stone,
    0.1,
  );
  addTube(
    model,
    5,
    [
      [0.1, height, 0, 0.54, 0.38],
      [0.1, height + 0.25, 0, 0.2],
    ],
    cap,
    0.1,
  );
  for (const [level, size] of [
    [0.62, 0.3],
    [0.42, 0.16],
    [0.3, 0.1],
  ] as const) {
    const y = level * height;
    const rune: Vec3Tuple[] = [
      [0, y - size, 0.52],
      [size / 2, y, 0.52],
      [0, y + size, 0.52],
      [-size / 2, y, 0.52],
    ];
    addPolygon(model, rune, [0, y, 0], BLUE_GLOW_PAINT);
  }
}

function propsOf(model: ModelBuilder) {
  const { random } = model;
  const stand = (prop: PropBuilder, angle: number, radius: number, scale = 1, lean = 0) => {
    const [x, , z] = pointOnCircle(angle, radius);
    const foot = [x, ringGroundHeight(x, z), z] as const;
    model.placed(transformMatrix(foot, -angle - TAU / 4, random(-lean, lean), scale), () =>
      model.prop(foot, () => prop(model)),
    );
  };
  const flanking = (prop: PropBuilder, turns: readonly number[], radius: number, scale: number) => {
    for (const turn of turns)
      for (const side of [-1, 1])
        stand(prop, (side * turn - 0.25) * TAU, radius + random(-0.4, 0.4), scale * random(0.85, 1.15), 0.07);
  };
  return { stand, flanking };
}

/** Whatever is tall stands behind the ring, so that nothing comes between a player and a fighter. */
export function ringSceneryModel(theme: RingTheme): ModelBuilder {
  const model = new ModelBuilder(32);
  const { stand, flanking } = propsOf(model);
  const kerbStones = 44;
  for (let stone = 0; stone < kerbStones; stone++)
    stand(
      () => buildKerbStone(model, theme.kerb, theme.cap),
      (stone / kerbStones) * TAU,
      RING_RADIUS + 0.7,
      0.85,
    );
  for (const angle of BRAZIER_ANGLES) stand(buildBrazier, angle, BRAZIER_RING_RADIUS);
  flanking(() => standingStone(model, theme), [0.02, 0.11, 0.16, 0.245], RING_RADIUS + 2.2, 0.95);
  flanking(theme.shrub, [0.135, 0.2, 0.28], RING_RADIUS + 3.8, 0.8);
  flanking(
    () => buildBoulder(model, theme.stone, theme.cap),
    [0.06, 0.18, 0.31, 0.38, 0.46],
    RING_RADIUS + 3,
    0.8,
  );
  flanking(theme.tree, [0.15, 0.175, 0.22, 0.26], RING_PLATEAU_RADIUS, 0.95);
  flanking(theme.rareTree, [0.095, 0.24], RING_PLATEAU_RADIUS - 0.6, 0.75);
  return model;
}

/** The near half of the scenery, for a spectator, whose camera can look the other way. */
export function ringForegroundModel(theme: RingTheme): ModelBuilder {
  const model = new ModelBuilder(34);
  const { flanking } = propsOf(model);
  flanking(() => standingStone(model, theme), [0.335, 0.42, 0.48], RING_RADIUS + 2.2, 0.95);
  flanking(theme.shrub, [0.36, 0.445], RING_RADIUS + 3.8, 0.8);
  flanking(theme.tree, [0.3, 0.345, 0.4], RING_PLATEAU_RADIUS, 0.95);
  flanking(theme.rareTree, [0.43], RING_PLATEAU_RADIUS - 0.6, 0.75);
  return model;
}
