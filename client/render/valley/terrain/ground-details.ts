import { buildFlagstone, STONE_PAINT } from "../../arena/props.ts";
import { pointOnCircle, TAU } from "../../primitives/maths.ts";
import type { FacePaint, ModelBuilder } from "../../primitives/model-builder.ts";
import { hexToRgb } from "../../primitives/palette.ts";
import { addBox, addCrystal, addPolygon, addSpike, addTube } from "../../primitives/shapes.ts";
import { WOOD_PAINT } from "./props.ts";

// Small details that a hero can walk through. Each stands on the origin.

export type DetailBuilder = (model: ModelBuilder) => void;

const shade = (root: string, tip = root, glow = 0): FacePaint => ({
  colour: hexToRgb(root),
  tip: hexToRgb(tip),
  glow,
});
const BONE = shade("#b8b4a6", "#f1eee2", 0.15);

/** Single blades, which all face the camera's side. */
const tuft =
  (paint: FacePaint, blades: number, height: number, width: number): DetailBuilder =>
  (model) => {
    for (let blade = 0; blade < blades; blade++) {
      const [x, z] = [model.random(-0.16, 0.16), model.random(-0.16, 0.16)];
      const tip = [x * 2.8, height * model.random(0.6, 1), z * 2.8] as const;
      addSpike(model, [x, -0.1, z], tip, width, paint, 3);
    }
  };

export const buildGrass = tuft(shade("#6d6248", "#d2c08a"), 3, 0.5, 0.06);
export const buildFern = tuft(shade("#1c463d", "#6aa583"), 4, 0.5, 0.11);

export function buildReeds(model: ModelBuilder): void {
  tuft(shade("#3c5a36", "#b9b86c"), 3, 1.15, 0.055)(model);
  addSpike(model, [0, -0.1, 0], [0, 1.5, 0], 0.035, shade("#5c6b3c"), 3);
  addSpike(model, [0, 0.95, 0], [0, 1.35, 0], 0.075, WOOD_PAINT, 3);
}

export function buildLilyPad(model: ModelBuilder): void {
  const radius = model.random(0.22, 0.4);
  const outline = Array.from({ length: 6 }, (_, side) => pointOnCircle((side / 7) * TAU, radius, 0.02));
  addPolygon(model, outline, [0, -1, 0], { colour: hexToRgb("#5f9a5c"), grain: 0.15 });
}

export function buildToadstools(model: ModelBuilder): void {
  for (const [x, z, size] of [
    [0, 0, 1],
    [0.3, 0.15, 0.65],
  ] as const) {
    addSpike(model, [x, 0, z], [x, 0.32 * size, z], 0.06, BONE, 3);
    addSpike(model, [x, 0.2 * size, z], [x, 0.36 * size, z], 0.2 * size, shade("#b0602c", "#f0b060", 0.4), 5);
  }
}

export function buildPebble(model: ModelBuilder): void {
  const radius = model.random(0.14, 0.3);
  addTube(
    model,
    4,
    [
      [0, -0.1, 0, radius * 1.2],
      [0, radius * 0.6, 0, radius * 0.7],
    ],
    STONE_PAINT,
    0.25,
  );
}

export function buildRubble(model: ModelBuilder): void {
  addBox(model, [0, 0.04, 0], [model.random(0.4, 0.7), 0.26, 0.36], STONE_PAINT);
}

export function buildBones(model: ModelBuilder): void {
  addTube(
    model,
    3,
    [
      [0, 0.05, -0.5, 0.06],
      [0, 0.05, 0.5, 0.05],
    ],
    BONE,
  );
  for (const z of [-0.28, 0, 0.28])
    for (const side of [-1, 1]) addSpike(model, [0, 0.04, z], [side * 0.36, 0.3, z], 0.06, BONE, 3);
}

export function buildIceShard(model: ModelBuilder): void {
  addCrystal(
    model,
    [0, -0.15, 0],
    [0.15, model.random(0.3, 0.55), 0],
    0.13,
    shade("#3d7cc4", "#d5f3ff", 0.5),
  );
}

export { buildFlagstone };

/** A pelt to sit on, by the fire. */
export function buildPelt(model: ModelBuilder): void {
  for (const [size, height, paint] of [
    [1, 0.013, shade("#d8cdb8")],
    [0.8, 0.016, shade("#6b4636")],
  ] as const) {
    const outline = Array.from({ length: 8 }, (_, side) =>
      pointOnCircle(((side + 0.5) / 8) * TAU, size, height),
    );
    addPolygon(
      model,
      outline.map(([x, y, z]) => [x * 0.95, y, z * 0.55]),
      [0, -1, 0],
      paint,
    );
  }
  addTube(
    model,
    5,
    [
      [-0.68, 0.12, -0.36, 0.15],
      [-0.68, 0.12, 0.36, 0.15],
    ],
    shade("#3f6f8c"),
  );
}
