import type { Vector3 } from "three";
import { BIPED_BONES, BONE, type Build } from "../kit/biped.ts";
import type { Triple } from "../kit/maths.ts";
import { Model, type Paint } from "../kit/model.ts";
import { crystal, fur, placement, plate, spike, tube, type Station } from "../kit/shapes.ts";
import { eye, head, HEAD_SCALE, jaw } from "./yeti-head.ts";
import { COAT, HIDE, ICE, IVORY, LEG_FUR, STRIPE, UNDERCOAT, WAR_PAINT } from "./yeti-paints.ts";

export const YETI_BONE = { jaw: BIPED_BONES, eyes: BIPED_BONES + 1 } as const;
export const YETI_BONES = BIPED_BONES + 2;

export const YETI_BUILD: Build = {
  neck: [0, 2.3, 1],
  shoulder: [1.6, 2.1, 0.05],
  hip: [0.68, -0.15, 0],
  arm: [1.55, 1.95],
  leg: [0.8, 0.72],
};

/** Brings the model to the height that the rules give it. */
export const YETI_SCALE = 0.92;
const DOWN: Triple = [0, -1, 0];

function furred(
  model: Model,
  stations: Station[],
  rows: number,
  tuftsPerRow: number,
  length: number,
  paintAt: (root: Vector3) => Paint | undefined = () => COAT,
  flow = DOWN,
): void {
  tube(model, 8, stations, UNDERCOAT);
  fur(model, stations, { rows, tuftsPerRow, length, width: length * 0.42, flow, lift: 0.33, paintAt });
}

function torso(model: Model): void {
  model.bone = BONE.hips;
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
    () => LEG_FUR,
  );

  model.bone = BONE.chest;
  const trunk: Station[] = [
    [0, 0.2, 0, 1, 0.8],
    [0, 1, 0, 1.35, 1],
    [0, 1.8, -0.1, 1.75, 1.3],
    [0, 2.5, -0.15, 1.6, 1.3],
    [0, 3, -0.1, 0.85, 0.75],
  ];
  const isBreast = ({ x, y, z }: Vector3) => z > 0.4 && Math.abs(x) < 0.85 && y < 2.4;
  furred(model, trunk, 6, 16, 0.95, (root) => (isBreast(root) ? undefined : COAT));
  const hump: Station[] = [
    [0, 2.75, -0.05, 1.15, 0.9],
    [0, 3.1, -0.05, 0.7, 0.6],
    [0, 3.25, -0.05, 0.05],
  ];
  furred(model, hump, 3, 9, 0.95, () => COAT, [0, 0.05, -0.7]);

  tube(
    model,
    6,
    [
      [0, 0.25, 0.55, 0.45, 0.3],
      [0, 0.8, 0.65, 0.75, 0.42],
      [0, 1.4, 0.7, 0.7, 0.42],
    ],
    HIDE,
  );
  model.mirrored(() => {
    tube(
      model,
      6,
      [
        [0.45, 1.25, 0.85, 0.35, 0.2],
        [0.5, 1.6, 0.9, 0.56, 0.42],
        [0.5, 2.2, 0.85, 0.5, 0.3],
      ],
      HIDE,
    );
    for (const y of [0.55, 0.85])
      plate(
        model,
        [
          [0, y - 0.14, 1.04],
          [0.42, y + 0.2, 1.07],
          [0, y + 0.04, 1.07],
        ],
        [0, y, 0],
        STRIPE,
      );
    crystal(model, [0.55, 2.6, -0.6], [1.15, 3.85, -1.15], 0.24, ICE);
    crystal(model, [0.6, 1.9, -0.9], [1.3, 2.9, -2.2], 0.22, ICE);
  });
  crystal(model, [0, 2.7, -0.5], [0.05, 4.25, -1.15], 0.33, ICE);
  crystal(model, [0, 2.1, -0.9], [-0.05, 3.5, -2.45], 0.3, ICE);
  crystal(model, [0, 1.3, -0.8], [0.05, 2.1, -2.25], 0.22, ICE);
}

function upperArm(model: Model): void {
  const shoulder: Station[] = [
    [0, 0.7, 0, 0.25],
    [0, 0.35, 0, 0.78],
    [0, -0.25, 0, 0.85],
    [0, -0.9, 0, 0.6],
    [0, -1.6, 0, 0.48],
  ];
  furred(model, shoulder, 6, 10, 0.8, ({ y }) => (y < 0.2 && y > -0.2 ? WAR_PAINT : COAT));
}

function forearm(model: Model): void {
  const sleeve: Station[] = [
    [0, 0.25, 0, 0.4],
    [0, -0.4, 0, 0.66],
    [0, -1.05, 0, 0.74],
    [0, -1.4, 0, 0.55],
  ];
  furred(model, sleeve, 4, 10, 0.66, ({ y }) => (y < -0.3 && y > -0.7 ? WAR_PAINT : COAT));
  spike(model, [0, -0.2, -0.3], [0, 0.7, -0.85], 0.3, COAT);
  tube(
    model,
    6,
    [
      [0, -1.3, 0, 0.42],
      [0, -1.8, 0, 0.62, 0.52],
      [0, -2.15, 0.05, 0.52, 0.4],
    ],
    HIDE,
  );
  for (const x of [-0.39, -0.13, 0.13, 0.39]) {
    tube(
      model,
      4,
      [
        [x, -1.8, -0.3, 0.18],
        [x, -2.2, -0.2, 0.18],
        [x, -2.3, 0.1, 0.13],
      ],
      HIDE,
    );
    spike(model, [x, -2.22, -0.08], [x * 1.15, -2.68, 0.3], 0.12, IVORY, 3);
  }
}

function foot(model: Model): void {
  tube(
    model,
    6,
    [
      [0, -0.05, -0.4, 0.32, 0.2],
      [0, 0, 0.1, 0.48, 0.3],
      [0, -0.1, 0.7, 0.5, 0.17],
    ],
    HIDE,
  );
  for (const x of [-0.3, 0, 0.3]) spike(model, [x, -0.08, 0.65], [x * 1.2, -0.24, 1.08], 0.13, IVORY, 3);
}

export function yetiModel(): Model {
  const model = new Model(7);
  const limb = (bone: number, build: (model: Model) => void) => {
    model.bone = bone;
    model.mirrored(() => build(model), true);
  };
  const onHead = (bone: number, build: (model: Model) => void) => {
    model.bone = bone;
    model.placed(placement([0, 0, 0], 0, 0, HEAD_SCALE), () => build(model));
  };
  torso(model);
  onHead(BONE.head, head);
  onHead(YETI_BONE.jaw, jaw);
  model.bone = YETI_BONE.eyes;
  model.mirrored(() => eye(model));
  limb(BONE.arm, upperArm);
  limb(BONE.forearm, forearm);
  limb(BONE.thigh, () =>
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
      () => LEG_FUR,
    ),
  );
  limb(BONE.shin, () =>
    furred(
      model,
      [
        [0, 0.2, 0, 0.44],
        [0, -0.55, 0, 0.44],
      ],
      2,
      8,
      0.48,
      () => LEG_FUR,
    ),
  );
  limb(BONE.foot, foot);
  return model;
}
