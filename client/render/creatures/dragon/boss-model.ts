import { BIPED_BONE } from "../../primitives/biped.ts";
import { addFeather, addMirroredPair, addShard } from "../../primitives/body-shapes.ts";
import { lerp, type Vec3Tuple } from "../../primitives/maths.ts";
import type { ModelBuilder } from "../../primitives/model-builder.ts";
import { addSpike, transformMatrix, type TubeSection } from "../../primitives/shapes.ts";
import { addHorn, addScales } from "../growth.ts";
import { ACCENT_PAINT, FANG_PAINT, gradientPaint } from "../paints.ts";
import {
  dragonModel,
  INNER_WING_LENGTH,
  JAW_BONE,
  NECK_BONE,
  NECK_SEGMENT_LENGTH,
  SEGMENT_COUNT,
  TAIL_BONE,
  TAIL_SEGMENT_LENGTH,
  WING_BONE,
  WING_SCALE,
} from "./model.ts";

const CRIMSON = gradientPaint("#8f1f2b", "#ee5040", 0.35);
const OBSIDIAN = gradientPaint("#1d1626", "#5d4a68", 0.2);
const IVORY = gradientPaint("#3a2630", "#fff4dc", 0.45);
/** It curves outwards and comes back, so that it does not stand straight up when seen from above. */
const HORN: TubeSection[] = [
  [0.17, 0.22, 0.05, 0.14],
  [0.38, 0.36, -0.16, 0.135],
  [0.6, 0.44, -0.26, 0.1],
  [0.72, 0.6, -0.2, 0.06],
  [0.64, 0.84, -0.08, 0],
];
const EMBER = { ...ACCENT_PAINT, shadowless: true };

function head(model: ModelBuilder): void {
  model.bone = BIPED_BONE.head;
  const skull: TubeSection[] = [
    [0, 0.1, -0.1, 0.33, 0.27],
    [0, 0.08, 0.32, 0.27, 0.22],
    [0, 0.02, 0.8, 0.19, 0.13],
  ];
  addScales(model, skull, [5, 9], 0.24, [0, 0, -1], ({ x, y }) =>
    y > 0.12 && Math.abs(x) < 0.17 ? CRIMSON : undefined,
  );
  addHorn(model, [0, 0.08, 0.82], [0, 0.3, 0.84], [0, 0.5, 0.7], 0.09, IVORY);
  model.mirrored(() => {
    addHorn(model, [0.1, 0.28, 0], [0.16, 0.42, -0.2], [0.14, 0.5, -0.5], 0.08, OBSIDIAN);
    addHorn(model, [0.28, 0.08, -0.05], [0.54, 0.1, -0.22], [0.72, 0.24, -0.46], 0.08, IVORY);
    addShard(model, [0.08, 0.2, 0.55], [0.42, 0.36, 0.05], 0.075, OBSIDIAN);
    addSpike(model, [0.15, -0.04, 0.76], [0.16, -0.32, 0.78], 0.05, FANG_PAINT);
    addShard(model, [0.08, 0.13, 0.93], [0.13, 0.16, 0.8], 0.035, EMBER);
  });
  model.bone = JAW_BONE;
  model.mirrored(() => {
    for (const z of [0, 0.2, 0.4])
      addSpike(model, [0.18 - z / 5, -0.05, z], [0.36 - z / 4, -0.24, z - 0.26], 0.06, IVORY, 3);
  });
}

/** Dark plates along the spine, red scales down the sides, and a bare belly. `up` is 1 on the spine. */
const armour = (up: number) => (up > 0.72 ? OBSIDIAN : up > -0.35 ? CRIMSON : undefined);

function trunk(model: ModelBuilder): void {
  model.bone = BIPED_BONE.chest;
  const chest: TubeSection[] = [
    [0, 0, -0.3, 0.4],
    [0, 0, 0.3, 0.49],
    [0, -0.05, 0.9, 0.6, 0.64],
    [0, 0.05, 1.5, 0.47, 0.52],
  ];
  addScales(model, chest, [7, 14], 0.42, [0, 0, -1], ({ x, y }) => armour(y / Math.hypot(x, y)));
  for (const z of [-0.2, 0.15, 0.5, 0.85])
    addHorn(
      model,
      [0, 0.4, z],
      [0, 0.85 + 0.15 * z, z - 0.1],
      [0, 1.1 + 0.25 * z, z - 0.45],
      0.17,
      ACCENT_PAINT,
    );
  // The fire in its chest shows between the plates.
  model.mirrored(() => {
    for (const rib of [0, 1, 2])
      addShard(
        model,
        [0.02, -0.2 - 0.2 * rib, 1.62 - 0.14 * rib],
        [0.42, -0.05 - 0.2 * rib, 1.45 - 0.12 * rib],
        0.06,
        EMBER,
      );
  });

  for (let link = 0; link < SEGMENT_COUNT; link++) {
    const girth = (root: number, tip: number, along: number) =>
      lerp(root, tip, (link + along) / SEGMENT_COUNT);
    model.bone = NECK_BONE + link;
    const neck: TubeSection[] = [
      [0, 0.05, 0, girth(0.42, 0.23, 0)],
      [0, NECK_SEGMENT_LENGTH + 0.1, 0, girth(0.42, 0.23, 1)],
    ];
    addScales(model, neck, [2, 10], 0.3, [0, -1, 0], ({ x, z }) => armour(-z / Math.hypot(x, z)));

    model.bone = TAIL_BONE + link;
    const width = girth(0.38, 0.09, 0.5);
    const tail: TubeSection[] = [
      [0, 0, 0.1, girth(0.38, 0.09, 0)],
      [0, 0, 0.05 - TAIL_SEGMENT_LENGTH, girth(0.38, 0.09, 1)],
    ];
    addScales(model, tail, [3, 8], 0.32, [0, 0, -1], ({ x, y }) => armour(y / Math.hypot(x, y)));
    model.mirrored(() =>
      addSpike(model, [0.7 * width, 0.05, -0.25], [width + 0.3, 0.14, -0.55], 0.08, IVORY, 3),
    );
  }
  model.mirrored(() => addHorn(model, [0, 0, -0.4], [0.42, 0.04, -0.62], [0.5, 0.1, -1.25], 0.13, IVORY));
}

function legs(model: ModelBuilder): void {
  for (const [bone, width] of [
    [BIPED_BONE.arm, 0.27],
    [BIPED_BONE.thigh, 0.34],
  ] as const)
    addMirroredPair(model, bone, () => {
      const limb: TubeSection[] = [
        [0, 0.25, 0, 0.6 * width],
        [0, 0, 0, width, 1.2 * width],
        [0, -0.5, 0, 0.7 * width],
      ];
      addScales(model, limb, [3, 8], 0.34, [0, -1, 0], ({ x, y }) =>
        x < -0.1 ? undefined : y > 0.05 ? OBSIDIAN : CRIMSON,
      );
      addHorn(model, [0.15, 0.05, 0], [0.42, 0.2, -0.08], [0.55, 0.5, -0.25], 0.11, IVORY);
    });
}

/** A dark leading edge with hooks, and veins that glow between the fingers. */
function wings(model: ModelBuilder): void {
  const vein = (from: Vec3Tuple, to: Vec3Tuple) => addShard(model, from, to, 0.045, EMBER);
  addMirroredPair(model, WING_BONE, () => {
    for (const x of [0.2, 0.45, 0.7, 0.95, 1.2])
      for (const y of [0.06, -0.08])
        addFeather(model, [x, y, 0.05], [x - 0.12, y, -0.58], 0.17, { ...OBSIDIAN, shadowless: true });
    vein([INNER_WING_LENGTH, 0, -0.1], [0.6, 0, -1]);
  });
  addMirroredPair(model, WING_BONE + 2, () => {
    addHorn(model, [0, 0, -0.05], [0.02, 0.05, 0.35], [0.32, 0.05, 0.62], 0.13, IVORY);
    addHorn(model, [0, 0, 0], [1, 0, 0.1], [2.15, 0, -0.08], 0.12, OBSIDIAN);
    for (const [x, z] of [
      [1.6, -1],
      [0.85, -1.5],
      [0.02, -1.5],
    ] as const) {
      addSpike(model, [0, -0.02, 0], [x, -0.06, z], 0.09, OBSIDIAN, 3);
      addShard(model, [0.88 * x, -0.06, 0.88 * z], [1.16 * x, -0.08, 1.16 * z], 0.05, IVORY);
    }
    for (const [x, z] of [
      [1.4, -0.44],
      [1, -1.02],
      [0.36, -1.22],
    ] as const)
      vein([0.15 * x, -0.02, 0.15 * z], [x, -0.05, z]);
  });
}

/** The bestiary's dragon, with horns, plates and scales. */
export function dragonBossModel(): ModelBuilder {
  const model = dragonModel(HORN);
  for (const build of [head, trunk, legs]) build(model);
  model.placed(transformMatrix([0, 0, 0], 0, 0, WING_SCALE), () => wings(model));
  return model;
}
