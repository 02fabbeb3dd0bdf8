import { BIPED_BONE, BIPED_BONE_COUNT } from "../../primitives/biped.ts";
import { addFeather, addLoft, addMirroredPair, addShard } from "../../primitives/body-shapes.ts";
import { lerp } from "../../primitives/maths.ts";
import { ModelBuilder } from "../../primitives/model-builder.ts";
import { addFur, addSpike, transformMatrix, type TubeSection } from "../../primitives/shapes.ts";
import { ACCENT_PAINT, BLACK_PAINT, EYE_PAINT, FANG_PAINT, gradientPaint, MOUTH_PAINT } from "../paints.ts";

export const [JAW_BONE, EYES_BONE, TAIL_BONE] = [
  BIPED_BONE_COUNT,
  BIPED_BONE_COUNT + 1,
  BIPED_BONE_COUNT + 2,
];
export const [TALONS_BONE, WING_BONE, WING_TIP_BONE] = [
  BIPED_BONE_COUNT + 3,
  BIPED_BONE_COUNT + 5,
  BIPED_BONE_COUNT + 7,
];
export const INNER_WING_LENGTH = 0.8;

const LION = gradientPaint("#c4935a", "#a87848", 0.2);
const DOWN = gradientPaint("#d9d6d6", "#ffffff", 0.2);
const COVERT = gradientPaint("#8a5c3a", "#d9ae74", 0.2);
const PINION = gradientPaint("#4a332e", "#fff6e6", 0.2);
const HORN = gradientPaint("#e8a93c", "#d98a2b", 0.3);

function trunk(model: ModelBuilder): void {
  model.bone = BIPED_BONE.chest;
  addLoft(
    model,
    6,
    LION,
    [0, 0, -0.3, 0.14],
    [0, 0.02, -0.05, 0.29],
    [0, 0.04, 0.3, 0.23],
    [0, -0.03, 0.8, 0.37, 0.4],
    [0, 0, 1.15, 0.24],
  );
  const neck: TubeSection[] = [
    [0, -0.05, 0.92, 0.38],
    [0, 0.32, 1.08, 0.28],
    [0, 0.68, 1.16, 0.18],
  ];
  addLoft(model, 6, DOWN, ...neck);
  addFur(model, neck, {
    rows: 3,
    tuftsPerRow: 7,
    length: 0.38,
    width: 0.14,
    flow: [0, -1, -0.25],
    lift: 0.4,
    paintAt: () => DOWN,
  });
  model.bone = TAIL_BONE;
  addLoft(
    model,
    3,
    LION,
    [0, 0, 0, 0.07],
    [0, -0.15, -0.35, 0.05],
    [0, 0, -0.65, 0.05],
    [0, 0.3, -0.75, 0.04],
  );
  addShard(model, [0, 0.2, -0.75], [0, 0.7, -0.72], 0.15, ACCENT_PAINT);
}

function head(model: ModelBuilder): void {
  model.bone = BIPED_BONE.head;
  addLoft(model, 6, DOWN, [0, 0.02, -0.2, 0.13], [0, 0.06, 0.02, 0.22], [0, 0.05, 0.25, 0.15]);
  addLoft(
    model,
    5,
    HORN,
    [0, 0.06, 0.22, 0.13, 0.12],
    [0, 0.06, 0.44, 0.09, 0.1],
    [0, -0.02, 0.56, 0.055],
    [0, -0.2, 0.57, 0],
  );
  addFeather(model, [0, 0.2, 0.15], [0, 0.52, -0.42], 0.09, ACCENT_PAINT, [1, 0, 0]);
  model.mirrored(() => {
    addSpike(model, [0.11, 0.16, 0.05], [0.3, 0.46, -0.36], 0.11, DOWN, 3);
    addSpike(model, [0.12, 0.02, 0], [0.32, 0.06, -0.36], 0.11, DOWN, 3);
    addShard(model, [0.07, 0.13, 0.33], [0.24, 0.22, 0], 0.055, DOWN);
    addShard(model, [0.11, 0.06, 0.32], [0.2, 0.1, -0.08], 0.09, BLACK_PAINT);
  });
  model.bone = EYES_BONE;
  model.mirrored(() => addShard(model, [0.135, -0.03, 0.25], [0.205, 0, 0.07], 0.048, EYE_PAINT));
  model.bone = JAW_BONE;
  addLoft(
    model,
    4,
    (front) => (front < -0.9 ? MOUTH_PAINT : HORN),
    [0, 0, 0, 0.13, 0.07],
    [0, -0.01, 0.32, 0.03],
  );
}

function legs(model: ModelBuilder): void {
  addMirroredPair(model, BIPED_BONE.arm, () =>
    addLoft(model, 5, COVERT, [0, 0.15, 0, 0.12], [0, -0.12, 0, 0.18], [0, -0.56, 0, 0.09]),
  );
  addMirroredPair(model, BIPED_BONE.forearm, () =>
    addLoft(model, 4, HORN, [0, 0, 0, 0.085], [0, -0.48, 0, 0.07]),
  );
  addMirroredPair(model, TALONS_BONE, () => {
    for (const x of [-0.15, 0, 0.15])
      addLoft(
        model,
        3,
        (_, ring) => (ring ? BLACK_PAINT : HORN),
        [0, 0, -0.03, 0.06],
        [x, 0, 0.18, 0.055],
        [x * 1.4, -0.09, 0.33, 0],
      );
  });
  addMirroredPair(model, BIPED_BONE.thigh, () =>
    addLoft(model, 5, LION, [0, 0.2, 0, 0.1], [0, -0.08, 0, 0.18, 0.27], [0, -0.46, 0, 0.1, 0.12]),
  );
  addMirroredPair(model, BIPED_BONE.shin, () =>
    addLoft(model, 4, LION, [0, 0.04, 0, 0.13], [0, -0.4, 0, 0.08]),
  );
  addMirroredPair(model, BIPED_BONE.foot, () => {
    addLoft(model, 4, LION, [0, 0.05, -0.02, 0.08], [0, -0.2, 0.03, 0.1], [0, -0.23, 0.23, 0.15, 0.09]);
    for (const x of [-0.06, 0.06]) addSpike(model, [x, -0.23, 0.22], [x, -0.29, 0.33], 0.045, FANG_PAINT, 3);
  });
}

function wings(model: ModelBuilder): void {
  addMirroredPair(model, WING_BONE, () => {
    addLoft(model, 3, COVERT, [0, 0, 0, 0.13], [0.4, 0, 0.08, 0.11], [INNER_WING_LENGTH, 0, 0, 0.09]);
    for (let feather = 0; feather < 4; feather++) {
      const [x, y] = [0.1 + feather * 0.21, feather * 0.008];
      addFeather(model, [x, y - 0.03, 0.05], [x + 0.05, y - 0.05, -0.72 - feather * 0.06], 0.16, PINION);
      addFeather(model, [x, y + 0.04, 0.12], [x + 0.03, y + 0.02, -0.42], 0.16, COVERT);
    }
  });
  addMirroredPair(model, WING_TIP_BONE, () => {
    addSpike(model, [-0.05, 0, 0], [0.75, 0.02, 0.1], 0.1, COVERT, 3);
    for (let feather = 0; feather < 6; feather++) {
      const share = feather / 5;
      const [angle, length, y] = [lerp(1.4, -0.05, share), lerp(0.95, 1.25, share), feather * 0.008];
      const along = (reach: number, lift: number) =>
        [0.2 * share + Math.cos(angle) * reach, y + lift, 0.04 - Math.sin(angle) * reach] as const;
      addFeather(
        model,
        along(-0.05, -0.04),
        along(length, -0.04),
        0.14,
        feather === 5 ? ACCENT_PAINT : PINION,
      );
      if (feather % 2 === 0) addFeather(model, along(-0.1, 0.03), along(0.55, 0.02), 0.17, COVERT);
    }
  });
}

export function griffinModel(): ModelBuilder {
  const model = new ModelBuilder(13);
  for (const build of [trunk, legs, wings]) build(model);
  model.placed(transformMatrix([0, 0, 0], 0, 0, 1.2), () => head(model));
  return model;
}
