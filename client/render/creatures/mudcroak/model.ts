import { Vector3 } from "three";
import { loft, pair, shard, vane } from "../../kit/anatomy.ts";
import { BIPED_BONES, BONE } from "../../kit/biped.ts";
import type { Triple } from "../../kit/maths.ts";
import { Model } from "../../kit/model.ts";
import { placement, spike } from "../../kit/shapes.ts";
import { ACCENT, FANG, GULLET, shade, SOOT } from "../paints.ts";
import { ball, webbing } from "../sculpting.ts";

export const [EYES, THROAT, TONGUE, REEDS, HAND] = [
  BIPED_BONES,
  BIPED_BONES + 1,
  BIPED_BONES + 2,
  BIPED_BONES + 3,
  BIPED_BONES + 4,
];

const HIDE = shade("#55703a", "#6e8c42", 0.2);
const BACK = shade("#3d5434", "#55703a", 0.18);
const BELLY = shade("#c2bd82", "#e0d9a0", 0.25);
const WART = shade("#6b7038", "#cfc474", 0.25);
const WEB = shade("#6e8c42", "#d9a05c", 0.25);
const REED = shade("#3f6636", "#a8c45c", 0.25);
const CATTAIL = shade("#6b4226", "#8f5c34", 0.25);

function wart(model: Model, centre: Triple, radii: Triple, around: number, down: number): void {
  const out = new Vector3().setFromSphericalCoords(1, down, around);
  const root = out
    .clone()
    .multiply(new Vector3(...radii))
    .add(new Vector3(...centre));
  const size = model.dice(0.07, 0.12);
  const at = (height: number) => root.clone().addScaledVector(out, height).toArray();
  spike(model, at(-0.08), at(size), size * 1.6, WART, 5);
}

function mushroom(model: Model, at: Triple, yaw: number, lean: number, size: number): void {
  model.placed(placement(at, yaw, lean, size), () => {
    loft(model, 4, FANG, [0, -0.1, 0, 0.12], [0, 0.5, 0.03, 0.08]);
    loft(model, 7, ACCENT, [0, 0.44, 0.03, 0.4], [0, 0.62, 0.03, 0.3], [0, 0.73, 0.03, 0]);
    for (const angle of [0.4, 2.4, 4.5]) {
      const [x, z] = [Math.cos(angle), Math.sin(angle)];
      spike(model, [0.22 * x, 0.61, 0.03 + 0.22 * z], [0.27 * x, 0.68, 0.03 + 0.27 * z], 0.08, FANG, 3);
    }
  });
}

function trunk(model: Model): void {
  model.bone = BONE.chest;
  loft(
    model,
    10,
    (front, ring) => (ring === 4 ? GULLET : front > 0.5 ? BELLY : front < -0.5 ? BACK : HIDE),
    [0, -0.05, -0.55, 0.3, 0.25],
    [0, 0, -0.3, 0.7, 0.5],
    [0, 0.05, 0.15, 0.98, 0.66],
    [0, 0.05, 0.6, 0.98, 0.64],
    [0, -0.05, 0.85, 0.75, 0.42],
  );
  for (let count = 0; count < 20; count++)
    wart(model, [0, 0.05, 0.3], [0.98, 0.64, 0.85], 1 + count * 0.225, 0.6 + ((count * 0.37) % 0.85));
  mushroom(model, [0.42, 0.58, 0.35], 1.3, 0.4, 1.15);
  mushroom(model, [0.72, 0.4, 0.2], 1.7, 0.85, 0.62);
  mushroom(model, [-0.15, 0.45, -0.2], 3.4, 0.4, 0.7);

  model.bone = REEDS;
  for (const [x, height, z] of [
    [-0.22, 1.25, 0],
    [0.08, 1.5, -0.12],
    [-0.42, 0.9, -0.2],
  ] as const) {
    spike(model, [0, -0.1, 0], [x * 1.15, height * 1.15, z * 1.15], 0.04, REED, 3);
    loft(model, 5, CATTAIL, [x * 0.74, height * 0.74, z * 0.74, 0.065], [x, height, z, 0.065]);
    vane(model, [0, -0.1, 0], [x * 2.2 + 0.1, height * 0.7, z * 2 + 0.2], 0.06, REED, [0, 0, 1]);
    vane(model, [0, -0.1, 0], [x + 0.3, height * 0.6, z - 0.3], 0.06, REED, [1, 0, 1]);
  }

  // The lower jaw is part of the trunk: it is the top of the head that lifts, like a lid.
  model.bone = BONE.chest;
  model.placed(placement([0, 0.05, 0.95], 0, 0.42), () => {
    loft(
      model,
      10,
      (_, ring) => (ring === 2 ? GULLET : BELLY),
      [0, -0.36, 0.1, 0.55, 0.4],
      [0, -0.12, 0.1, 0.88, 0.66],
      [0, 0, 0.1, 0.95, 0.72],
    );
    model.mirrored(() => spike(model, [0.52, -0.06, 0.64], [0.58, 0.24, 0.72], 0.08, FANG));
  });
  model.bone = THROAT;
  ball(model, [0, -0.12, 0.1], [0.5, 0.3, 0.36], shade("#e0c27a", "#f2e6b0", 0.45), 8);
  model.bone = TONGUE;
  const tongue = shade("#b04a66", "#f08fa0", 0.4);
  loft(
    model,
    5,
    tongue,
    [0, 0, 0, 0.16, 0.05],
    [0, 0.1, 0.9, 0.09, 0.05],
    [0, 0.05, 1.6, 0.09, 0.05],
    [0, 0.05, 1.75, 0.2, 0.14],
    [0, 0.05, 1.95, 0.08],
  );
}

function head(model: Model): void {
  model.bone = BONE.head;
  loft(
    model,
    10,
    HIDE,
    [0, 0.01, 0.55, 0.92, 0.7],
    [0, 0.12, 0.55, 0.9, 0.68],
    [0, 0.36, 0.5, 0.68, 0.54],
    [0, 0.46, 0.5, 0.35, 0.3],
  );
  loft(model, 10, GULLET, [0, -0.025, 0.55, 0.87, 0.66], [0, 0.02, 0.55, 0.87, 0.66]);
  model.mirrored(() => {
    ball(model, [0.48, 0.47, 0.6], [0.28, 0.27, 0.28], HIDE);
    shard(model, [0.22, 0.6, 0.9], [0.86, 0.8, 0.58], 0.11, BACK);
    shard(model, [0.1, 0.24, 1.11], [0.2, 0.28, 1.08], 0.035, SOOT);
  });
  model.bone = EYES;
  model.mirrored(() => {
    ball(model, [0.52, 0, 0.72], [0.22, 0.2, 0.22], shade("#f0a030", "#ffe07a", 0.85));
    shard(model, [0.44, 0, 0.935], [0.72, 0, 0.83], 0.05, SOOT);
  });
}

function toes(model: Model, length: number): void {
  const tips = [-0.35, 0.35, 1.05].map((angle): Triple => [
    Math.sin(angle) * length,
    -0.06,
    Math.cos(angle) * length,
  ]);
  webbing(model, [0, 0, -0.04], tips, WEB, HIDE, 0.12);
  for (const [x, y, z] of tips) shard(model, [x * 0.8, y, z * 0.8], [x * 1.2, y, z * 1.2], 0.07, WEB);
}

function legs(model: Model): void {
  pair(model, BONE.arm, () =>
    loft(model, 6, HIDE, [0, 0.15, 0, 0.14], [0, -0.12, 0, 0.23], [0, -0.52, 0, 0.14]),
  );
  pair(model, BONE.forearm, () =>
    loft(model, 6, HIDE, [0, 0.08, 0, 0.14], [0, -0.12, 0, 0.18], [0, -0.48, 0, 0.1]),
  );
  pair(model, HAND, () => toes(model, 0.38));
  pair(model, BONE.thigh, () => {
    ball(model, [0.05, -0.32, 0], [0.33, 0.52, 0.36], HIDE, 7);
    for (const down of [1.1, 1.6, 2.1]) wart(model, [0.05, -0.32, 0], [0.31, 0.5, 0.34], 0.5 * down, down);
  });
  pair(model, BONE.shin, () =>
    loft(model, 5, BACK, [0, 0.05, 0, 0.18], [0, -0.25, 0, 0.2], [0, -0.68, 0, 0.1]),
  );
  pair(model, BONE.foot, () => model.placed(placement([0, 0, 0], 0.3), () => toes(model, 0.58)));
}

export function mudcroakModel(): Model {
  const model = new Model(17);
  for (const build of [trunk, head, legs]) build(model);
  return model;
}
