import { loft, pair, shard, vane } from "../../kit/anatomy.ts";
import { BIPED_BONES, BONE } from "../../kit/biped.ts";
import { mix } from "../../kit/maths.ts";
import { Model } from "../../kit/model.ts";
import { fur, placement, spike, type Station } from "../../kit/shapes.ts";
import { ACCENT, EYE, FANG, GULLET, shade, SOOT } from "../paints.ts";

export const [JAW, EYES, TAIL] = [BIPED_BONES, BIPED_BONES + 1, BIPED_BONES + 2];
export const [TALONS, WING, WING_TIP] = [BIPED_BONES + 3, BIPED_BONES + 5, BIPED_BONES + 7];
export const WRIST = 0.8;

const LION = shade("#c4935a", "#a87848", 0.2);
const DOWN = shade("#d9d6d6", "#ffffff", 0.2);
const COVERT = shade("#8a5c3a", "#d9ae74", 0.2);
const PINION = shade("#4a332e", "#fff6e6", 0.2);
const HORN = shade("#e8a93c", "#d98a2b", 0.3);

function trunk(model: Model): void {
  model.bone = BONE.chest;
  loft(
    model,
    6,
    LION,
    [0, 0, -0.3, 0.14],
    [0, 0.02, -0.05, 0.29],
    [0, 0.04, 0.3, 0.23],
    [0, -0.03, 0.8, 0.37, 0.4],
    [0, 0, 1.15, 0.24],
  );
  const neck: Station[] = [
    [0, -0.05, 0.92, 0.38],
    [0, 0.32, 1.08, 0.28],
    [0, 0.68, 1.16, 0.18],
  ];
  loft(model, 6, DOWN, ...neck);
  fur(model, neck, {
    rows: 3,
    tuftsPerRow: 7,
    length: 0.38,
    width: 0.14,
    flow: [0, -1, -0.25],
    lift: 0.4,
    paintAt: () => DOWN,
  });
  model.bone = TAIL;
  loft(model, 3, LION, [0, 0, 0, 0.07], [0, -0.15, -0.35, 0.05], [0, 0, -0.65, 0.05], [0, 0.3, -0.75, 0.04]);
  shard(model, [0, 0.2, -0.75], [0, 0.7, -0.72], 0.15, ACCENT);
}

function head(model: Model): void {
  model.bone = BONE.head;
  loft(model, 6, DOWN, [0, 0.02, -0.2, 0.13], [0, 0.06, 0.02, 0.22], [0, 0.05, 0.25, 0.15]);
  loft(
    model,
    5,
    HORN,
    [0, 0.06, 0.22, 0.13, 0.12],
    [0, 0.06, 0.44, 0.09, 0.1],
    [0, -0.02, 0.56, 0.055],
    [0, -0.2, 0.57, 0],
  );
  vane(model, [0, 0.2, 0.15], [0, 0.52, -0.42], 0.09, ACCENT, [1, 0, 0]);
  model.mirrored(() => {
    spike(model, [0.11, 0.16, 0.05], [0.3, 0.46, -0.36], 0.11, DOWN, 3);
    spike(model, [0.12, 0.02, 0], [0.32, 0.06, -0.36], 0.11, DOWN, 3);
    shard(model, [0.07, 0.13, 0.33], [0.24, 0.22, 0], 0.055, DOWN);
    shard(model, [0.11, 0.06, 0.32], [0.2, 0.1, -0.08], 0.09, SOOT);
  });
  model.bone = EYES;
  model.mirrored(() => shard(model, [0.135, -0.03, 0.25], [0.205, 0, 0.07], 0.048, EYE));
  model.bone = JAW;
  loft(model, 4, (front) => (front < -0.9 ? GULLET : HORN), [0, 0, 0, 0.13, 0.07], [0, -0.01, 0.32, 0.03]);
}

function legs(model: Model): void {
  pair(model, BONE.arm, () =>
    loft(model, 5, COVERT, [0, 0.15, 0, 0.12], [0, -0.12, 0, 0.18], [0, -0.56, 0, 0.09]),
  );
  pair(model, BONE.forearm, () => loft(model, 4, HORN, [0, 0, 0, 0.085], [0, -0.48, 0, 0.07]));
  pair(model, TALONS, () => {
    for (const x of [-0.15, 0, 0.15])
      loft(
        model,
        3,
        (_, ring) => (ring ? SOOT : HORN),
        [0, 0, -0.03, 0.06],
        [x, 0, 0.18, 0.055],
        [x * 1.4, -0.09, 0.33, 0],
      );
  });
  pair(model, BONE.thigh, () =>
    loft(model, 5, LION, [0, 0.2, 0, 0.1], [0, -0.08, 0, 0.18, 0.27], [0, -0.46, 0, 0.1, 0.12]),
  );
  pair(model, BONE.shin, () => loft(model, 4, LION, [0, 0.04, 0, 0.13], [0, -0.4, 0, 0.08]));
  pair(model, BONE.foot, () => {
    loft(model, 4, LION, [0, 0.05, -0.02, 0.08], [0, -0.2, 0.03, 0.1], [0, -0.23, 0.23, 0.15, 0.09]);
    for (const x of [-0.06, 0.06]) spike(model, [x, -0.23, 0.22], [x, -0.29, 0.33], 0.045, FANG, 3);
  });
}

function wings(model: Model): void {
  pair(model, WING, () => {
    loft(model, 3, COVERT, [0, 0, 0, 0.13], [0.4, 0, 0.08, 0.11], [WRIST, 0, 0, 0.09]);
    for (let feather = 0; feather < 4; feather++) {
      const [x, y] = [0.1 + feather * 0.21, feather * 0.008];
      vane(model, [x, y - 0.03, 0.05], [x + 0.05, y - 0.05, -0.72 - feather * 0.06], 0.16, PINION);
      vane(model, [x, y + 0.04, 0.12], [x + 0.03, y + 0.02, -0.42], 0.16, COVERT);
    }
  });
  pair(model, WING_TIP, () => {
    spike(model, [-0.05, 0, 0], [0.75, 0.02, 0.1], 0.1, COVERT, 3);
    for (let feather = 0; feather < 6; feather++) {
      const share = feather / 5;
      const [angle, length, y] = [mix(1.4, -0.05, share), mix(0.95, 1.25, share), feather * 0.008];
      const along = (reach: number, lift: number) =>
        [0.2 * share + Math.cos(angle) * reach, y + lift, 0.04 - Math.sin(angle) * reach] as const;
      vane(model, along(-0.05, -0.04), along(length, -0.04), 0.14, feather === 5 ? ACCENT : PINION);
      if (feather % 2 === 0) vane(model, along(-0.1, 0.03), along(0.55, 0.02), 0.17, COVERT);
    }
  });
}

export function griffinModel(): Model {
  const model = new Model(13);
  for (const build of [trunk, legs, wings]) build(model);
  model.placed(placement([0, 0, 0], 0, 0, 1.2), () => head(model));
  return model;
}
