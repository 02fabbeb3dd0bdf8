import { Vector3 } from "three";
import { BELOW, ICE_LEVEL } from "../arena/ground.ts";
import { buildRuneCircle } from "../arena/ice.ts";
import { boulder, brazier, kerbStone, SPIRIT_LIGHT } from "../arena/props.ts";
import { easeInOut, onCircle, ramp, swell, TAU, type Triple } from "../kit/maths.ts";
import { corner, Model } from "../kit/model.ts";
import { blend } from "../kit/palette.ts";
import { placement, plate, tube } from "../kit/shapes.ts";
import type { Land, Prop } from "./ring-lands.ts";

export const RING_RADIUS = 10.6;
/** Beyond this, the plateau falls away. */
export const BRINK = 16;
/** Angles round the ring, of which −1/4 of a turn is straight behind it. */
export const BRAZIER_ANGLES = [-0.47, -0.385, -0.29, -0.21, -0.115, -0.03].map((turns) => turns * TAU);
export const BRAZIER_RING = RING_RADIUS - 0.1;

const COURSES = [0, 1.5, 3.4, 4.8, 6.2, 7.6, 9, RING_RADIUS];

/** Like the scenery, what stands at `angle` round the ring gives way to a camera that has gone behind it. */
export const sizeInView = (angle: number, cameraYaw: number): number =>
  ramp(Math.sin(angle + cameraYaw), 0.8, 0.6);

export function heightAt(x: number, z: number): number {
  const away = Math.hypot(x, z);
  // The soil laps over the paving in tongues, and banks up outside it.
  const lapping = 0.07 * (away - RING_RADIUS + 1.1 + 1.1 * swell(x * 0.9, z * 0.9));
  const drifts = easeInOut(ramp(away, RING_RADIUS, RING_RADIUS + 3)) * (0.3 + 0.35 * swell(x * 0.7, z * 0.7));
  return Math.min(0.01, lapping) + drifts - 1.5 * Math.max(0, away - BRINK);
}

/** Courses of slabs, with frost, moss or sand in their joints. */
function buildPaving(model: Model, { slabs: [dark, pale], joint }: Land): void {
  const { dice } = model;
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
          return corner(onCircle(angle, radius, level), index % 2);
        });
      const colour = blend(dark, pale, dice(0, 0.55) + course * 0.06);
      model.face(outline(dice(0.02, 0.05), -0.02), BELOW, { colour, tip: blend(colour, pale, 0.4) });
      model.face(outline(-0.12, -0.04), BELOW, { colour: joint, grain: 0 });
    }
  });
  model.placed(placement([0, -ICE_LEVEL - 0.015, 0]), () => buildRuneCircle(model, 3.3));
}

function buildSoil(model: Model, { soil }: Land): void {
  const { dice } = model;
  const spokes = 60;
  const rings = [8, 8.9, 9.8, 10.7, 11.8, 13, 14.5, BRINK, 18, 21, 26].map((radius, ring) =>
    Array.from({ length: spokes }, (_, spoke) => {
      const [x, , z] = onCircle(
        ((spoke + ring / 2 + dice(-0.2, 0.2)) / spokes) * TAU,
        radius + dice(-0.25, 0.25),
      );
      return new Vector3(x, heightAt(x, z), z);
    }),
  );
  const facet = (points: (Vector3 | undefined)[]) => {
    const corners = points.flatMap((at) => (at ? [{ at, along: 0 }] : []));
    model.face(corners, BELOW, { colour: blend(...soil, dice(0.35, 0.65)), grain: 0.02 });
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

export function ringGround(land: Land): Model {
  const model = new Model(31);
  buildPaving(model, land);
  buildSoil(model, land);
  // Part of the ground, being too small to need shadows.
  const { stand } = propsOf(model);
  for (let tuft = 0; land.tuft && tuft < 40; tuft++)
    stand(land.tuft, tuft * 2.4, RING_RADIUS + model.dice(-0.7, 0.2));
  return model;
}

function standingStone(model: Model, { stone, cap }: Land): void {
  const height = model.dice(3, 4.2);
  tube(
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
  tube(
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
    const rune: Triple[] = [
      [0, y - size, 0.52],
      [size / 2, y, 0.52],
      [0, y + size, 0.52],
      [-size / 2, y, 0.52],
    ];
    plate(model, rune, [0, y, 0], SPIRIT_LIGHT);
  }
}

function propsOf(model: Model) {
  const { dice } = model;
  const stand = (prop: Prop, angle: number, radius: number, scale = 1, lean = 0) => {
    const [x, , z] = onCircle(angle, radius);
    const foot = [x, heightAt(x, z), z] as const;
    model.placed(placement(foot, -angle - TAU / 4, dice(-lean, lean), scale), () =>
      model.prop(foot, () => prop(model)),
    );
  };
  const flanking = (prop: Prop, turns: readonly number[], radius: number, scale: number) => {
    for (const turn of turns)
      for (const side of [-1, 1])
        stand(prop, (side * turn - 0.25) * TAU, radius + dice(-0.4, 0.4), scale * dice(0.85, 1.15), 0.07);
  };
  return { stand, flanking };
}

/** Whatever is tall stands behind the ring, so that nothing comes between a player and a fighter. */
export function ringScenery(land: Land): Model {
  const model = new Model(32);
  const { stand, flanking } = propsOf(model);
  const kerbStones = 44;
  for (let stone = 0; stone < kerbStones; stone++)
    stand(() => kerbStone(model, land.kerb, land.cap), (stone / kerbStones) * TAU, RING_RADIUS + 0.7, 0.85);
  for (const angle of BRAZIER_ANGLES) stand(brazier, angle, BRAZIER_RING);
  flanking(() => standingStone(model, land), [0.02, 0.11, 0.16, 0.245], RING_RADIUS + 2.2, 0.95);
  flanking(land.shrub, [0.135, 0.2, 0.28], RING_RADIUS + 3.8, 0.8);
  flanking(() => boulder(model, land.stone, land.cap), [0.06, 0.18, 0.31, 0.38, 0.46], RING_RADIUS + 3, 0.8);
  flanking(land.tree, [0.15, 0.175, 0.22, 0.26], BRINK, 0.95);
  flanking(land.rareTree, [0.095, 0.24], BRINK - 0.6, 0.75);
  return model;
}

/** Closes the circle, for a spectator, whose camera can look the other way. */
export function ringForeground(land: Land): Model {
  const model = new Model(34);
  const { flanking } = propsOf(model);
  flanking(() => standingStone(model, land), [0.335, 0.42, 0.48], RING_RADIUS + 2.2, 0.95);
  flanking(land.shrub, [0.36, 0.445], RING_RADIUS + 3.8, 0.8);
  flanking(land.tree, [0.3, 0.345, 0.4], BRINK, 0.95);
  flanking(land.rareTree, [0.43], BRINK - 0.6, 0.75);
  return model;
}
