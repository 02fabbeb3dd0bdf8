import { SNOW_CAP, SPIRIT_LIGHT, STONE } from "../../arena/props.ts";
import { onCircle, TAU } from "../../kit/maths.ts";
import type { Model, Paint } from "../../kit/model.ts";
import { blend, rgb } from "../../kit/palette.ts";
import { box, plate, spike, tube } from "../../kit/shapes.ts";

// What blocks the way. Each prop stands on the origin, and its foot fills a circle of `radius`.

export const WOOD: Paint = { colour: rgb("#3d2c28"), tip: rgb("#7a5a44"), grain: 0.08 };
const NEEDLES = { dark: rgb("#12333a"), light: rgb("#1f4d3f"), tip: rgb("#4f8a78") };
const CANVASES = ["#c9873f", "#3f8f9c", "#a8564e"].map(rgb);
const LAMPLIGHT: Paint = { colour: rgb("#ffb44f"), glow: 1 };
const MOSS: Paint = { colour: rgb("#4f7250"), tip: rgb("#8aa56a") };

export function pine(model: Model, radius: number): void {
  const { dice } = model;
  const needles = { colour: blend(NEEDLES.dark, NEEDLES.light, dice(0, 1)), tip: NEEDLES.tip, grain: 0.12 };
  const height = 2.2 + radius * dice(2.8, 3.8);
  spike(model, [0, -0.5, 0], [0, height / 2, 0], radius * 0.6, WOOD, 4);
  for (let tier = 0; tier < 3; tier++) {
    const [level, top] = [height * (0.13 + 0.24 * tier), height * (0.58 + 0.21 * tier)];
    const spread = (radius + 0.6) * (1 - 0.24 * tier);
    tube(
      model,
      7,
      [
        [0, level, 0, spread],
        [0, top, 0, 0],
      ],
      needles,
      0.12,
    );
    tube(
      model,
      5,
      [
        [0, level + (top - level) * 0.38, 0, spread * 0.72],
        [0, top + 0.05, 0, 0],
      ],
      SNOW_CAP,
      0.22,
    );
  }
}

/** A drowned tree on its hummock, hung with moss. */
export function willow(model: Model, radius: number): void {
  const { dice } = model;
  const lean = dice(-0.4, 0.4);
  tube(
    model,
    5,
    [
      [0, -0.2, 0, radius * 1.4],
      [0, 0.4, 0, radius * 0.7],
      [lean, 1.9, 0, radius * 0.5],
    ],
    WOOD,
    0.15,
  );
  for (let bough = 0; bough < 5; bough++) {
    const angle = (bough / 5) * TAU + dice(-0.4, 0.4);
    const [x, y, z] = onCircle(angle, dice(1.1, 1.6), dice(2.6, 3.4));
    tube(
      model,
      3,
      [
        [lean, 1.7, 0, 0.2],
        [lean + x * 0.5, y, z * 0.5, 0.12],
        [lean + x, y - 0.1, z, 0.03],
      ],
      WOOD,
    );
    for (const along of [0.6, 0.95])
      spike(
        model,
        [lean + x * along, y, z * along],
        [lean + x * along, y - dice(0.8, 1.5), z * along],
        0.17,
        MOSS,
        3,
      );
  }
}

export function crag(model: Model, radius: number, height: number, cap = SNOW_CAP): void {
  const { dice } = model;
  const [x, z] = [dice(-0.15, 0.15) * radius, dice(-0.15, 0.15) * radius];
  tube(
    model,
    7,
    [
      [0, -0.6, 0, radius * 1.1],
      [0, height * 0.55, 0, radius * 0.98],
      [x, height, z, radius * 0.7],
    ],
    STONE,
    0.13,
  );
  tube(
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

export const mossyCrag = (model: Model, radius: number, height: number): void =>
  crag(model, radius, height, MOSS);

/** Whole, with its capital, or snapped. */
export function pillar(model: Model, radius: number): void {
  const height = model.dice(1.2, 3.6);
  const shaft = radius * 0.72;
  box(model, [0, 0.2, 0], [radius * 1.8, 0.5, radius * 1.8], STONE);
  tube(
    model,
    6,
    [
      [0, 0.45, 0, shaft * 1.2],
      [0, 0.7, 0, shaft],
      [0, height, 0, shaft * 0.92],
    ],
    STONE,
    0.05,
  );
  const front = shaft * 0.9;
  plate(
    model,
    [
      [0, 0.75, front],
      [0.1, 0.95, front],
      [0, 1.15, front],
      [-0.1, 0.95, front],
    ],
    [0, 1, 0],
    SPIRIT_LIGHT,
  );
  if (height > 2.7) {
    box(model, [0, height + 0.15, 0], [radius * 1.8, 0.3, radius * 1.8], STONE);
    box(model, [0, height + 0.35, 0], [radius * 1.65, 0.12, radius * 1.65], SNOW_CAP);
  } else {
    spike(model, [0, height, 0], [0, height + 0.2, 0], shaft, SNOW_CAP, 6);
    spike(model, [-0.15, height, -0.1], [-0.28, height + 0.6, -0.12], 0.24, STONE);
  }
}

/** Hide stretched over poles, with a lamp within. Its door is towards +z. */
export function tent(model: Model, radius: number, index: number): void {
  const colour = CANVASES[index % CANVASES.length] ?? WOOD.colour;
  const hide = { colour: rgb("#b9a78c"), tip: rgb("#eadcc0"), glow: 0.32, grain: 0.07 };
  const height = radius * 1.65;
  const ring = (share: number) => [0, height * share, 0, radius * 1.05 * (1 - share)] as const;
  tube(model, 8, [0, 0.14, 0.27, 0.58, 0.66, 0.93].map(ring), (_, band) =>
    band % 2 ? { colour, glow: 0.4 } : hide,
  );
  for (let pole = 0; pole < 4; pole++) {
    const angle = (pole / 4) * TAU + 0.5;
    spike(model, onCircle(angle, 0.1, height * 0.85), onCircle(angle, -0.4, height * 1.25), 0.07, WOOD, 3);
  }
  spike(model, [0, height * 0.9, 0], [0, height + 1.3, 0], 0.05, WOOD, 3);
  tube(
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
    [1, 0.03, WOOD],
    [0.72, 0.06, LAMPLIGHT],
  ] as const) {
    const [foot, top] = [radius * 0.97 + lift, 0.52 * size];
    const width = radius * 0.34 * size;
    plate(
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

export function hearth(model: Model, radius: number): void {
  for (let stone = 0; stone < 9; stone++) {
    const [x, , z] = onCircle((stone / 9) * TAU, radius - 0.05);
    tube(
      model,
      4,
      [
        [x, 0, z, 0.25],
        [x, model.dice(0.18, 0.28), z, 0.16],
      ],
      STONE,
      0.2,
    );
  }
  spike(model, [0, 0.02, 0], [0, 0.25, 0], radius * 0.75, LAMPLIGHT, 6);
  for (let log = 0; log < 5; log++) {
    const angle = (log / 5) * TAU;
    tube(
      model,
      4,
      [
        [...onCircle(angle, radius * 0.7, 0.05), 0.11],
        [...onCircle(angle, 0.08, 0.7), 0.08],
      ],
      WOOD,
    );
  }
}
