import { BIPED_BONE, BIPED_BONE_COUNT } from "../../primitives/biped.ts";
import { addLoft, addMirroredPair, addShard } from "../../primitives/body-shapes.ts";
import { ModelBuilder } from "../../primitives/model-builder.ts";
import { addFur, addSpike, type TubeSection } from "../../primitives/shapes.ts";
import { ACCENT_PAINT, BLACK_PAINT, EYE_PAINT, FANG_PAINT, gradientPaint, MOUTH_PAINT } from "../paints.ts";

export const [JAW_BONE, EYES_BONE, TAIL_BONE] = [
  BIPED_BONE_COUNT,
  BIPED_BONE_COUNT + 1,
  BIPED_BONE_COUNT + 2,
];

const PELT = gradientPaint("#6b5750", "#54454a");
const TUFT = gradientPaint("#5c4b4a", "#a8958a");
const PALE = gradientPaint("#b9a898", "#e6ddd2");
const MANE = gradientPaint("#2c2836", "#b9c9de");

function trunk(model: ModelBuilder): void {
  model.bone = BIPED_BONE.hips;
  addLoft(model, 5, PELT, [0, -0.2, 0, 0.14], [0, -0.02, 0, 0.27, 0.22], [0, 0.2, 0, 0.2, 0.17]);
  model.bone = BIPED_BONE.chest;
  const ribs: TubeSection[] = [
    [0, 0.1, 0, 0.19, 0.16],
    [0, 0.42, 0.04, 0.33, 0.28],
    [0, 0.74, 0, 0.48, 0.37],
    [0, 1, 0, 0.24],
  ];
  addLoft(model, 6, (front) => (front > 0.9 ? PALE : PELT), ...ribs);
  addFur(model, ribs.slice(1), {
    rows: 4,
    tuftsPerRow: 9,
    length: 0.48,
    width: 0.15,
    flow: [0, -0.35, -0.6],
    lift: 0.6,
    paintAt: ({ y, z }) => (z < 0.1 || y > 0.85 ? MANE : undefined),
  });
  for (const x of [-0.13, 0, 0.13])
    addSpike(model, [x, 0.78, 0.28], [x, 0.36 + Math.abs(x), 0.46], 0.13, PALE, 3);
  model.mirrored(() => {
    addSpike(model, [0.18, 0.82, -0.2], [0.48, 1, -0.75], 0.12, ACCENT_PAINT);
    addSpike(model, [0.15, 0.58, -0.25], [0.36, 0.55, -0.85], 0.11, ACCENT_PAINT);
  });
  addSpike(model, [0, 0.35, -0.15], [0, 0.2, -0.66], 0.09, ACCENT_PAINT);

  model.bone = TAIL_BONE;
  const brush: TubeSection[] = [
    [0, 0, 0, 0.05],
    [0, -0.1, -0.3, 0.13],
    [0, -0.08, -0.6, 0.15],
    [0, 0.16, -1, 0],
  ];
  addLoft(model, 5, (_, ring) => (ring > 1 ? PALE : PELT), ...brush);
  addFur(model, brush.slice(0, 3), {
    rows: 2,
    tuftsPerRow: 4,
    length: 0.32,
    width: 0.08,
    flow: [0, 0, -1],
    lift: 0.35,
    paintAt: () => TUFT,
  });
}

function head(model: ModelBuilder): void {
  model.bone = BIPED_BONE.head;
  addLoft(model, 6, PELT, [0, 0, -0.2, 0.16], [0, 0.03, 0.03, 0.27, 0.23], [0, 0.02, 0.24, 0.19, 0.16]);
  addLoft(
    model,
    5,
    (front) => (front > 0 ? PALE : TUFT),
    [0, -0.02, 0.18, 0.16, 0.12],
    [0, -0.03, 0.6, 0.1, 0.07],
  );
  addSpike(model, [0, 0.01, 0.64], [0, 0.04, 0.48], 0.07, BLACK_PAINT);
  model.mirrored(() => {
    addSpike(model, [0.15, 0.14, 0], [0.27, 0.58, -0.1], 0.14, PELT, 3);
    addSpike(model, [0.16, 0.18, 0.05], [0.25, 0.48, -0.04], 0.08, PALE, 3);
    addSpike(model, [0.16, -0.04, 0.12], [0.48, -0.1, -0.12], 0.12, PALE, 3);
    addSpike(model, [0.14, -0.1, 0.08], [0.34, -0.3, -0.08], 0.11, PALE, 3);
    addShard(model, [0.02, 0.11, 0.31], [0.27, 0.24, 0.12], 0.05, BLACK_PAINT);
    addSpike(model, [0.065, -0.07, 0.53], [0.07, -0.22, 0.54], 0.035, FANG_PAINT, 3);
    addSpike(model, [0.085, -0.08, 0.4], [0.09, -0.18, 0.4], 0.03, FANG_PAINT, 3);
  });
  model.bone = EYES_BONE;
  model.mirrored(() => addShard(model, [0.06, -0.02, 0.29], [0.24, 0.05, 0.15], 0.05, EYE_PAINT));
  model.bone = JAW_BONE;
  addLoft(
    model,
    4,
    (front) => (front < -0.9 ? MOUTH_PAINT : PALE),
    [0, -0.02, 0, 0.17, 0.09],
    [0, -0.02, 0.44, 0.08, 0.04],
  );
  model.mirrored(() => addSpike(model, [0.045, 0, 0.38], [0.05, 0.1, 0.39], 0.025, FANG_PAINT, 3));
}

function limbs(model: ModelBuilder): void {
  addMirroredPair(model, BIPED_BONE.arm, () => {
    addLoft(model, 5, PELT, [0, 0.16, 0, 0.1], [0, -0.08, 0, 0.21], [0, -0.62, 0, 0.1]);
    addSpike(model, [0.02, -0.05, 0], [0.4, 0.14, -0.1], 0.15, MANE, 3);
    addSpike(model, [0.02, -0.18, 0], [0.36, -0.26, -0.12], 0.13, MANE, 3);
  });
  addMirroredPair(model, BIPED_BONE.forearm, () => {
    addLoft(
      model,
      5,
      TUFT,
      [0, 0.06, 0, 0.09],
      [0, -0.2, 0, 0.16],
      [0, -0.5, 0, 0.09],
      [0, -0.68, 0, 0.17, 0.11],
    );
    addSpike(model, [0, -0.22, -0.04], [0.04, 0.22, -0.26], 0.12, TUFT, 3);
    for (const x of [-0.1, 0, 0.1])
      addLoft(
        model,
        3,
        ACCENT_PAINT,
        [x, -0.64, -0.02, 0.05],
        [x * 1.5, -0.85, -0.03, 0.045],
        [x * 1.7, -1.02, 0.13, 0],
      );
  });
  addMirroredPair(model, BIPED_BONE.thigh, () => {
    const haunch: TubeSection[] = [
      [0, 0.12, 0, 0.12],
      [0, -0.15, 0.02, 0.18, 0.22],
      [0, -0.54, 0, 0.1],
    ];
    addLoft(model, 5, PELT, ...haunch);
    addFur(model, haunch, {
      rows: 2,
      tuftsPerRow: 5,
      length: 0.3,
      width: 0.1,
      flow: [0, -1, 0],
      lift: 0.45,
      paintAt: () => TUFT,
    });
  });
  addMirroredPair(model, BIPED_BONE.shin, () =>
    addLoft(model, 4, PELT, [0, 0.05, 0, 0.14], [0, -0.5, 0, 0.08]),
  );
  addMirroredPair(model, BIPED_BONE.foot, () => {
    addLoft(
      model,
      4,
      TUFT,
      [0, 0.06, -0.04, 0.08],
      [0, -0.23, 0.08, 0.1, 0.09],
      [0, -0.27, 0.28, 0.16, 0.07],
    );
    for (const x of [-0.08, 0, 0.08])
      addSpike(model, [x, -0.26, 0.26], [x * 1.3, -0.32, 0.43], 0.045, FANG_PAINT, 3);
  });
}

export function werewolfModel(): ModelBuilder {
  const model = new ModelBuilder(11);
  for (const build of [trunk, head, limbs]) build(model);
  return model;
}
