import { Vector3 } from "three";
import { addLoft, addShard } from "../../primitives/body-shapes.ts";
import type { Vec3Tuple } from "../../primitives/maths.ts";
import { faceVertex, type ModelBuilder } from "../../primitives/model-builder.ts";
import { addSpike } from "../../primitives/shapes.ts";
import { ACCENT_PAINT, BLACK_PAINT, FANG_PAINT, gradientPaint } from "../paints.ts";

export const SKIN_PAINT = gradientPaint("#b87c5c", "#cf9670", 0.15);
export const IRON_PAINT = gradientPaint("#565c6e", "#9aa2b5");
export const LEATHER_PAINT = gradientPaint("#4a3028", "#6b4634", 0.18);
export const PELT_PAINT = gradientPaint("#7d7a80", "#f0ece6", 0.15);
const BEARD = gradientPaint("#a8401c", "#f08a34", 0.3);
const HORN = gradientPaint("#8f7c66", "#fff6e2", 0.25);

export function buildHead(model: ModelBuilder): void {
  addLoft(model, 6, SKIN_PAINT, [0, -0.15, 0, 0.2], [0, 0.05, 0.02, 0.25], [0, 0.26, 0.02, 0.24]);
  addLoft(
    model,
    8,
    IRON_PAINT,
    [0, 0.21, 0.02, 0.29],
    [0, 0.29, 0.02, 0.29],
    [0, 0.43, 0.01, 0.21],
    [0, 0.52, 0, 0.05],
  );
  addShard(model, [0, 0.42, 0.22], [0, 0.04, 0.32], 0.06, IRON_PAINT);
  addSpike(model, [0, 0.48, 0], [0, 0.7, 0], 0.06, IRON_PAINT);
  addLoft(model, 6, BEARD, [0, 0.24, -0.1, 0.17], [0, 0, -0.18, 0.27, 0.16], [0, -0.35, -0.34, 0]);
  addLoft(model, 4, BLACK_PAINT, [0, -0.1, 0.2, 0.14, 0.09], [0, 0, 0.2, 0.14, 0.09]);
  addLoft(model, 4, FANG_PAINT, [0, -0.035, 0.21, 0.11, 0.09], [0, 0, 0.21, 0.11, 0.09]);
  model.mirrored(() => {
    addLoft(
      model,
      6,
      HORN,
      [0.22, 0.32, 0, 0.12],
      [0.48, 0.34, 0.03, 0.115],
      [0.68, 0.52, 0.1, 0.09],
      [0.7, 0.78, 0.17, 0.055],
      [0.56, 1.02, 0.22, 0],
    );
    addShard(model, [0, 0.13, 0.24], [0.24, 0.18, 0.15], 0.065, BLACK_PAINT);
    addLoft(model, 4, BEARD, [0, 0.04, 0.27, 0.04], [0.14, 0.01, 0.27, 0.06], [0.24, -0.24, 0.3, 0]);
    addSpike(model, [0.19, 0.08, 0.1], [0.32, -0.28, 0.16], 0.11, BEARD);
  });
}

export function buildBeard(model: ModelBuilder): void {
  addLoft(model, 6, BEARD, [0, 0, 0, 0.21, 0.15], [0, -0.16, 0.1, 0.23, 0.14], [0, -0.38, 0.2, 0.07]);
  addLoft(model, 5, IRON_PAINT, [0, -0.36, 0.19, 0.085], [0, -0.44, 0.22, 0.085]);
  addShard(model, [0, -0.36, 0.2], [0, -0.72, 0.28], 0.09, BEARD);
}

/** The haft lies along +z through the fist, and the edge looks down. */
export function buildAxe(model: ModelBuilder): void {
  addLoft(model, 5, LEATHER_PAINT, [0, 0, -0.35, 0.05], [0, 0, 1.1, 0.05]);
  addShard(model, [0, 0, -0.48], [0, 0, -0.26], 0.09, IRON_PAINT);
  addLoft(model, 4, IRON_PAINT, [0, 0, 0.74, 0.11], [0, 0, 1.02, 0.11]);
  addSpike(model, [0, 0, 1.02], [0, 0, 1.28], 0.06, IRON_PAINT);
  addSpike(model, [0, 0.05, 0.88], [0, 0.4, 0.8], 0.1, IRON_PAINT);
  const edge: Vec3Tuple[] = [
    [0, -0.42, 0.35],
    [0, -0.62, 0.62],
    [0, -0.66, 0.92],
    [0, -0.58, 1.18],
    [0, -0.38, 1.38],
  ];
  const bevel: Vec3Tuple[] = [
    [0.04, -0.33, 0.6],
    [0.045, -0.46, 0.7],
    [0.045, -0.5, 0.9],
    [0.045, -0.44, 1.08],
    [0.04, -0.3, 1.17],
  ];
  const inside = new Vector3(-0.3, -0.3, 0.88);
  model.mirrored(() => {
    model.face(
      [[0.06, -0.05, 0.78] as const, ...bevel, [0.06, -0.05, 0.98] as const].map((at, index) =>
        faceVertex(at, Number(index % 6 > 0)),
      ),
      inside,
      IRON_PAINT,
    );
    for (let part = 0; part + 1 < edge.length; part++) {
      const outline = [...bevel.slice(part, part + 2), ...edge.slice(part, part + 2).reverse()];
      model.face(
        outline.map((at, index) => faceVertex(at, Number(index > 1))),
        inside,
        ACCENT_PAINT,
      );
    }
  });
  addLoft(model, 4, IRON_PAINT, [0, -0.04, 0.88, 0.08, 0.14], [0, -0.33, 0.88, 0.055, 0.38]);
}
