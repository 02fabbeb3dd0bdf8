// The holes that areas leave in the floor. Those that touch make one hole.

import { Box3, Vector3 } from "three";
import type { Telegraph } from "../../../../../shared/raid/telegraph.ts";
import { ARENA_RADIUS, POINT_BELOW_GROUND } from "../../../arena/ground.ts";
import { clip } from "../../../arena/ice.ts";
import { pointOnCircle, smoothNoise, TAU, toMetres } from "../../../primitives/maths.ts";
import { faceVertex, ModelBuilder, type FacePaint } from "../../../primitives/model-builder.ts";
import {
  DANGER_RED,
  hexToRgb,
  lerpColour,
  NIGHT_BLUE,
  WHITE,
  type Rgb,
} from "../../../primitives/palette.ts";
import { PALE_RED } from "../../markers/danger-markers.ts";
import { halfAngleOf, spotAt, spotsIn, visibleReachOf } from "../area-spots.ts";

export interface Pit {
  area: Telegraph;
  /** Of what lies at the bottom. */
  colour: Rgb;
}

export const PIT_DEPTH = 2.4;
/** Above any floor and its puddles, and below the markers. */
const MOUTH_LEVEL = 0.0185;
const EDGE_RADIUS = ARENA_RADIUS + 0.3;
/** In metres: the length of one stripe along the edge, and its width. */
const STRIPE = { length: 0.55, width: 0.2 };
const SLAB: FacePaint = { colour: hexToRgb("#767c88"), tip: hexToRgb("#3b3f49"), glow: 0.5, grain: 0.14 };
const MIDDLE = new Vector3();
/** The middle's mirror images in the sides of the floor. */
const BEYOND_EDGE = Array.from(
  { length: 48 },
  (_, side) => new Vector3(...pointOnCircle((side / 48) * TAU, 2 * EDGE_RADIUS)),
);

/** An area as convex outlines, cut to the floor. */
function piecesOf(area: Telegraph): Vector3[][] {
  const [inner, reach] = [toMetres(area.inner), Math.min(toMetres(area.reach), visibleReachOf(area) + 1)];
  const count = area.shape === "lane" ? 1 : Math.ceil(halfAngleOf(area) * Math.min(8, 2 + reach));
  return Array.from({ length: count }, (_, piece) => {
    const corner = (ahead: number, side: number) =>
      new Vector3().copy(spotAt(area, ahead, (2 * (piece + side)) / count - 1));
    const outline = [corner(inner, 0), corner(reach, 0), corner(reach, 1), corner(inner, 1)];
    if (outline.every((at) => at.length() < EDGE_RADIUS)) return outline;
    return BEYOND_EDGE.reduce((kept, beyond) => clip(kept, MIDDLE, beyond, 0), outline);
  }).filter((outline) => outline.length > 2);
}

const edgesOf = (outline: readonly Vector3[]) =>
  outline.map((from, index) => [from, outline[(index + 1) % outline.length] ?? from] as const);

/** All outlines wind the same way. */
const contains = (outline: readonly Vector3[], { x, z }: Vector3): boolean =>
  edgesOf(outline).every(
    ([from, to]) => (to.x - from.x) * (z - from.z) - (to.z - from.z) * (x - from.x) >= -1e-6,
  );

function addWall(model: ModelBuilder, from: Vector3, to: Vector3, out: Vector3, colour: Rgb): void {
  const behind = from.clone().addScaledVector(out, 50);
  const corner = ({ x, z }: Vector3, y: number, along: number) => {
    const rough = y < -0.5 ? 0.22 : 0;
    return faceVertex(
      [x + rough * smoothNoise(5 * z, y + 4 * x), y, z + rough * smoothNoise(5 * x, y + 4 * z)],
      along,
    );
  };
  const band = (top: number, bottom: number, paint: FacePaint) =>
    model.face(
      [corner(from, top, 0), corner(to, top, 0), corner(to, bottom, 1), corner(from, bottom, 1)],
      behind,
      paint,
    );
  const [dark, dim] = [lerpColour(NIGHT_BLUE, colour, 0.04), lerpColour(NIGHT_BLUE, colour, 0.2)];
  band(MOUTH_LEVEL, -0.4, SLAB);
  band(-0.4, -1.3, { colour: dark, tip: dim, glow: 1, grain: 0.3 });
  band(-1.3, -PIT_DEPTH, { colour: dim, tip: lerpColour(NIGHT_BLUE, colour, 0.8), glow: 1, grain: 0.16 });
}

/** `inside` is all that is seen of them, and `mouths` their outlines on the floor. */
export function buildPits(pits: readonly Pit[]): { inside: ModelBuilder; mouths: ModelBuilder } {
  const [inside, mouths] = [new ModelBuilder(9), new ModelBuilder(9)];
  const pieces = pits.flatMap(({ area, colour }, pit) =>
    piecesOf(area).map((outline) => ({
      outline,
      colour,
      pit,
      box: new Box3().setFromPoints(outline).expandByScalar(0.05),
    })),
  );
  const addLevel = (model: ModelBuilder, outline: readonly Vector3[], y: number, paint: FacePaint) =>
    model.face(
      outline.map(({ x, z }) => faceVertex([x, y, z])),
      POINT_BELOW_GROUND,
      paint,
    );
  let stripe = 0;
  for (const { outline, colour, pit, box } of pieces) {
    const neighbours = pieces.filter((other) => other.box.intersectsBox(box));
    addLevel(mouths, outline, MOUTH_LEVEL, SLAB);
    addLevel(inside, outline, 0.1 + 0.002 * pit - PIT_DEPTH, {
      colour: lerpColour(colour, WHITE, 0.08),
      glow: 1,
      grain: 0,
    });
    for (const [from, to] of edgesOf(outline)) {
      const out = new Vector3(to.z - from.z, 0, from.x - to.x).normalize();
      const steps = Math.ceil(from.distanceTo(to) / STRIPE.length - 0.01);
      for (let step = 0; step < steps; step++) {
        const along = (share: number) => from.clone().lerp(to, (step + share) / steps);
        const [start, end, beside] = [along(0), along(1), along(0.5).addScaledVector(out, 0.02)];
        if (neighbours.some((other) => other.box.containsPoint(beside) && contains(other.outline, beside)))
          continue;
        addWall(inside, start, end, out, colour);
        // Striped like any danger's border, but only where a hero could walk in.
        if (beside.length() > EDGE_RADIUS) continue;
        const lip = [start, end, ...[end, start].map((at) => at.clone().addScaledVector(out, -STRIPE.width))];
        addLevel(inside, lip, MOUTH_LEVEL - 0.003, {
          colour: stripe++ % 2 ? PALE_RED : DANGER_RED,
          glow: 1,
          grain: 0,
        });
      }
    }
  }
  // What fell in.
  for (const { area, colour } of pits)
    for (const { x, z } of spotsIn(area, 1.25, Math.ceil(300 / pits.length))) {
      const paint = { colour: lerpColour(NIGHT_BLUE, colour, inside.random(0.2, 0.62)), glow: 1 };
      const corner = (_: unknown, side: number) =>
        new Vector3(...pointOnCircle(x + (side / 5) * TAU, inside.random(0.5, 0.85))).add({ x, y: 0, z });
      addLevel(inside, Array.from({ length: 5 }, corner), inside.random(0.25, 0.35) - PIT_DEPTH, paint);
    }
  return { inside, mouths };
}
