import { loft, pair, shard } from "../../kit/anatomy.ts";
import { BIPED_BONES, BONE } from "../../kit/biped.ts";
import { Model } from "../../kit/model.ts";
import { fur, spike, type Station } from "../../kit/shapes.ts";
import { ACCENT, EYE, FANG, GULLET, shade, SOOT } from "../paints.ts";

export const [JAW, EYES, TAIL] = [BIPED_BONES, BIPED_BONES + 1, BIPED_BONES + 2];

const PELT = shade("#6b5750", "#54454a");
const TUFT = shade("#5c4b4a", "#a8958a");
const PALE = shade("#b9a898", "#e6ddd2");
const MANE = shade("#2c2836", "#b9c9de");

function trunk(model: Model): void {
  model.bone = BONE.hips;
  loft(model, 5, PELT, [0, -0.2, 0, 0.14], [0, -0.02, 0, 0.27, 0.22], [0, 0.2, 0, 0.2, 0.17]);
  model.bone = BONE.chest;
  const ribs: Station[] = [
    [0, 0.1, 0, 0.19, 0.16],
    [0, 0.42, 0.04, 0.33, 0.28],
    [0, 0.74, 0, 0.48, 0.37],
    [0, 1, 0, 0.24],
  ];
  loft(model, 6, (front) => (front > 0.9 ? PALE : PELT), ...ribs);
  fur(model, ribs.slice(1), {
    rows: 4,
    tuftsPerRow: 9,
    length: 0.48,
    width: 0.15,
    flow: [0, -0.35, -0.6],
    lift: 0.6,
    paintAt: ({ y, z }) => (z < 0.1 || y > 0.85 ? MANE : undefined),
  });
  for (const x of [-0.13, 0, 0.13])
    spike(model, [x, 0.78, 0.28], [x, 0.36 + Math.abs(x), 0.46], 0.13, PALE, 3);
  model.mirrored(() => {
    spike(model, [0.18, 0.82, -0.2], [0.48, 1, -0.75], 0.12, ACCENT);
    spike(model, [0.15, 0.58, -0.25], [0.36, 0.55, -0.85], 0.11, ACCENT);
  });
  spike(model, [0, 0.35, -0.15], [0, 0.2, -0.66], 0.09, ACCENT);

  model.bone = TAIL;
  const brush: Station[] = [
    [0, 0, 0, 0.05],
    [0, -0.1, -0.3, 0.13],
    [0, -0.08, -0.6, 0.15],
    [0, 0.16, -1, 0],
  ];
  loft(model, 5, (_, ring) => (ring > 1 ? PALE : PELT), ...brush);
  fur(model, brush.slice(0, 3), {
    rows: 2,
    tuftsPerRow: 4,
    length: 0.32,
    width: 0.08,
    flow: [0, 0, -1],
    lift: 0.35,
    paintAt: () => TUFT,
  });
}

function head(model: Model): void {
  model.bone = BONE.head;
  loft(model, 6, PELT, [0, 0, -0.2, 0.16], [0, 0.03, 0.03, 0.27, 0.23], [0, 0.02, 0.24, 0.19, 0.16]);
  loft(
    model,
    5,
    (front) => (front > 0 ? PALE : TUFT),
    [0, -0.02, 0.18, 0.16, 0.12],
    [0, -0.03, 0.6, 0.1, 0.07],
  );
  spike(model, [0, 0.01, 0.64], [0, 0.04, 0.48], 0.07, SOOT);
  model.mirrored(() => {
    spike(model, [0.15, 0.14, 0], [0.27, 0.58, -0.1], 0.14, PELT, 3);
    spike(model, [0.16, 0.18, 0.05], [0.25, 0.48, -0.04], 0.08, PALE, 3);
    spike(model, [0.16, -0.04, 0.12], [0.48, -0.1, -0.12], 0.12, PALE, 3);
    spike(model, [0.14, -0.1, 0.08], [0.34, -0.3, -0.08], 0.11, PALE, 3);
    shard(model, [0.02, 0.11, 0.31], [0.27, 0.24, 0.12], 0.05, SOOT);
    spike(model, [0.065, -0.07, 0.53], [0.07, -0.22, 0.54], 0.035, FANG, 3);
    spike(model, [0.085, -0.08, 0.4], [0.09, -0.18, 0.4], 0.03, FANG, 3);
  });
  model.bone = EYES;
  model.mirrored(() => shard(model, [0.06, -0.02, 0.29], [0.24, 0.05, 0.15], 0.05, EYE));
  model.bone = JAW;
  loft(
    model,
    4,
    (front) => (front < -0.9 ? GULLET : PALE),
    [0, -0.02, 0, 0.17, 0.09],
    [0, -0.02, 0.44, 0.08, 0.04],
  );
  model.mirrored(() => spike(model, [0.045, 0, 0.38], [0.05, 0.1, 0.39], 0.025, FANG, 3));
}

function limbs(model: Model): void {
  pair(model, BONE.arm, () => {
    loft(model, 5, PELT, [0, 0.16, 0, 0.1], [0, -0.08, 0, 0.21], [0, -0.62, 0, 0.1]);
    spike(model, [0.02, -0.05, 0], [0.4, 0.14, -0.1], 0.15, MANE, 3);
    spike(model, [0.02, -0.18, 0], [0.36, -0.26, -0.12], 0.13, MANE, 3);
  });
  pair(model, BONE.forearm, () => {
    loft(
      model,
      5,
      TUFT,
      [0, 0.06, 0, 0.09],
      [0, -0.2, 0, 0.16],
      [0, -0.5, 0, 0.09],
      [0, -0.68, 0, 0.17, 0.11],
    );
    spike(model, [0, -0.22, -0.04], [0.04, 0.22, -0.26], 0.12, TUFT, 3);
    for (const x of [-0.1, 0, 0.1])
      loft(
        model,
        3,
        ACCENT,
        [x, -0.64, -0.02, 0.05],
        [x * 1.5, -0.85, -0.03, 0.045],
        [x * 1.7, -1.02, 0.13, 0],
      );
  });
  pair(model, BONE.thigh, () => {
    const haunch: Station[] = [
      [0, 0.12, 0, 0.12],
      [0, -0.15, 0.02, 0.18, 0.22],
      [0, -0.54, 0, 0.1],
    ];
    loft(model, 5, PELT, ...haunch);
    fur(model, haunch, {
      rows: 2,
      tuftsPerRow: 5,
      length: 0.3,
      width: 0.1,
      flow: [0, -1, 0],
      lift: 0.45,
      paintAt: () => TUFT,
    });
  });
  pair(model, BONE.shin, () => loft(model, 4, PELT, [0, 0.05, 0, 0.14], [0, -0.5, 0, 0.08]));
  pair(model, BONE.foot, () => {
    loft(model, 4, TUFT, [0, 0.06, -0.04, 0.08], [0, -0.23, 0.08, 0.1, 0.09], [0, -0.27, 0.28, 0.16, 0.07]);
    for (const x of [-0.08, 0, 0.08]) spike(model, [x, -0.26, 0.26], [x * 1.3, -0.32, 0.43], 0.045, FANG, 3);
  });
}

export function werewolfModel(): Model {
  const model = new Model(11);
  for (const build of [trunk, head, limbs]) build(model);
  return model;
}
