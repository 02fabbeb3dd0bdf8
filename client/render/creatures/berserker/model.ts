import { BIPED_BONE, BIPED_BONE_COUNT } from "../../primitives/biped.ts";
import { addFeather, addLoft, addMirroredPair, addShard } from "../../primitives/body-shapes.ts";
import { pointOnCircle, TAU } from "../../primitives/maths.ts";
import { ModelBuilder } from "../../primitives/model-builder.ts";
import { addFur, addSpike, transformMatrix, type TubeSection } from "../../primitives/shapes.ts";
import { BLACK_PAINT, EYE_PAINT, FANG_PAINT, gradientPaint } from "../paints.ts";
import { addEllipsoid } from "../shapes.ts";
import {
  buildAxe,
  buildBeard,
  buildHead,
  IRON_PAINT,
  LEATHER_PAINT,
  PELT_PAINT,
  SKIN_PAINT,
} from "./gear.ts";

export const [JAW_BONE, EYES_BONE, AXE_BONE] = [BIPED_BONE_COUNT, BIPED_BONE_COUNT + 1, BIPED_BONE_COUNT + 2];

const WOOL = gradientPaint("#2f3446", "#434a60");
const WOAD = gradientPaint("#28406e");

const cuff = (model: ModelBuilder, y: number, radius: number, tuftsPerRow: number, length: number): void =>
  addFur(
    model,
    [
      [0, y + 0.02, 0, radius],
      [0, y - 0.02, 0, radius],
    ],
    { rows: 1, tuftsPerRow, length, width: 0.11, flow: [0, -1, 0], lift: 0.5, paintAt: () => PELT_PAINT },
  );

function trunk(model: ModelBuilder): void {
  model.bone = BIPED_BONE.hips;
  addLoft(model, 8, LEATHER_PAINT, [0, -0.2, 0, 0.42, 0.33], [0, 0, 0, 0.47, 0.39], [0, 0.17, 0, 0.46, 0.38]);
  for (let flap = 0; flap < 10; flap++) {
    const angle = ((flap + 0.5) / 10) * TAU;
    addFeather(
      model,
      pointOnCircle(angle, 0.38, 0.1),
      pointOnCircle(angle, 0.64, flap % 2 ? -0.45 : -0.58),
      0.19,
      flap % 2 ? PELT_PAINT : LEATHER_PAINT,
      pointOnCircle(angle, 1),
    );
  }
  addEllipsoid(model, [0, 0.08, 0.4], [0.17, 0.17, 0.1], FANG_PAINT);
  model.mirrored(() => addShard(model, [0.02, 0.06, 0.49], [0.13, 0.12, 0.46], 0.04, BLACK_PAINT));

  model.bone = BIPED_BONE.chest;
  addLoft(
    model,
    8,
    SKIN_PAINT,
    [0, 0.1, 0, 0.42, 0.34],
    [0, 0.42, 0.02, 0.5, 0.38],
    [0, 0.85, -0.03, 0.76, 0.45],
    [0, 1.12, -0.05, 0.66, 0.38],
    [0, 1.32, -0.02, 0.24],
  );
  model.mirrored(() => {
    addEllipsoid(model, [0.3, 0.86, 0.27], [0.36, 0.27, 0.25], SKIN_PAINT);
    for (const y of [0.3, 0.5])
      addLoft(model, 4, SKIN_PAINT, [0.12, y, 0.28, 0.18, 0.15], [0.115, y, 0.42, 0.12, 0.09]);
    for (const x of [0.24, 0.38])
      addShard(model, [x + 0.14, 1.08, 0.46 - x * 0.15], [x - 0.04, 0.66, 0.54 - x * 0.15], 0.055, WOAD);
  });
  const mantle: TubeSection[] = [
    [0, 1.32, -0.1, 0.35, 0.22],
    [0, 1.15, -0.1, 0.66, 0.36],
    [0, 0.6, -0.08, 0.56, 0.38],
  ];
  addFur(model, mantle, {
    rows: 4,
    tuftsPerRow: 14,
    length: 0.44,
    width: 0.15,
    flow: [0, -0.7, -0.3],
    lift: 0.6,
    paintAt: ({ y, z }) => (z < (y > 1.1 ? 0 : -0.2) ? PELT_PAINT : undefined),
  });
}

function limbs(model: ModelBuilder): void {
  addMirroredPair(model, BIPED_BONE.arm, () => {
    addEllipsoid(model, [0.02, 0, 0], [0.33, 0.32, 0.32], SKIN_PAINT);
    addEllipsoid(model, [0.04, 0.17, 0], [0.37, 0.2, 0.36], IRON_PAINT);
    addSpike(model, [0.1, 0.28, 0], [0.28, 0.66, 0], 0.11, FANG_PAINT);
    cuff(model, 0.14, 0.33, 10, 0.24);
    addLoft(
      model,
      6,
      (_, ring) => (ring === 1 ? WOAD : SKIN_PAINT),
      [0, -0.1, 0, 0.22],
      [0, -0.32, 0.03, 0.26, 0.29],
      [0, -0.41, 0.03, 0.255, 0.28],
      [0, -0.68, 0, 0.17],
    );
  });
  addMirroredPair(model, BIPED_BONE.forearm, () => {
    addLoft(model, 6, SKIN_PAINT, [0, 0.08, 0, 0.16], [0, -0.16, 0, 0.23]);
    addLoft(model, 6, LEATHER_PAINT, [0, -0.16, 0, 0.26], [0, -0.48, 0, 0.18]);
    addSpike(model, [0.18, -0.28, 0], [0.44, -0.2, 0], 0.08, IRON_PAINT);
    addEllipsoid(model, [0, -0.62, 0], [0.2, 0.2, 0.21], SKIN_PAINT);
  });
  addMirroredPair(model, AXE_BONE, buildAxe);
  addMirroredPair(model, BIPED_BONE.thigh, () =>
    addLoft(model, 6, WOOL, [0, 0.05, 0, 0.22], [0, -0.28, 0, 0.27], [0, -0.58, 0, 0.19]),
  );
  addMirroredPair(model, BIPED_BONE.shin, () => {
    addLoft(model, 6, LEATHER_PAINT, [0, 0.04, 0, 0.21], [0, -0.48, 0, 0.17]);
    cuff(model, 0, 0.21, 8, 0.28);
  });
  addMirroredPair(model, BIPED_BONE.foot, () =>
    addLoft(
      model,
      6,
      (_, ring) => (ring ? IRON_PAINT : LEATHER_PAINT),
      [0, 0.02, -0.2, 0.16],
      [0, 0.01, 0.15, 0.21, 0.15],
      [0, -0.04, 0.4, 0.15, 0.09],
    ),
  );
}

export function berserkerModel(): ModelBuilder {
  const model = new ModelBuilder(16);
  trunk(model);
  limbs(model);
  model.placed(transformMatrix([0, 0, 0], 0, 0, 1.15), () => {
    model.bone = BIPED_BONE.head;
    buildHead(model);
    model.bone = JAW_BONE;
    buildBeard(model);
    model.bone = EYES_BONE;
    model.mirrored(() =>
      addShard(model, [0.05, -0.015, 0.27], [0.19, 0.02, 0.215], 0.036, { ...EYE_PAINT, dye: 0.5 }),
    );
  });
  return model;
}
