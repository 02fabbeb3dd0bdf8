// Each prop stands on the origin, with its front towards +z.

import { Matrix4 } from "three";
import { pointOnCircle, TAU } from "../../primitives/maths.ts";
import type { FacePaint, ModelBuilder } from "../../primitives/model-builder.ts";
import { addBox, addTube, transformMatrix } from "../../primitives/shapes.ts";
import { addDisc, paintOf } from "../kit/paving.ts";
import { addChain, addLathe, addMark, addPrism, type Outline } from "../kit/solids.ts";

export const STOVE_HEIGHT = 1.35;
export const ANVIL_HEIGHT = 2.1;

export const IRON = paintOf("#333c48", "#748294", { grain: 0.08 });
export const BRASS = paintOf("#7d5c28", "#d6a852", { glow: 0.15, grain: 0.1 });
export const RUNE = paintOf("#3fe0d0", undefined, { glow: 1, grain: 0 });
const STONE = paintOf("#4d5054", "#959894", { grain: 0.08 });
const SOOT = paintOf("#0b0e12");
const FIRE = paintOf("#ffd97a", "#f06410", { glow: 1, grain: 0 });

const rectangle = (x: number, y: number, width: number, height: number): Outline => [
  [x - width / 2, y],
  [x + width / 2, y],
  [x + width / 2, y + height],
  [x - width / 2, y + height],
];
const diamond = (x: number, y: number, size: number): Outline => [
  [x, y - size],
  [x + 0.7 * size, y],
  [x, y + size],
  [x - 0.7 * size, y],
];
const arch = (width: number, height: number): Outline => [
  [-width / 2, 0],
  [width / 2, 0],
  [width / 2, 0.65 * height],
  [width / 4, height],
  [-width / 4, height],
  [-width / 2, 0.65 * height],
];

/** In the plane of x and y, about the origin. */
export function addGear(model: ModelBuilder, radius: number, paint: FacePaint): void {
  const teeth = 2 * Math.round(2 + 1.6 * radius);
  const [hole, root, half] = [0.62 * radius, 0.84 * radius, Math.tan(Math.PI / teeth)];
  const flat = { ...paint, colour: paint.tip ?? paint.colour };
  for (let tooth = 0; tooth < teeth; tooth++)
    model.placed(new Matrix4().makeRotationZ((tooth / teeth) * TAU), () => {
      addPrism(
        model,
        [
          [-half * hole, hole],
          [half * hole, hole],
          [half * root, root],
          [0.35 * half * radius, radius * 1.04],
          [-0.35 * half * radius, radius * 1.04],
        ],
        -0.22,
        0.22,
        flat,
      );
      if (tooth % 2) addMark(model, rectangle(0, 0, 0.13 * radius, hole), 0.1, paint);
    });
  addTube(
    model,
    6,
    [
      [0, 0, -0.3, 0.26 * radius],
      [0, 0, 0.35, 0.2 * radius],
    ],
    IRON,
  );
  addMark(model, diamond(0, 0, 0.12 * radius), 0.36, RUNE);
}

export function buildKerb(model: ModelBuilder): void {
  addPrism(
    model,
    [
      [-1.05, 0],
      [1.05, 0],
      [0.95, 0.28],
      [-0.95, 0.28],
    ],
    -0.3,
    0.3,
    IRON,
  );
  addLathe(
    model,
    4,
    [
      [0, 0.36],
      [0.42, 0.3],
      [0.56, 0],
    ],
    BRASS,
    [1.15, 0, 0],
  );
}

/** A small furnace, with its fire on top. */
export function buildStove(model: ModelBuilder): void {
  addLathe(
    model,
    4,
    [
      [0, 1],
      [0.95, 0.8],
    ],
    IRON,
  );
  addLathe(
    model,
    4,
    [
      [0.95, 0.75],
      [STOVE_HEIGHT, 1],
    ],
    BRASS,
  );
  addBox(model, [0, STOVE_HEIGHT, 0], [1, 0.06, 1], { ...FIRE, tip: FIRE.colour });
  for (let side = 0; side < 4; side++)
    model.placed(transformMatrix([0, 0, 0], (side / 4) * TAU), () => {
      for (const x of [-0.26, 0, 0.26])
        addMark(model, rectangle(x, 0.25, 0.14, 0.45), 0.69, paintOf("#ff8f2e", undefined, { glow: 1 }));
    });
}

export function addPillar(model: ModelBuilder, height: number, isWhole: boolean): void {
  addPrism(
    model,
    [
      [-1.35, 0],
      [1.35, 0],
      [1.35, 0.7],
      [1, 1.3],
      [-1, 1.3],
      [-1.35, 0.7],
    ],
    -1.2,
    1.2,
    STONE,
  );
  addPrism(
    model,
    [
      [-0.85, 1.3],
      [0.85, 1.3],
      [0.85, height],
      [-0.85, height - (isWhole ? 0 : 0.9)],
    ],
    -0.85,
    0.85,
    STONE,
  );
  addBox(model, [0, 1.6, 0], [1.85, 0.25, 1.85], BRASS);
  for (let y = 2.4; y < height - 1.2; y += 1.5) {
    addMark(model, diamond(0, y, 0.36), 0.86, RUNE);
    addMark(model, diamond(0, y, 0.2), 0.87, SOOT);
    addMark(model, rectangle(0, y + 0.5, 0.08, 0.5), 0.86, RUNE);
  }
  if (isWhole)
    addPrism(
      model,
      [
        [-0.9, height],
        [0.9, height],
        [1.4, height + 0.7],
        [1.4, height + 1.1],
        [-1.4, height + 1.1],
        [-1.4, height + 0.7],
      ],
      -1.2,
      1.2,
      IRON,
    );
}

/** One bay of the hall, whose top has fallen. */
export function buildWall(model: ModelBuilder): void {
  const { random } = model;
  for (const x of [-2.2, 0, 2.2]) {
    const height = random(5.5, 10);
    addPrism(
      model,
      [
        [x - 1.12, 0],
        [x + 1.12, 0],
        [x + 1.12, height],
        [x - 1.12, height + random(-1, 1)],
      ],
      -1,
      0,
      STONE,
    );
  }
  addBox(model, [0, 4.3, 0.1], [6.6, 0.35, 0.4], IRON);
  addMark(model, arch(2.2, 3.5), 0.02, SOOT);
}

/** The great furnace: a bearded head, with the fire in its mouth. */
export function buildFurnace(model: ModelBuilder): void {
  addPrism(
    model,
    [
      [-4.4, 0],
      [4.4, 0],
      [3.3, 6.4],
      [-3.3, 6.4],
    ],
    -3,
    0,
    STONE,
  );
  addPrism(
    model,
    [
      [-3.6, 6.2],
      [3.6, 6.2],
      [2.6, 8.2],
      [0, 9],
      [-2.6, 8.2],
    ],
    -3,
    0.4,
    IRON,
  );
  addBox(model, [0, 6.3, -1.2], [7.5, 0.55, 3.7], BRASS);
  addPrism(
    model,
    [
      [-0.75, 3.7],
      [0.75, 3.7],
      [0.35, 6.2],
      [-0.35, 6.2],
    ],
    0,
    0.9,
    STONE,
  );
  addMark(model, diamond(0, 7.5, 0.6), 0.41, RUNE);
  addPrism(model, arch(3.4, 2.9), 0, 0.05, FIRE);
  for (const x of [-1, -0.33, 0.33, 1]) addBox(model, [x, 2.2, 0.2], [0.2, 1.4, 0.2], IRON);
  model.mirrored(() => {
    addMark(
      model,
      [
        [0.7, 4.9],
        [2.5, 5],
        [2.6, 5.9],
        [0.6, 5.6],
      ],
      0.02,
      SOOT,
    );
    addMark(
      model,
      [
        [0.95, 5.05],
        [2.1, 5.12],
        [2.3, 5.6],
        [0.95, 5.35],
      ],
      0.04,
      RUNE,
    );
    addPrism(
      model,
      [
        [0, 3],
        [2.2, 2.1],
        [2.9, 2.6],
        [1.2, 3.8],
        [0, 3.8],
      ],
      0,
      0.7,
      IRON,
    );
    for (const [x, height] of [
      [2.35, 2.4],
      [3.35, 3.4],
    ] as const) {
      addLathe(
        model,
        5,
        [
          [0, 0.35],
          [0.8, 0.6],
          [height, 0.5],
        ],
        IRON,
        [x, 0, 0.4],
      );
      addLathe(
        model,
        5,
        [
          [0.7, 0.68],
          [1.1, 0.68],
        ],
        BRASS,
        [x, 0, 0.4],
      );
    }
    addTube(
      model,
      6,
      [
        [3.2, 7, -1.4, 0.8],
        [5, 7.4, -1.4, 0.7],
        [5.7, 8.8, -1.4, 0.6],
        [5.7, 10.6, -1.4, 0.6],
      ],
      BRASS,
    );
  });
}

export function buildAnvil(model: ModelBuilder): void {
  addPrism(
    model,
    [
      [-1.5, 0],
      [1.5, 0],
      [1.3, 0.4],
      [0.6, 0.8],
      [-0.6, 0.8],
      [-1.3, 0.4],
    ],
    -0.85,
    0.85,
    IRON,
  );
  addPrism(
    model,
    [
      [-0.55, 0.8],
      [0.55, 0.8],
      [0.8, 1.4],
      [-0.8, 1.4],
    ],
    -0.5,
    0.5,
    IRON,
  );
  addPrism(
    model,
    [
      [-1, 1.35],
      [1.2, 1.35],
      [1.9, 1.8],
      [1.9, ANVIL_HEIGHT],
      [-1.3, ANVIL_HEIGHT],
      [-1.3, 1.5],
    ],
    -0.7,
    0.7,
    paintOf("#39434f", "#8b98a6"),
  );
  addTube(
    model,
    5,
    [
      [-1.3, 1.75, 0, 0.45],
      [-2.1, 1.85, 0, 0.28],
      [-2.9, 2.05, 0, 0],
    ],
    paintOf("#56626f", "#8b98a6"),
  );
  addMark(model, diamond(0.2, 1.72, 0.24), 0.71, RUNE);
}

/** An anvil with a hot bar on it, and the post that its hammer swings from. */
export function buildHammerStand(model: ModelBuilder): void {
  buildAnvil(model);
  addBox(model, [0.2, ANVIL_HEIGHT + 0.07, 0.1], [1.7, 0.14, 0.4], FIRE);
  model.mirrored(() =>
    addPrism(
      model,
      [
        [0.35, 0],
        [1.3, 0],
        [0.75, 3.5],
        [0.35, 3.5],
      ],
      -3.5,
      -2.5,
      STONE,
    ),
  );
}

/** It swings about the origin, and its head is 3 m ahead. */
export function buildHammer(model: ModelBuilder): void {
  addBox(model, [0, 0, 1.1], [0.4, 0.4, 3.8], BRASS);
  addBox(model, [0, 0, 3], [1.1, 1.5, 1.1], IRON);
  addBox(model, [0, 0, 3], [1.2, 0.3, 1.2], BRASS);
}

/** A pot on a gantry, which pours into the channel in front of it. */
export function buildCrucible(model: ModelBuilder): void {
  model.mirrored(() => {
    addPrism(
      model,
      [
        [1.7, 0],
        [2.7, 0],
        [2.2, 5.4],
        [1.8, 5.4],
      ],
      -0.35,
      0.35,
      IRON,
    );
    addChain(model, [1, 5.3, 0], [1.25, 3.2, 0.2], 0, 0.5, BRASS);
  });
  addBox(model, [0, 5.5, 0], [5.2, 0.5, 0.8], IRON);
  model.placed(transformMatrix([0, 1.6, -0.5], 0, 0.5), () => {
    addLathe(
      model,
      8,
      [
        [0, 0.7],
        [0.6, 1.2],
        [1.7, 1.3],
      ],
      IRON,
    );
    addLathe(
      model,
      8,
      [
        [1.7, 1.42],
        [1.95, 1.42],
      ],
      BRASS,
    );
    addDisc(model, [0, 1.97, 0], 1.15, 8, paintOf("#ffb83d", undefined, { glow: 1 }));
  });
  addTube(
    model,
    4,
    [
      [0, 2.85, 1.35, 0.3, 0.12],
      [0, 2.4, 1.9, 0.2],
      [0, 0, 2.2, 0.16],
    ],
    { ...FIRE, shadowless: true },
  );
}

export function buildIngots(model: ModelBuilder): void {
  for (const [x, y] of [
    [-0.55, 0],
    [0, 0],
    [0.55, 0],
    [-0.27, 0.26],
    [0.27, 0.26],
    [0, 0.52],
  ] as const)
    addPrism(
      model,
      [
        [x - 0.26, y],
        [x + 0.26, y],
        [x + 0.18, y + 0.26],
        [x - 0.18, y + 0.26],
      ],
      -0.55,
      0.55,
      BRASS,
    );
}

export function buildRubble(model: ModelBuilder): void {
  const { random } = model;
  for (let block = 0; block < 3; block++)
    model.placed(transformMatrix(pointOnCircle(block * 2.2, 0.8, 0.2), random(0, 3), random(-0.5, 0.5)), () =>
      addBox(model, [0, 0, 0], [random(0.7, 1.6), random(0.5, 0.9), random(0.6, 1)], STONE),
    );
}

/** A riveted boiler. */
export function buildBoiler(model: ModelBuilder, radius: number, height: number): void {
  const rings: Outline = [
    [-0.1, 1],
    [0.14, 1],
    [0.16, 0.9],
    [0.66, 0.9],
    [0.68, 0.96],
    [0.78, 0.96],
    [0.92, 0.62],
    [1, 0.2],
  ];
  const steel = paintOf("#4d5966", "#93a0ad");
  addLathe(
    model,
    12,
    rings.map(([y, width]) => [y * height, width * radius]),
    (_, ring) => (ring === 0 || ring === 4 ? BRASS : steel),
  );
  for (let side = 0; side < 6; side++)
    model.placed(transformMatrix([0, 0, 0], (side / 6) * TAU), () =>
      addMark(model, diamond(0, 0.42 * height, 0.22 * radius), 0.88 * radius, RUNE),
    );
}
