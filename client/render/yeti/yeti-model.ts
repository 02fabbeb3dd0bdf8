import type { Vector3 } from "three";
import { BIPED_BONE, BIPED_BONE_COUNT, type BipedProportions } from "../primitives/biped.ts";
import type { Vec3Tuple } from "../primitives/maths.ts";
import { ModelBuilder, type FacePaint } from "../primitives/model-builder.ts";
import {
  addCrystal,
  addFur,
  addPolygon,
  addSpike,
  addTube,
  transformMatrix,
  type TubeSection,
} from "../primitives/shapes.ts";
import { buildYetiEye, buildYetiHead, buildYetiJaw, HEAD_SCALE } from "./yeti-head.ts";
import {
  COAT_PAINT,
  HIDE_PAINT,
  ICE_PAINT,
  IVORY_PAINT,
  LEG_FUR_PAINT,
  STRIPE_PAINT,
  UNDERCOAT_PAINT,
  WAR_PAINT,
} from "./yeti-paints.ts";

export const YETI_BONE = { jaw: BIPED_BONE_COUNT, eyes: BIPED_BONE_COUNT + 1 } as const;
export const YETI_BONE_COUNT = BIPED_BONE_COUNT + 2;

export const YETI_PROPORTIONS: BipedProportions = {
  neck: [0, 2.3, 1],
  shoulder: [1.6, 2.1, 0.05],
  hip: [0.68, -0.15, 0],
  arm: [1.55, 1.95],
  leg: [0.8, 0.72],
};

/** At `YETI_SCALE`, it stands this tall and covers this much in two steps, in metres. */
export const [YETI_SCALE, YETI_HEIGHT, YETI_STRIDE] = [0.92, 5.4, 3.2];
const DOWN: Vec3Tuple = [0, -1, 0];

function furred(
  model: ModelBuilder,
  tubeSections: TubeSection[],
  rows: number,
  tuftsPerRow: number,
  length: number,
  paintAt: (root: Vector3) => FacePaint | undefined = () => COAT_PAINT,
  flow = DOWN,
): void {
  addTube(model, 8, tubeSections, UNDERCOAT_PAINT);
  addFur(model, tubeSections, { rows, tuftsPerRow, length, width: length * 0.42, flow, lift: 0.33, paintAt });
}

function torso(model: ModelBuilder): void {
  model.bone = BIPED_BONE.hips;
  furred(
    model,
    [
      [0, -0.45, 0, 0.7, 0.55],
      [0, 0, 0, 1.1, 0.85],
      [0, 0.5, 0, 1, 0.8],
    ],
    2,
    12,
    0.75,
    () => LEG_FUR_PAINT,
  );

  model.bone = BIPED_BONE.chest;
  const trunk: TubeSection[] = [
    [0, 0.2, 0, 1, 0.8],
    [0, 1, 0, 1.35, 1],
    [0, 1.8, -0.1, 1.75, 1.3],
    [0, 2.5, -0.15, 1.6, 1.3],
    [0, 3, -0.1, 0.85, 0.75],
  ];
  const isBreast = ({ x, y, z }: Vector3) => z > 0.4 && Math.abs(x) < 0.85 && y < 2.4;
  furred(model, trunk, 6, 16, 0.95, (root) => (isBreast(root) ? undefined : COAT_PAINT));
  const hump: TubeSection[] = [
    [0, 2.75, -0.05, 1.15, 0.9],
    [0, 3.1, -0.05, 0.7, 0.6],
    [0, 3.25, -0.05, 0.05],
  ];
  furred(model, hump, 3, 9, 0.95, () => COAT_PAINT, [0, 0.05, -0.7]);

  addTube(
    model,
    6,
    [
      [0, 0.25, 0.55, 0.45, 0.3],
      [0, 0.8, 0.65, 0.75, 0.42],
      [0, 1.4, 0.7, 0.7, 0.42],
    ],
    HIDE_PAINT,
  );
  model.mirrored(() => {
    addTube(
      model,
      6,
      [
        [0.45, 1.25, 0.85, 0.35, 0.2],
        [0.5, 1.6, 0.9, 0.56, 0.42],
        [0.5, 2.2, 0.85, 0.5, 0.3],
      ],
      HIDE_PAINT,
    );
    for (const y of [0.55, 0.85])
      addPolygon(
        model,
        [
          [0, y - 0.14, 1.04],
          [0.42, y + 0.2, 1.07],
          [0, y + 0.04, 1.07],
        ],
        [0, y, 0],
        STRIPE_PAINT,
      );
    addCrystal(model, [0.55, 2.6, -0.6], [1.15, 3.85, -1.15], 0.24, ICE_PAINT);
    addCrystal(model, [0.6, 1.9, -0.9], [1.3, 2.9, -2.2], 0.22, ICE_PAINT);
  });
  addCrystal(model, [0, 2.7, -0.5], [0.05, 4.25, -1.15], 0.33, ICE_PAINT);
  addCrystal(model, [0, 2.1, -0.9], [-0.05, 3.5, -2.45], 0.3, ICE_PAINT);
  addCrystal(model, [0, 1.3, -0.8], [0.05, 2.1, -2.25], 0.22, ICE_PAINT);
}

function upperArm(model: ModelBuilder): void {
  const shoulder: TubeSection[] = [
    [0, 0.7, 0, 0.25],
    [0, 0.35, 0, 0.78],
    [0, -0.25, 0, 0.85],
    [0, -0.9, 0, 0.6],
    [0, -1.6, 0, 0.48],
  ];
  furred(model, shoulder, 6, 10, 0.8, ({ y }) => (y < 0.2 && y > -0.2 ? WAR_PAINT : COAT_PAINT));
}

function forearm(model: ModelBuilder): void {
  const sleeve: TubeSection[] = [
    [0, 0.25, 0, 0.4],
    [0, -0.4, 0, 0.66],
    [0, -1.05, 0, 0.74],
    [0, -1.4, 0, 0.55],
  ];
  furred(model, sleeve, 4, 10, 0.66, ({ y }) => (y < -0.3 && y > -0.7 ? WAR_PAINT : COAT_PAINT));
  addSpike(model, [0, -0.2, -0.3], [0, 0.7, -0.85], 0.3, COAT_PAINT);
  addTube(
    model,
    6,
    [
      [0, -1.3, 0, 0.42],
      [0, -1.8, 0, 0.62, 0.52],
      [0, -2.15, 0.05, 0.52, 0.4],
    ],
    HIDE_PAINT,
  );
  for (const x of [-0.39, -0.13, 0.13, 0.39]) {
    addTube(
      model,
      4,
      [
        [x, -1.8, -0.3, 0.18],
        [x, -2.2, -0.2, 0.18],
        [x, -2.3, 0.1, 0.13],
      ],
      HIDE_PAINT,
    );
    addSpike(model, [x, -2.22, -0.08], [x * 1.15, -2.68, 0.3], 0.12, IVORY_PAINT, 3);
  }
}

function foot(model: ModelBuilder): void {
  addTube(
    model,
    6,
    [
      [0, -0.05, -0.4, 0.32, 0.2],
      [0, 0, 0.1, 0.48, 0.3],
      [0, -0.1, 0.7, 0.5, 0.17],
    ],
    HIDE_PAINT,
  );
  for (const x of [-0.3, 0, 0.3])
    addSpike(model, [x, -0.08, 0.65], [x * 1.2, -0.24, 1.08], 0.13, IVORY_PAINT, 3);
}

export function yetiModel(): ModelBuilder {
  const model = new ModelBuilder(7);
  const limb = (bone: number, build: (model: ModelBuilder) => void) => {
    model.bone = bone;
    model.mirrored(() => build(model), true);
  };
  const onHead = (bone: number, build: (model: ModelBuilder) => void) => {
    model.bone = bone;
    model.placed(transformMatrix([0, 0, 0], 0, 0, HEAD_SCALE), () => build(model));
  };
  torso(model);
  onHead(BIPED_BONE.head, buildYetiHead);
  onHead(YETI_BONE.jaw, buildYetiJaw);
  model.bone = YETI_BONE.eyes;
  model.mirrored(() => buildYetiEye(model));
  limb(BIPED_BONE.arm, upperArm);
  limb(BIPED_BONE.forearm, forearm);
  limb(BIPED_BONE.thigh, () =>
    furred(
      model,
      [
        [0, 0.25, 0, 0.5],
        [0, -0.3, 0, 0.64],
        [0, -0.9, 0, 0.48],
      ],
      2,
      8,
      0.62,
      () => LEG_FUR_PAINT,
    ),
  );
  limb(BIPED_BONE.shin, () =>
    furred(
      model,
      [
        [0, 0.2, 0, 0.44],
        [0, -0.55, 0, 0.44],
      ],
      2,
      8,
      0.48,
      () => LEG_FUR_PAINT,
    ),
  );
  limb(BIPED_BONE.foot, foot);
  return model;
}
