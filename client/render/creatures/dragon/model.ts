import { BIPED_BONE, BIPED_BONE_COUNT } from "../../primitives/biped.ts";
import {
  addFeather,
  addLoft,
  addMirroredPair,
  addShard,
  addTwoSidedPolygon,
} from "../../primitives/body-shapes.ts";
import { lerp } from "../../primitives/maths.ts";
import { faceVertex, ModelBuilder } from "../../primitives/model-builder.ts";
import { addSpike, transformMatrix, type TubeSection } from "../../primitives/shapes.ts";
import { ACCENT_PAINT } from "../paints.ts";
import { addWebbing } from "../shapes.ts";
import { buildEye, buildFireBreath, buildHead, buildJaw } from "./head.ts";
import { BELLY_PAINTS, DARK_SCALES_PAINT, HORN_PAINT, MEMBRANE_PAINT, SCALES_PAINT } from "./paints.ts";

export const SEGMENT_COUNT = 4;
export const WING_SCALE = 1.15;
export const [NECK_SEGMENT_LENGTH, TAIL_SEGMENT_LENGTH, INNER_WING_LENGTH] = [0.38, 0.6, 1.25];
export const [JAW_BONE, EYES_BONE, BREATH_BONE, PAW_BONE, WING_BONE] = [
  BIPED_BONE_COUNT,
  BIPED_BONE_COUNT + 1,
  BIPED_BONE_COUNT + 2,
  BIPED_BONE_COUNT + 3,
  BIPED_BONE_COUNT + 5,
];
export const [NECK_BONE, TAIL_BONE] = [WING_BONE + 4, WING_BONE + 4 + SEGMENT_COUNT];

/** Plated beneath and dark along the spine. `belly` is the side of the tube that the belly is on. */
const hide = (belly: 1 | -1) => (front: number, ring: number) =>
  front * belly > 0.55
    ? BELLY_PAINTS[ring % 2 ? 1 : 0]
    : front * belly < -0.8
      ? DARK_SCALES_PAINT
      : SCALES_PAINT;

function trunk(model: ModelBuilder): void {
  model.bone = BIPED_BONE.chest;
  addLoft(
    model,
    8,
    hide(1),
    [0, 0, -0.4, 0.34],
    [0, 0, 0, 0.48],
    [0, 0, 0.4, 0.47, 0.5],
    [0, -0.05, 0.8, 0.58, 0.62],
    [0, -0.05, 1.15, 0.6, 0.66],
    [0, 0.05, 1.48, 0.46, 0.52],
    [0, 0.15, 1.66, 0.25],
  );
  for (const z of [-0.15, 0.2, 0.55, 0.9])
    addSpike(model, [0, 0.4, z], [0, 0.85 + 0.1 * z, z - 0.25], 0.15, ACCENT_PAINT);

  for (let link = 0; link < SEGMENT_COUNT; link++) {
    const girth = (along: number) => lerp(0.42, 0.22, (link + along) / SEGMENT_COUNT);
    model.bone = NECK_BONE + link;
    addLoft(
      model,
      8,
      hide(1),
      [0, -0.12, 0, girth(0) * 0.9],
      [0, NECK_SEGMENT_LENGTH / 2, 0, girth(0.5)],
      [0, NECK_SEGMENT_LENGTH + 0.04, 0, girth(1) * 1.06],
    );
    addSpike(model, [0, 0.15, 0.06 - girth(0)], [0, 0.18, -0.28 - girth(0)], 0.12, ACCENT_PAINT);

    const taper = (along: number) => lerp(0.37, 0.07, (link + along) / SEGMENT_COUNT);
    model.bone = TAIL_BONE + link;
    addLoft(
      model,
      6,
      hide(-1),
      [0, 0, 0.14, taper(0) * 0.95],
      [0, 0, -TAIL_SEGMENT_LENGTH - 0.04, taper(1) * 1.08],
    );
    addSpike(model, [0, taper(0.5) - 0.08, -0.25], [0, taper(0.5) + 0.26, -0.5], 0.11, ACCENT_PAINT);
  }
  addShard(model, [0, 0, -0.5], [0, 0, -1.25], 0.14, ACCENT_PAINT);
  model.mirrored(() => addFeather(model, [0, 0, -0.45], [0.34, 0.1, -1], 0.13, ACCENT_PAINT));
}

function paw(model: ModelBuilder, floor: number): void {
  addLoft(
    model,
    5,
    DARK_SCALES_PAINT,
    [0, floor + 0.14, -0.16, 0.13],
    [0, floor + 0.13, 0.08, 0.23, 0.15],
    [0, floor + 0.08, 0.28, 0.22, 0.08],
  );
  for (const x of [-0.14, 0, 0.14])
    addSpike(model, [x, floor + 0.1, 0.24], [x * 1.4, floor, 0.52], 0.075, HORN_PAINT, 3);
}

function legs(model: ModelBuilder): void {
  addMirroredPair(model, BIPED_BONE.arm, () =>
    addLoft(model, 6, SCALES_PAINT, [0, 0.25, 0, 0.13], [0, -0.05, 0, 0.26, 0.3], [0, -0.68, 0, 0.15]),
  );
  addMirroredPair(model, BIPED_BONE.forearm, () => {
    addLoft(model, 5, SCALES_PAINT, [0, 0.08, 0, 0.18], [0, -0.62, 0, 0.13]);
    addSpike(model, [0, -0.1, -0.08], [0, 0.2, -0.42], 0.09, HORN_PAINT, 3);
  });
  addMirroredPair(model, PAW_BONE, () => paw(model, -0.16));
  addMirroredPair(model, BIPED_BONE.thigh, () =>
    addLoft(model, 6, SCALES_PAINT, [0, 0.3, 0, 0.15], [0, -0.08, 0, 0.3, 0.42], [0, -0.66, 0, 0.18]),
  );
  addMirroredPair(model, BIPED_BONE.shin, () =>
    addLoft(model, 5, SCALES_PAINT, [0, 0.08, 0, 0.2], [0, -0.58, 0, 0.13]),
  );
  addMirroredPair(model, BIPED_BONE.foot, () => paw(model, -0.18));
}

/** The two halves of a membrane meet on a line straight back from the wrist, which is the hinge of the tip. */
function wings(model: ModelBuilder): void {
  addMirroredPair(model, WING_BONE, () => {
    addLoft(
      model,
      5,
      SCALES_PAINT,
      [-0.1, 0, 0, 0.17],
      [0.55, 0, -0.14, 0.11],
      [INNER_WING_LENGTH, 0, 0, 0.1],
    );
    addWebbing(
      model,
      [INNER_WING_LENGTH, -0.015, 0],
      [
        [INNER_WING_LENGTH + 0.1, -0.015, -1.45],
        [0, -0.015, -1.05],
      ],
      MEMBRANE_PAINT,
      DARK_SCALES_PAINT,
      0,
    );
    addTwoSidedPolygon(
      model,
      [
        faceVertex([INNER_WING_LENGTH, -0.015, 0]),
        faceVertex([0, -0.015, -1.05], 0.8),
        faceVertex([-0.1, -0.015, -0.1]),
      ],
      MEMBRANE_PAINT,
    );
  });
  addMirroredPair(model, WING_BONE + 2, () => {
    addWebbing(
      model,
      [0, 0, 0],
      [
        [1.85, 0, -0.05],
        [1.6, -0.08, -1],
        [0.85, -0.06, -1.5],
        [0, 0, -1.5],
      ],
      MEMBRANE_PAINT,
      DARK_SCALES_PAINT,
      0.08,
    );
    addSpike(model, [0, 0, -0.05], [0.1, 0, 0.42], 0.1, HORN_PAINT);
  });
}

export function dragonModel(horn?: readonly TubeSection[]): ModelBuilder {
  const model = new ModelBuilder(14);
  for (const build of [trunk, legs]) build(model);
  model.placed(transformMatrix([0, 0, 0], 0, 0, WING_SCALE), () => wings(model));
  for (const [bone, build] of [
    [BIPED_BONE.head, () => buildHead(model, horn)],
    [JAW_BONE, buildJaw],
    [BREATH_BONE, buildFireBreath],
  ] as const) {
    model.bone = bone;
    build(model);
  }
  model.bone = EYES_BONE;
  model.mirrored(() => buildEye(model));
  return model;
}
