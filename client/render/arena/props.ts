import { pointOnCircle, TAU, type Vec3Tuple } from "../primitives/maths.ts";
import type { FacePaint, ModelBuilder } from "../primitives/model-builder.ts";
import { hexToRgb, SNOW_COLOUR } from "../primitives/palette.ts";
import { addBox, addCrystal, addPolygon, addSpike, addTube } from "../primitives/shapes.ts";

// Each prop stands on the origin, with its front towards +z.

export const STONE_PAINT: FacePaint = { colour: hexToRgb("#47516b"), tip: hexToRgb("#76819c"), grain: 0.09 };
export const SNOW_PAINT: FacePaint = { colour: SNOW_COLOUR };
export const KERB_PAINT: FacePaint = { colour: hexToRgb("#2c344b"), tip: hexToRgb("#66728f"), grain: 0.1 };
export const IRON_PAINT: FacePaint = { colour: hexToRgb("#1b2133"), tip: hexToRgb("#39425a") };
const BARK: FacePaint = { colour: hexToRgb("#1c2236"), tip: hexToRgb("#7d8cab") };
const ICE: FacePaint = { colour: hexToRgb("#1f56a3"), tip: hexToRgb("#c9efff"), glow: 0.55, grain: 0.16 };
export const BLUE_GLOW_PAINT: FacePaint = { colour: hexToRgb("#8fdcff"), glow: 1 };

export const BRAZIER_HEIGHT = 1.6;

export function buildIceSpire(model: ModelBuilder): void {
  const { random } = model;
  addCrystal(model, [0, -0.6, 0], [random(-0.5, 0.5), random(3.4, 4.6), random(-0.6, 0.1)], 0.62, ICE);
  for (let shard = 0; shard < 4; shard++) {
    const angle = (shard / 4) * TAU + random(-0.5, 0.5);
    addCrystal(
      model,
      pointOnCircle(angle, 0.4, -0.4),
      pointOnCircle(angle, random(0.9, 1.5), random(0.9, 2.5)),
      random(0.22, 0.4),
      ICE,
    );
  }
}

function column(model: ModelBuilder, x: number, height: number): void {
  addBox(model, [x, 0, 0], [1.6, 1.2, 1.6], STONE_PAINT);
  addBox(model, [x, 0.64, 0], [1.5, 0.1, 1.5], SNOW_PAINT);
  addTube(
    model,
    6,
    [
      [x, 0.6, 0, 0.68],
      [x, 1, 0, 0.56],
      [x, height, 0, 0.52],
    ],
    STONE_PAINT,
    0.05,
  );
  const rune: Vec3Tuple[] = [
    [x, 1.25, 0.52],
    [x + 0.12, 1.55, 0.52],
    [x, 1.85, 0.52],
    [x - 0.12, 1.55, 0.52],
  ];
  addPolygon(model, rune, [x, 1, 0], BLUE_GLOW_PAINT);
}

export function buildBrokenPillar(model: ModelBuilder): void {
  const height = model.random(2.2, 4.4);
  column(model, 0, height);
  addTube(
    model,
    6,
    [
      [0, height, 0, 0.58],
      [0, height + 0.2, 0, 0.45],
      [0, height + 0.32, 0, 0],
    ],
    SNOW_PAINT,
    0.1,
  );
  addSpike(model, [-0.25, height, -0.1], [-0.42, height + 0.85, -0.15], 0.3, STONE_PAINT);
  addTube(
    model,
    6,
    [
      [1.1, 0.25, -0.6, 0.5],
      [2.2, 0.4, -1.3, 0.5],
    ],
    STONE_PAINT,
  );
}

/** What is left of a great gate: two columns, and half of the arch between them. */
export function buildRuinedGate(model: ModelBuilder): void {
  const { random } = model;
  for (const x of [-2.5, 2.5]) {
    column(model, x, 4.6);
    addBox(model, [x, 4.75, 0], [1.5, 0.4, 1.4], STONE_PAINT);
    addBox(model, [x, 5, 0], [1.4, 0.12, 1.3], SNOW_PAINT);
    for (const along of [-0.55, -0.1, 0.5])
      addSpike(model, [x + along, 4.6, 0.6], [x + along, random(3.3, 4.1), 0.6], 0.11, ICE, 3);
  }
  const voussoir = (angle: number, radius: number): Vec3Tuple => [
    -Math.cos(angle) * radius,
    4.9 + Math.sin(angle) * radius,
    0,
  ];
  for (const angle of [0, 0.38, 0.76, 1.14, 1.52, 2.76]) {
    addTube(
      model,
      4,
      [
        [...voussoir(angle, 2.5), 0.66],
        [...voussoir(angle + 0.36, 2.5), 0.66],
      ],
      STONE_PAINT,
      0.06,
    );
    const [x, y] = voussoir(angle + 0.2, 2.1);
    addSpike(model, [x, y, 0.3], [x, y - random(0.6, 1.3), 0.3], 0.13, ICE, 3);
  }
}

export function buildDeadPine(model: ModelBuilder): void {
  const { random } = model;
  const height = random(5, 7);
  addSpike(model, [0, -1, 0], [0, height, 0], 0.3, BARK);
  for (let bough = 0; bough < 11; bough++) {
    const level = 1.3 + (bough / 11) * (height - 1.8);
    const length = (height - level) * random(0.28, 0.4) + 0.2;
    addSpike(
      model,
      [0, level, 0],
      pointOnCircle(bough * 2.4, length, level - length * random(0, 0.45)),
      0.13,
      BARK,
      3,
    );
  }
}

export function buildSnowyPine(model: ModelBuilder): void {
  const needles: FacePaint = { colour: hexToRgb("#101f38"), tip: hexToRgb("#4a6288"), grain: 0.12 };
  addSpike(model, [0, -1, 0], [0, 3, 0], 0.3, BARK, 3);
  for (let tier = 0; tier < 4; tier++) {
    const level = 0.9 + tier * 1.1;
    const radius = 1.6 - tier * 0.32;
    addTube(
      model,
      6,
      [
        [0, level, 0, radius],
        [0, level + 1.9, 0, 0],
      ],
      needles,
      0.1,
    );
    addTube(
      model,
      5,
      [
        [0, level + 0.45, 0, radius * 0.84],
        [0, level + 1.95, 0, 0],
      ],
      SNOW_PAINT,
      0.2,
    );
  }
}

export function buildBoulder(model: ModelBuilder, stone = STONE_PAINT, cap = SNOW_PAINT): void {
  addTube(
    model,
    5,
    [
      [0, -0.4, 0, 1, 0.8],
      [0.1, 0.6, 0, 0.85, 0.65],
    ],
    stone,
    0.15,
  );
  addTube(
    model,
    5,
    [
      [0.1, 0.6, 0, 0.86, 0.66],
      [0.15, 0.95, 0, 0.3],
    ],
    cap,
    0.1,
  );
}

export function buildStandingStone(model: ModelBuilder, radius: number, height: number): void {
  // prettier-ignore
  addTube(model, 10, [[0, -0.2, 0, radius], [0, 0.35 * height, 0, radius], [0, 0.85 * height, 0, 0.75 * radius], [0, height, 0, 0.3 * radius]],
    (_, ring) => (ring > 1 ? SNOW_PAINT : STONE_PAINT));
}

export function buildBrazier(model: ModelBuilder): void {
  addTube(
    model,
    4,
    [
      [0, -0.2, 0, 0.75],
      [0, 0.4, 0, 0.55],
      [0, 1, 0, 0.3],
    ],
    STONE_PAINT,
  );
  addTube(
    model,
    6,
    [
      [0, 1, 0, 0.22],
      [0, BRAZIER_HEIGHT - 0.15, 0, 0.66],
    ],
    IRON_PAINT,
  );
  addSpike(model, [0, BRAZIER_HEIGHT - 0.14, 0], [0, BRAZIER_HEIGHT + 0.15, 0], 0.52, BLUE_GLOW_PAINT, 6);
  for (let claw = 0; claw < 6; claw++) {
    const angle = (claw / 6) * TAU;
    addSpike(
      model,
      pointOnCircle(angle, 0.55, BRAZIER_HEIGHT - 0.3),
      pointOnCircle(angle, 0.78, BRAZIER_HEIGHT + 0.3),
      0.1,
      IRON_PAINT,
      3,
    );
  }
}

/** A paving stone of the old road, flush with the snow: nothing that looks as if it could be walked into. */
export function buildFlagstone(model: ModelBuilder): void {
  const paint = { colour: hexToRgb("#8493b0"), grain: 0.08 };
  const outline = Array.from({ length: 4 }, (_, side) =>
    pointOnCircle(((side + 0.5) / 4) * TAU, model.random(0.63, 0.72), 0.012),
  );
  addPolygon(model, outline, [0, -1, 0], paint);
}

export function buildKerbStone(model: ModelBuilder, paint = KERB_PAINT, cap = SNOW_PAINT): void {
  const height = model.random(0.2, 0.6);
  addTube(
    model,
    4,
    [
      [0, -0.1, 0, 0.98, 0.46],
      [0, height, 0, 0.9, 0.38],
    ],
    paint,
    0.07,
  );
  addTube(
    model,
    6,
    [
      [0, height, 0, model.random(0.5, 0.7), 0.3],
      [0, height + 0.07, 0, 0.45, 0.18],
    ],
    cap,
    0.15,
  );
}
