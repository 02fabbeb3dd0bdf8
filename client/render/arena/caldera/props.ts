// Each prop stands on the origin, with its front towards +z.

import { lerp, pointOnCircle, TAU } from "../../primitives/maths.ts";
import type { FacePaint, ModelBuilder } from "../../primitives/model-builder.ts";
import {
  addBox,
  addCrystal,
  addSpike,
  addTube,
  transformMatrix,
  type TubeSection,
} from "../../primitives/shapes.ts";
import { addDisc, GOLDEN_ANGLE, paintOf } from "../kit/paving.ts";
import { addLathe, addMark, addPrism } from "../kit/solids.ts";

export const LAVA_LEVEL = -0.9;
export const VENT_HEIGHT = 1.15;

const BASALT = paintOf("#221d27", "#4a424f", { grain: 0.14 });
const ASH = paintOf("#57505a", "#57505a", { grain: 0.14 });
/** Rock that the lake lights from below. */
const SCORCHED = paintOf("#e2600f", "#2a1c20", { glow: 0.6, grain: 0.14 });
const OBSIDIAN = paintOf("#0b0812", "#6b55a0", { glow: 0.25, grain: 0.4 });
const BONE = paintOf("#8f7c68", "#eadfc6", { grain: 0.07 });
const HOLLOW = paintOf("#0d090c");
const TREASURE = paintOf("#8a5414", "#f0bb48", { glow: 0.45, grain: 0.22 });
const COIN = paintOf("#ffdd7a", "#ffdd7a", { glow: 0.7, grain: 0.2, shadowless: true });
const STEEL = paintOf("#cfd5e0", "#6f7686");
const MOLTEN = paintOf("#ffc04d", "#ff8a1c", { glow: 1 });
const GEMS = [
  paintOf("#127a8c", "#8ff0ff", { glow: 0.8 }),
  paintOf("#5426a8", "#d0a8ff", { glow: 0.8 }),
] as const;

/** A six-sided column that rises from the lake. */
export function addColumn(model: ModelBuilder, x: number, z: number, radius: number, top: number): void {
  const waist = Math.min(top, LAVA_LEVEL + 1.1);
  addLathe(
    model,
    6,
    [
      [LAVA_LEVEL - 0.1, radius],
      [waist, radius],
    ],
    (_, ring) => (ring ? ASH : SCORCHED),
    [x, 0, z],
  );
  if (top > waist)
    addLathe(
      model,
      6,
      [
        [waist, radius],
        [top, radius],
      ],
      (_, ring) => (ring ? ASH : BASALT),
      [x, 0, z],
    );
}

/** Columns that step down from the tallest. */
export function buildColumnStack(model: ModelBuilder): void {
  for (let column = 0; column < 7; column++) {
    const [x, , z] = pointOnCircle((column / 6) * TAU, column ? 1.1 : 0);
    addColumn(model, x, z, 0.62, column ? model.random(0.6, 2.6) - 1.1 * z : 4.2);
  }
}

export function buildObsidian(model: ModelBuilder): void {
  const { random } = model;
  addLathe(
    model,
    6,
    [
      [LAVA_LEVEL - 0.3, 1.7],
      [0.1, 1.1],
    ],
    SCORCHED,
    undefined,
    0.2,
  );
  addCrystal(model, [0, -0.4, 0], [random(-0.6, 0.6), random(3.2, 4.4), random(-0.7, 0)], 0.6, OBSIDIAN);
  for (let shard = 0; shard < 3; shard++) {
    const angle = (shard / 3) * TAU + random(-0.5, 0.5);
    addSpike(
      model,
      pointOnCircle(angle, 0.5, -0.2),
      pointOnCircle(angle, random(1.2, 1.8), random(1.2, 2.6)),
      0.45,
      OBSIDIAN,
    );
  }
}

/** A piece of the crater's wall. */
export function buildCrag(model: ModelBuilder): void {
  const height = model.random(6, 11);
  addTube(
    model,
    6,
    [
      [0, LAVA_LEVEL - 0.2, 0, 4.6, 3.2],
      [0, 1.6, 0, 3.9, 2.6],
    ],
    SCORCHED,
    0.08,
  );
  addTube(
    model,
    6,
    [
      [0, 1.2, 0, 4.1, 2.8],
      [0.3, 0.6 * height, -0.5, 2.9, 1.9],
      [-0.4, height, -0.9, 0.7],
    ],
    BASALT,
    0.2,
  );
}

/** A cone of cinders with fire in its throat. */
export function buildVent(model: ModelBuilder): void {
  addLathe(
    model,
    7,
    [
      [LAVA_LEVEL, 1.4],
      [0.2, 1.05],
      [VENT_HEIGHT, 0.55],
    ],
    BASALT,
    undefined,
    0.08,
  );
  addDisc(model, [0, VENT_HEIGHT + 0.02, 0], 0.45, 7, MOLTEN);
  for (let fang = 0; fang < 5; fang++) {
    const angle = (fang / 5) * TAU;
    addSpike(
      model,
      pointOnCircle(angle, 0.55, 0.7),
      pointOnCircle(angle, 0.8, VENT_HEIGHT + 0.55),
      0.2,
      OBSIDIAN,
      3,
    );
  }
}

/** A spine along x, lying in the lake, whose ribs curl up and forwards. */
export function buildRibs(model: ModelBuilder): void {
  for (let rib = 0; rib < 7; rib++) {
    const x = 1.15 * (rib - 3);
    const size = 1 - 0.055 * (rib - 2.4) ** 2 * 0.6;
    const point = (y: number, z: number, width: number): TubeSection => [
      x + 0.08 * y,
      y * size,
      z * size - 1,
      width,
    ];
    const curve = [
      point(-1, 0, 0.3),
      point(1.2, -0.9, 0.32),
      point(3, -0.6, 0.26),
      point(4.2, 0.6, 0.18),
      point(4.5, 2.1, 0),
    ];
    addTube(model, 4, rib === 4 ? curve.slice(0, 3) : curve, BONE);
    addTube(
      model,
      5,
      [
        [x - 0.45, -0.5, -0.8, 0.55],
        [x + 0.45, -0.5, -0.8, 0.45],
      ],
      BONE,
      0.15,
    );
  }
}

export function buildSkull(model: ModelBuilder): void {
  addTube(
    model,
    6,
    [
      [0, 1.1, -1.5, 0.7],
      [0, 1.25, -0.6, 1.3, 1.1],
      [0, 1.1, 0.6, 1.1, 0.85],
      [0, 0.85, 1.6, 0.7, 0.5],
      [0, 0.8, 3, 0.5, 0.35],
    ],
    BONE,
  );
  model.mirrored(() => {
    addTube(
      model,
      5,
      [
        [0.8, 1.8, -0.6, 0.45],
        [1.7, 2.5, -1.3, 0.36],
        [2, 3.6, -1.4, 0.22],
        [1.6, 4.6, -0.8, 0],
      ],
      BONE,
    );
    addSpike(model, [1, 1, -0.5], [2.3, 1.1, -1.4], 0.3, BONE);
    addTube(
      model,
      5,
      [
        [0.45, 1.35, 0.2, 0.46],
        [0.78, 1.62, 0.78, 0.34],
      ],
      HOLLOW,
    );
    addSpike(model, [0.25, 0.95, 2.5], [0.3, 1.22, 2.8], 0.16, HOLLOW, 3);
    for (let tooth = 0; tooth < 4; tooth++) {
      const [x, z] = [0.7 - 0.1 * tooth, 1.2 + 0.55 * tooth];
      addSpike(model, [x, 0.7, z], [x, tooth === 3 ? -0.2 : 0.05, z + 0.1], 0.15, BONE, 3);
    }
  });
}

function addHeap(model: ModelBuilder, x: number, z: number, radius: number, height: number): void {
  addLathe(
    model,
    9,
    [
      [0, radius],
      [0.45 * height, 0.62 * radius],
      [0.85 * height, 0.28 * radius],
      [height, 0],
    ],
    TREASURE,
    [x, 0, z],
    0.1,
  );
  for (let coin = 0; coin < 9 * radius; coin++) {
    const share = model.random(0.15, 1);
    const [right, , down] = pointOnCircle(coin * GOLDEN_ANGLE, share * radius);
    const at = [x + right, lerp(1.12 * height, 0.12, share), z + down] as const;
    model.placed(transformMatrix(at, coin, model.random(0, 0.6)), () =>
      addDisc(model, [0, 0, 0], 0.14, 5, COIN),
    );
  }
}

function addSword(model: ModelBuilder): void {
  addPrism(
    model,
    [
      [-0.1, 0],
      [0.1, 0],
      [0.14, 1.5],
      [-0.14, 1.5],
    ],
    -0.03,
    0.03,
    STEEL,
  );
  addBox(model, [0, 1.55, 0], [0.8, 0.12, 0.14], TREASURE);
  addBox(model, [0, 1.85, 0], [0.11, 0.5, 0.11], HOLLOW);
}

export function buildHoard(model: ModelBuilder): void {
  addLathe(
    model,
    9,
    [
      [LAVA_LEVEL - 0.1, 4.1],
      [0.05, 3.6],
    ],
    (_, ring) => (ring ? BASALT : SCORCHED),
    undefined,
    0.08,
  );
  addHeap(model, 0, -0.6, 2.6, 2.1);
  addHeap(model, -2, 0.9, 1.4, 1);
  addHeap(model, 1.9, 1, 1.5, 1.1);
  for (const [x, y, z, lean] of [
    [-0.9, 1, 0.3, 0.35],
    [1.3, 0.8, -0.4, -0.3],
    [2.3, 0.4, 1.4, 0.4],
  ] as const)
    model.placed(transformMatrix([x, y, z], x, lean), () => addSword(model));
  for (let gem = 0; gem < 6; gem++) {
    const [x, , z] = pointOnCircle(gem * 0.62, 1.7 + 0.9 * (gem % 2));
    addCrystal(model, [x, 0.2, z], [1.1 * x, 1.05, 1.1 * z], 0.2, GEMS[gem % 2 ? 0 : 1]);
  }
}

export function buildBones(model: ModelBuilder): void {
  for (let bone = 0; bone < 3; bone++) {
    const [x, , z] = pointOnCircle(bone * 2.1 + model.random(0, 1), 0.7);
    const y = 0.1 + 0.12 * bone;
    addTube(
      model,
      4,
      [
        [-x, y, -z, 0.17],
        [-0.7 * x, y, -0.7 * z, 0.08],
        [0.7 * x, y + 0.1, 0.7 * z, 0.08],
        [x, y + 0.1, z, 0.17],
      ],
      BONE,
    );
  }
  addLathe(
    model,
    5,
    [
      [0.1, 0.24],
      [0.45, 0.34],
      [0.68, 0.18],
    ],
    BONE,
    [0.5, 0, 0.1],
  );
  for (const x of [0.38, 0.62])
    addMark(
      model,
      [
        [x - 0.08, 0.46],
        [x + 0.08, 0.46],
        [x, 0.3],
      ],
      0.42,
      HOLLOW,
    );
}

const SHELTER: FacePaint = paintOf("#4a4250", "#8d8290", { grain: 0.16 });
const SHELTER_TOP = paintOf("#a79ba3");

/** Paler than the floor, since heroes must find it in a hurry. */
export function buildOutcrop(model: ModelBuilder, radius: number, height: number): void {
  addLathe(
    model,
    12,
    [
      [-0.2, radius],
      [0.22 * height, radius],
      [0.3 * height, 0.85 * radius],
    ],
    SHELTER,
  );
  for (let column = 0; column < 7; column++) {
    const at = pointOnCircle((column / 6) * TAU, column ? 0.6 * radius : 0);
    const top = height * (column ? model.random(0.5, 0.88) : 1);
    addLathe(
      model,
      6,
      [
        [0.2, 0.37 * radius],
        [top, 0.35 * radius],
      ],
      (_, ring) => (ring ? SHELTER_TOP : SHELTER),
      at,
    );
  }
}
