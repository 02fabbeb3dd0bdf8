import { BLUE_GLOW_PAINT, SNOW_PAINT, STONE_PAINT } from "../../arena/props.ts";
import { pointOnCircle, TAU } from "../../primitives/maths.ts";
import type { FacePaint, ModelBuilder } from "../../primitives/model-builder.ts";
import { hexToRgb, lerpColour } from "../../primitives/palette.ts";
import { addBox, addPolygon, addSpike, addTube } from "../../primitives/shapes.ts";

// Obstacles. Each prop stands on the origin, and its base fills a circle of `radius`.

export const WOOD_PAINT: FacePaint = { colour: hexToRgb("#3d2c28"), tip: hexToRgb("#7a5a44"), grain: 0.08 };
const NEEDLES = { dark: hexToRgb("#12333a"), light: hexToRgb("#1f4d3f"), tip: hexToRgb("#4f8a78") };
const CANVASES = ["#c9873f", "#3f8f9c", "#a8564e"].map(hexToRgb);
const LAMPLIGHT: FacePaint = { colour: hexToRgb("#ffb44f"), glow: 1 };
const MOSS: FacePaint = { colour: hexToRgb("#4f7250"), tip: hexToRgb("#8aa56a") };

export function buildPine(model: ModelBuilder, radius: number): void {
  const { random } = model;
  const needles = {
    colour: lerpColour(NEEDLES.dark, NEEDLES.light, random(0, 1)),
    tip: NEEDLES.tip,
    grain: 0.12,
  };
  const height = 2.2 + radius * random(2.8, 3.8);
  addSpike(model, [0, -0.5, 0], [0, height / 2, 0], radius * 0.6, WOOD_PAINT, 4);
  for (let tier = 0; tier < 3; tier++) {
    const [level, top] = [height * (0.13 + 0.24 * tier), height * (0.58 + 0.21 * tier)];
    const spread = (radius + 0.6) * (1 - 0.24 * tier);
    addTube(
      model,
      7,
      [
        [0, level, 0, spread],
        [0, top, 0, 0],
      ],
      needles,
      0.12,
    );
    addTube(
      model,
      5,
      [
        [0, level + (top - level) * 0.38, 0, spread * 0.72],
        [0, top + 0.05, 0, 0],
      ],
      SNOW_PAINT,
      0.22,
    );
  }
}

/** A drowned tree on its hummock, hung with moss. */
export function buildWillow(model: ModelBuilder, radius: number): void {
  const { random } = model;
  const lean = random(-0.4, 0.4);
  addTube(
    model,
    5,
    [
      [0, -0.2, 0, radius * 1.4],
      [0, 0.4, 0, radius * 0.7],
      [lean, 1.9, 0, radius * 0.5],
    ],
    WOOD_PAINT,
    0.15,
  );
  for (let bough = 0; bough < 5; bough++) {
    const angle = (bough / 5) * TAU + random(-0.4, 0.4);
    const [x, y, z] = pointOnCircle(angle, random(1.1, 1.6), random(2.6, 3.4));
    addTube(
      model,
      3,
      [
        [lean, 1.7, 0, 0.2],
        [lean + x * 0.5, y, z * 0.5, 0.12],
        [lean + x, y - 0.1, z, 0.03],
      ],
      WOOD_PAINT,
    );
    for (const along of [0.6, 0.95])
      addSpike(
        model,
        [lean + x * along, y, z * along],
        [lean + x * along, y - random(0.8, 1.5), z * along],
        0.17,
        MOSS,
        3,
      );
  }
}

export function buildCrag(model: ModelBuilder, radius: number, height: number, cap = SNOW_PAINT): void {
  const { random } = model;
  const [x, z] = [random(-0.15, 0.15) * radius, random(-0.15, 0.15) * radius];
  addTube(
    model,
    7,
    [
      [0, -0.6, 0, radius * 1.1],
      [0, height * 0.55, 0, radius * 0.98],
      [x, height, z, radius * 0.7],
    ],
    STONE_PAINT,
    0.13,
  );
  addTube(
    model,
    5,
    [
      [x, height - 0.08, z, radius * 0.76],
      [x, height + radius * 0.14, z, radius * 0.36],
    ],
    cap,
    0.18,
  );
}

export const buildMossyCrag = (model: ModelBuilder, radius: number, height: number): void =>
  buildCrag(model, radius, height, MOSS);

/** Whole, with its capital, or snapped. */
export function buildPillar(model: ModelBuilder, radius: number): void {
  const height = model.random(1.2, 3.6);
  const shaft = radius * 0.72;
  addBox(model, [0, 0.2, 0], [radius * 1.8, 0.5, radius * 1.8], STONE_PAINT);
  addTube(
    model,
    6,
    [
      [0, 0.45, 0, shaft * 1.2],
      [0, 0.7, 0, shaft],
      [0, height, 0, shaft * 0.92],
    ],
    STONE_PAINT,
    0.05,
  );
  const front = shaft * 0.9;
  addPolygon(
    model,
    [
      [0, 0.75, front],
      [0.1, 0.95, front],
      [0, 1.15, front],
      [-0.1, 0.95, front],
    ],
    [0, 1, 0],
    BLUE_GLOW_PAINT,
  );
  if (height > 2.7) {
    addBox(model, [0, height + 0.15, 0], [radius * 1.8, 0.3, radius * 1.8], STONE_PAINT);
    addBox(model, [0, height + 0.35, 0], [radius * 1.65, 0.12, radius * 1.65], SNOW_PAINT);
  } else {
    addSpike(model, [0, height, 0], [0, height + 0.2, 0], shaft, SNOW_PAINT, 6);
    addSpike(model, [-0.15, height, -0.1], [-0.28, height + 0.6, -0.12], 0.24, STONE_PAINT);
  }
}

/** Hide stretched over poles, with a lamp within. Its door is towards +z. */
export function buildTent(model: ModelBuilder, radius: number, index: number): void {
  const colour = CANVASES[index % CANVASES.length] ?? WOOD_PAINT.colour;
  const hide = { colour: hexToRgb("#b9a78c"), tip: hexToRgb("#eadcc0"), glow: 0.32, grain: 0.07 };
  const height = radius * 1.65;
  const ring = (share: number) => [0, height * share, 0, radius * 1.05 * (1 - share)] as const;
  addTube(model, 8, [0, 0.14, 0.27, 0.58, 0.66, 0.93].map(ring), (_, band) =>
    band % 2 ? { colour, glow: 0.4 } : hide,
  );
  for (let pole = 0; pole < 4; pole++) {
    const angle = (pole / 4) * TAU + 0.5;
    addSpike(
      model,
      pointOnCircle(angle, 0.1, height * 0.85),
      pointOnCircle(angle, -0.4, height * 1.25),
      0.07,
      WOOD_PAINT,
      3,
    );
  }
  addSpike(model, [0, height * 0.9, 0], [0, height + 1.3, 0], 0.05, WOOD_PAINT, 3);
  addTube(
    model,
    3,
    [
      [0, height + 0.9, 0, 0.2],
      [0.5, height + 0.95, 0.1, 0.12],
      [1.1, height + 0.8, 0, 0],
    ],
    { colour, glow: 0.3 },
  );
  for (const [size, lift, paint] of [
    [1, 0.03, WOOD_PAINT],
    [0.72, 0.06, LAMPLIGHT],
  ] as const) {
    const [foot, top] = [radius * 0.97 + lift, 0.52 * size];
    const width = radius * 0.34 * size;
    addPolygon(
      model,
      [
        [-width, 0, foot],
        [width, 0, foot],
        [0, height * top, foot - radius * 0.97 * top],
      ],
      [0, 0, 0],
      paint,
    );
  }
}

export function buildCampfire(model: ModelBuilder, radius: number): void {
  for (let stone = 0; stone < 9; stone++) {
    const [x, , z] = pointOnCircle((stone / 9) * TAU, radius - 0.05);
    addTube(
      model,
      4,
      [
        [x, 0, z, 0.25],
        [x, model.random(0.18, 0.28), z, 0.16],
      ],
      STONE_PAINT,
      0.2,
    );
  }
  addSpike(model, [0, 0.02, 0], [0, 0.25, 0], radius * 0.75, LAMPLIGHT, 6);
  for (let log = 0; log < 5; log++) {
    const angle = (log / 5) * TAU;
    addTube(
      model,
      4,
      [
        [...pointOnCircle(angle, radius * 0.7, 0.05), 0.11],
        [...pointOnCircle(angle, 0.08, 0.7), 0.08],
      ],
      WOOD_PAINT,
    );
  }
}
