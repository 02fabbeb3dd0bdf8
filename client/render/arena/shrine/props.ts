// Each prop stands on the origin, with its front towards +z.

import { pointOnCircle, TAU } from "../../primitives/maths.ts";
import type { ModelBuilder } from "../../primitives/model-builder.ts";
import { addBox, addSpike, addTube, transformMatrix, type TubeSection } from "../../primitives/shapes.ts";
import { addDisc, paintOf } from "../kit/paving.ts";
import { addLathe, addMark, addPrism } from "../kit/solids.ts";

export const LANTERN_HEIGHT = 1.25;
export const BELL_HEIGHT = 4.1;

/** Green with weed at the waterline. */
const MARBLE = paintOf("#3d6659", "#cfd8c6", { grain: 0.07 });
const PALE_MARBLE = paintOf("#9cb0a0", "#d9dfcc", { grain: 0.07 });
const ROCK = paintOf("#16302f", "#4d6b62", { grain: 0.14 });
const TIMBER = paintOf("#1c2a2c", "#6b5a4c", { grain: 0.08 });
const VERDIGRIS = paintOf("#1d5c58", "#54b39c", { grain: 0.1 });
const BRONZE = paintOf("#b08f4a", "#3d7d6b", { grain: 0.1 });
const SHADE = paintOf("#07161a");
const PEARL = paintOf("#c8fff4", undefined, { glow: 1 });
const PAPER = paintOf("#ffe2a8", "#ffab5e", { glow: 1, grain: 0.08 });
const KELP = paintOf("#12301f", "#5c8a3a", { grain: 0.14 });
const CORALS = [
  paintOf("#4a2f6b", "#d49ae0", { glow: 0.35 }),
  paintOf("#1f5a70", "#8fe6e0", { glow: 0.35 }),
] as const;

export function buildStep(model: ModelBuilder): void {
  const top = model.random(0.14, 0.36);
  addTube(
    model,
    4,
    [
      [0, -0.3, 0, 1.3, 0.6],
      [0, top, 0, 1.22, 0.5],
    ],
    paintOf("#27493f", "#8aa394", { grain: 0.12 }),
    0.05,
  );
}

export function addColumn(model: ModelBuilder, height: number, isWhole: boolean): void {
  addBox(model, [0, 0, 0], [1.6, 0.9, 1.6], MARBLE);
  addLathe(
    model,
    8,
    [
      [0.45, 0.72],
      [0.8, 0.56],
      [height, 0.48],
    ],
    MARBLE,
    undefined,
    0.03,
  );
  if (!isWhole) return addSpike(model, [0.15, height - 0.1, 0], [0.3, height + 0.7, -0.1], 0.34, PALE_MARBLE);
  addLathe(
    model,
    8,
    [
      [height, 0.5],
      [height + 0.35, 0.8],
    ],
    VERDIGRIS,
  );
  addBox(model, [0, height + 0.5, 0], [1.7, 0.3, 1.7], PALE_MARBLE);
  for (const x of [-0.6, -0.1, 0.5])
    addSpike(model, [x, height + 0.5, 0.86], [x, height - model.random(0.5, 1.8), 0.8], 0.14, KELP, 3);
}

/** A roof along x, whose two ends curl up. */
function addRoof(model: ModelBuilder, y: number, half: number, depth: number, rise: number): void {
  model.mirrored(() => {
    addPrism(
      model,
      [
        [0, y],
        [0.7 * half, y],
        [0.62 * half, y + 0.55 * rise],
        [0, y + rise],
      ],
      -depth,
      depth,
      VERDIGRIS,
    );
    addPrism(
      model,
      [
        [0.7 * half, y],
        [0.9 * half, y + 0.1],
        [1.08 * half, y + 0.6],
        [0.62 * half, y + 0.55 * rise],
      ],
      -depth,
      depth,
      VERDIGRIS,
    );
  });
}

export function buildGate(model: ModelBuilder): void {
  model.mirrored(() => {
    addTube(
      model,
      6,
      [
        [2.2, -1, 0, 0.38],
        [2, 5, 0, 0.3],
      ],
      TIMBER,
    );
    addLathe(
      model,
      6,
      [
        [-0.6, 0.62],
        [0.7, 0.5],
      ],
      MARBLE,
      [2.18, 0, 0],
    );
  });
  addBox(model, [0, BELL_HEIGHT + 0.1, 0], [5.4, 0.36, 0.36], TIMBER);
  addBox(model, [0, 4.65, 0], [0.6, 0.7, 0.3], BRONZE);
  addRoof(model, 5, 3.4, 0.55, 0.55);
}

/** It hangs from the origin. */
export function buildBell(model: ModelBuilder): void {
  addLathe(
    model,
    8,
    [
      [-2.2, 1],
      [-1.95, 0.8],
      [-1, 0.68],
      [-0.55, 0.42],
      [-0.45, 0.1],
      [0, 0.08],
    ],
    BRONZE,
  );
  addLathe(
    model,
    4,
    [
      [-2.6, 0],
      [-2.4, 0.18],
      [-2.2, 0.06],
    ],
    TIMBER,
  );
}

export function buildTemple(model: ModelBuilder): void {
  for (let step = 0; step < 4; step++)
    addBox(
      model,
      [0, 0.3 * step, -0.5 * step],
      [11 - 0.6 * step, 0.32, 7 - step],
      step ? PALE_MARBLE : MARBLE,
    );
  addBox(model, [0, 3, -2.4], [7.4, 4.2, 2.4], MARBLE);
  addMark(
    model,
    [
      [-1.3, 1],
      [1.3, 1],
      [1.3, 3.4],
      [0, 4.4],
      [-1.3, 3.4],
    ],
    -1.18,
    SHADE,
  );
  addLathe(
    model,
    6,
    [
      [1, 0.55],
      [1.5, 0.25],
      [1.9, 0.7],
    ],
    BRONZE,
    [0, 0, -0.4],
  );
  addLathe(
    model,
    7,
    [
      [1.85, 0.2],
      [2.1, 0.5],
      [2.5, 0.5],
      [2.8, 0.15],
    ],
    PEARL,
    [0, 0, -0.4],
  );
  for (const x of [-4, -2.1, 2.1, 4])
    addLathe(
      model,
      8,
      [
        [1, 0.5],
        [1.3, 0.38],
        [4.9, 0.34],
      ],
      PALE_MARBLE,
      [x, 0, 0],
    );
  addBox(model, [0, 5.05, -1.5], [9.2, 0.4, 4], TIMBER);
  model.placed(transformMatrix([0, 0, -1.5]), () => {
    addRoof(model, 5.25, 6, 2.5, 1.3);
    addBox(model, [0, 6.8, 0], [4.2, 1.6, 2.8], PALE_MARBLE);
    for (const x of [-1.2, 0, 1.2])
      addMark(
        model,
        [
          [x - 0.3, 6.65],
          [x + 0.3, 6.65],
          [x + 0.3, 7.35],
          [x - 0.3, 7.35],
        ],
        1.42,
        PAPER,
      );
    addRoof(model, 7.6, 3.8, 1.9, 1.4);
    addSpike(model, [0, 8.9, 0], [0, 10.6, 0], 0.25, BRONZE);
  });
}

/** A hooded keeper, who holds out a pearl. */
export function buildKeeper(model: ModelBuilder): void {
  addLathe(
    model,
    6,
    [
      [-0.8, 1.5],
      [0.5, 1.3],
    ],
    ROCK,
  );
  addTube(
    model,
    7,
    [
      [0, 0.5, 0, 1.1, 0.95],
      [0, 2.4, 0, 0.72, 0.6],
      [0, 3.6, 0, 1, 0.6],
      [0, 4, 0, 0.4],
    ],
    MARBLE,
    0.05,
  );
  addTube(
    model,
    6,
    [
      [0, 3.8, 0.1, 0.5],
      [0, 4.5, 0.15, 0.58],
      [0, 5, 0, 0.36],
      [0, 5.3, -0.35, 0],
    ],
    PALE_MARBLE,
  );
  addMark(
    model,
    [
      [-0.26, 4],
      [0.26, 4],
      [0.28, 4.5],
      [0, 4.8],
      [-0.28, 4.5],
    ],
    0.68,
    SHADE,
  );
  model.mirrored(() => {
    addTube(
      model,
      5,
      [
        [0.85, 3.5, 0, 0.32],
        [0.95, 2.7, 0.45, 0.36],
        [0.25, 2.7, 1.15, 0.2],
      ],
      PALE_MARBLE,
    );
    addMark(
      model,
      [
        [0.06, 4.36],
        [0.2, 4.4],
        [0.18, 4.47],
        [0.06, 4.43],
      ],
      0.69,
      PEARL,
    );
  });
  addLathe(
    model,
    6,
    [
      [2.75, 0.1],
      [2.95, 0.32],
      [3.2, 0.32],
      [3.4, 0.1],
    ],
    PEARL,
    [0, 0, 1.2],
  );
}

/** The crowned head of a statue that has sunk. */
export function buildSunkenHead(model: ModelBuilder): void {
  addLathe(
    model,
    8,
    [
      [-1, 1.3],
      [0.4, 1.75],
      [2.2, 1.8],
      [3, 1.3],
      [3.3, 0.4],
    ],
    MARBLE,
  );
  addPrism(
    model,
    [
      [-0.38, 0.6],
      [0.38, 0.6],
      [0.14, 1.9],
      [-0.14, 1.9],
    ],
    1.5,
    2.05,
    PALE_MARBLE,
  );
  addMark(
    model,
    [
      [-0.5, 0.2],
      [0, 0.08],
      [0.5, 0.2],
      [0, 0.28],
    ],
    1.66,
    SHADE,
  );
  model.mirrored(() =>
    addPrism(
      model,
      [
        [0.3, 1.6],
        [0.65, 1.42],
        [1.05, 1.6],
        [0.65, 1.68],
      ],
      1.3,
      1.7,
      SHADE,
    ),
  );
  addLathe(
    model,
    8,
    [
      [2.15, 1.92],
      [2.6, 1.92],
    ],
    BRONZE,
  );
  for (let ray = 0; ray < 8; ray++)
    addSpike(
      model,
      pointOnCircle((ray / 8) * TAU, 1.6, 2.5),
      pointOnCircle((ray / 8) * TAU, 2.2, 4),
      0.3,
      BRONZE,
      3,
    );
}

/** A scallop of stone, with the fire in it. */
export function buildLantern(model: ModelBuilder): void {
  addLathe(
    model,
    6,
    [
      [-0.4, 0.8],
      [0.3, 0.62],
      [0.45, 0.28],
      [0.9, 0.26],
      [LANTERN_HEIGHT, 0.72],
    ],
    MARBLE,
  );
  addDisc(model, [0, LANTERN_HEIGHT + 0.01, 0], 0.5, 6, PEARL);
  for (let petal = 0; petal < 6; petal++) {
    const angle = (petal / 6) * TAU;
    addSpike(
      model,
      pointOnCircle(angle, 0.5, LANTERN_HEIGHT - 0.2),
      pointOnCircle(angle, 0.95, LANTERN_HEIGHT + 0.3),
      0.22,
      VERDIGRIS,
      3,
    );
  }
}

export function buildFloatingLantern(model: ModelBuilder): void {
  addLathe(
    model,
    4,
    [
      [0, 0.42],
      [0.1, 0.42],
    ],
    TIMBER,
  );
  addLathe(
    model,
    4,
    [
      [0.1, 0.26],
      [0.6, 0.32],
    ],
    PAPER,
  );
}

export function buildReef(model: ModelBuilder): void {
  const { random } = model;
  const paint = CORALS[random(0, 1) < 0.6 ? 0 : 1];
  addTube(
    model,
    6,
    [
      [0, -0.7, 0, 1.5, 1.1],
      [0.1, 0.35, 0, 1, 0.8],
      [0.2, 0.6, 0, 0.4],
    ],
    ROCK,
    0.2,
  );
  for (let branch = 0; branch < 5; branch++) {
    const [x, , z] = pointOnCircle(branch * 2.4, 0.25 + 0.13 * branch);
    const top = random(1, 1.9);
    addSpike(model, [x, 0.3, z], [1.4 * x, top, 1.4 * z], 0.17, paint, 3);
    addSpike(model, [1.15 * x, 0.55 * top, 1.15 * z], [1.4 * x + 0.45, 0.9 * top, z], 0.1, paint, 3);
  }
}

export function buildSeaStack(model: ModelBuilder): void {
  const height = model.random(4, 9);
  addLathe(
    model,
    5,
    [
      [-1, 2.6],
      [0.5 * height, 1.7],
      [height, 0.8],
    ],
    ROCK,
    undefined,
    0.25,
  );
}

export function buildKelp(model: ModelBuilder): void {
  for (let frond = 0; frond < 4; frond++) {
    const [x, , z] = pointOnCircle(frond * 2.4, 0.45);
    const height = model.random(1.3, 2.6);
    const sections = [0.1, 0.26, 0.2, 0].map((width, step): TubeSection => [
      x + 0.2 * Math.sin(step * 2 + frond),
      (height * step) / 3 - 0.3,
      z,
      width,
      0.3 * width,
    ]);
    addTube(model, 3, sections, KELP);
  }
}

/** The stump of a great column. */
export function buildStump(model: ModelBuilder, radius: number, height: number): void {
  addLathe(
    model,
    12,
    [
      [-0.3, radius],
      [0.35, radius],
      [0.5, 0.86 * radius],
      [0.8 * height, 0.82 * radius],
    ],
    MARBLE,
  );
  addLathe(
    model,
    12,
    [
      [0.45 * height, 0.88 * radius],
      [0.55 * height, 0.88 * radius],
    ],
    VERDIGRIS,
  );
  addLathe(
    model,
    5,
    [
      [0.8 * height, 0.55 * radius],
      [height, 0.25 * radius],
    ],
    PALE_MARBLE,
    [0.2 * radius, 0, 0],
    0.2,
  );
}
