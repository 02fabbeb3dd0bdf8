import { Vector3 } from "three";
import { BIPED_BONE, BIPED_BONE_COUNT } from "../../primitives/biped.ts";
import { addFeather, addLoft, addMirroredPair, addShard } from "../../primitives/body-shapes.ts";
import type { Vec3Tuple } from "../../primitives/maths.ts";
import { ModelBuilder } from "../../primitives/model-builder.ts";
import { addSpike, transformMatrix } from "../../primitives/shapes.ts";
import { ACCENT_PAINT, BLACK_PAINT, FANG_PAINT, gradientPaint, MOUTH_PAINT } from "../paints.ts";
import { addEllipsoid, addWebbing } from "../shapes.ts";

export const [EYES_BONE, THROAT_BONE, TONGUE_BONE, REEDS_BONE, HAND_BONE] = [
  BIPED_BONE_COUNT,
  BIPED_BONE_COUNT + 1,
  BIPED_BONE_COUNT + 2,
  BIPED_BONE_COUNT + 3,
  BIPED_BONE_COUNT + 4,
];

const HIDE = gradientPaint("#55703a", "#6e8c42", 0.2);
const BACK = gradientPaint("#3d5434", "#55703a", 0.18);
const BELLY = gradientPaint("#c2bd82", "#e0d9a0", 0.25);
const WART = gradientPaint("#6b7038", "#cfc474", 0.25);
const WEB = gradientPaint("#6e8c42", "#d9a05c", 0.25);
const REED = gradientPaint("#3f6636", "#a8c45c", 0.25);
const CATTAIL = gradientPaint("#6b4226", "#8f5c34", 0.25);

function wart(model: ModelBuilder, centre: Vec3Tuple, radii: Vec3Tuple, around: number, down: number): void {
  const out = new Vector3().setFromSphericalCoords(1, down, around);
  const root = out
    .clone()
    .multiply(new Vector3(...radii))
    .add(new Vector3(...centre));
  const size = model.random(0.07, 0.12);
  const at = (height: number) => root.clone().addScaledVector(out, height).toArray();
  addSpike(model, at(-0.08), at(size), size * 1.6, WART, 5);
}

function mushroom(model: ModelBuilder, at: Vec3Tuple, yaw: number, lean: number, size: number): void {
  model.placed(transformMatrix(at, yaw, lean, size), () => {
    addLoft(model, 4, FANG_PAINT, [0, -0.1, 0, 0.12], [0, 0.5, 0.03, 0.08]);
    addLoft(model, 7, ACCENT_PAINT, [0, 0.44, 0.03, 0.4], [0, 0.62, 0.03, 0.3], [0, 0.73, 0.03, 0]);
    for (const angle of [0.4, 2.4, 4.5]) {
      const [x, z] = [Math.cos(angle), Math.sin(angle)];
      addSpike(
        model,
        [0.22 * x, 0.61, 0.03 + 0.22 * z],
        [0.27 * x, 0.68, 0.03 + 0.27 * z],
        0.08,
        FANG_PAINT,
        3,
      );
    }
  });
}

function trunk(model: ModelBuilder): void {
  model.bone = BIPED_BONE.chest;
  addLoft(
    model,
    10,
    (front, ring) => (ring === 4 ? MOUTH_PAINT : front > 0.5 ? BELLY : front < -0.5 ? BACK : HIDE),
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

  model.bone = REEDS_BONE;
  for (const [x, height, z] of [
    [-0.22, 1.25, 0],
    [0.08, 1.5, -0.12],
    [-0.42, 0.9, -0.2],
  ] as const) {
    addSpike(model, [0, -0.1, 0], [x * 1.15, height * 1.15, z * 1.15], 0.04, REED, 3);
    addLoft(model, 5, CATTAIL, [x * 0.74, height * 0.74, z * 0.74, 0.065], [x, height, z, 0.065]);
    addFeather(model, [0, -0.1, 0], [x * 2.2 + 0.1, height * 0.7, z * 2 + 0.2], 0.06, REED, [0, 0, 1]);
    addFeather(model, [0, -0.1, 0], [x + 0.3, height * 0.6, z - 0.3], 0.06, REED, [1, 0, 1]);
  }

  // The lower jaw is part of the trunk: it is the top of the head that lifts, like a lid.
  model.bone = BIPED_BONE.chest;
  model.placed(transformMatrix([0, 0.05, 0.95], 0, 0.42), () => {
    addLoft(
      model,
      10,
      (_, ring) => (ring === 2 ? MOUTH_PAINT : BELLY),
      [0, -0.36, 0.1, 0.55, 0.4],
      [0, -0.12, 0.1, 0.88, 0.66],
      [0, 0, 0.1, 0.95, 0.72],
    );
    model.mirrored(() => addSpike(model, [0.52, -0.06, 0.64], [0.58, 0.24, 0.72], 0.08, FANG_PAINT));
  });
  model.bone = THROAT_BONE;
  addEllipsoid(model, [0, -0.12, 0.1], [0.5, 0.3, 0.36], gradientPaint("#e0c27a", "#f2e6b0", 0.45), 8);
  model.bone = TONGUE_BONE;
  const tongue = gradientPaint("#b04a66", "#f08fa0", 0.4);
  addLoft(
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

function head(model: ModelBuilder): void {
  model.bone = BIPED_BONE.head;
  addLoft(
    model,
    10,
    HIDE,
    [0, 0.01, 0.55, 0.92, 0.7],
    [0, 0.12, 0.55, 0.9, 0.68],
    [0, 0.36, 0.5, 0.68, 0.54],
    [0, 0.46, 0.5, 0.35, 0.3],
  );
  addLoft(model, 10, MOUTH_PAINT, [0, -0.025, 0.55, 0.87, 0.66], [0, 0.02, 0.55, 0.87, 0.66]);
  model.mirrored(() => {
    addEllipsoid(model, [0.48, 0.47, 0.6], [0.28, 0.27, 0.28], HIDE);
    addShard(model, [0.22, 0.6, 0.9], [0.86, 0.8, 0.58], 0.11, BACK);
    addShard(model, [0.1, 0.24, 1.11], [0.2, 0.28, 1.08], 0.035, BLACK_PAINT);
  });
  model.bone = EYES_BONE;
  model.mirrored(() => {
    addEllipsoid(model, [0.52, 0, 0.72], [0.22, 0.2, 0.22], gradientPaint("#f0a030", "#ffe07a", 0.85));
    addShard(model, [0.44, 0, 0.935], [0.72, 0, 0.83], 0.05, BLACK_PAINT);
  });
}

function toes(model: ModelBuilder, length: number): void {
  const tips = [-0.35, 0.35, 1.05].map((angle): Vec3Tuple => [
    Math.sin(angle) * length,
    -0.06,
    Math.cos(angle) * length,
  ]);
  addWebbing(model, [0, 0, -0.04], tips, WEB, HIDE, 0.12);
  for (const [x, y, z] of tips) addShard(model, [x * 0.8, y, z * 0.8], [x * 1.2, y, z * 1.2], 0.07, WEB);
}

function legs(model: ModelBuilder): void {
  addMirroredPair(model, BIPED_BONE.arm, () =>
    addLoft(model, 6, HIDE, [0, 0.15, 0, 0.14], [0, -0.12, 0, 0.23], [0, -0.52, 0, 0.14]),
  );
  addMirroredPair(model, BIPED_BONE.forearm, () =>
    addLoft(model, 6, HIDE, [0, 0.08, 0, 0.14], [0, -0.12, 0, 0.18], [0, -0.48, 0, 0.1]),
  );
  addMirroredPair(model, HAND_BONE, () => toes(model, 0.38));
  addMirroredPair(model, BIPED_BONE.thigh, () => {
    addEllipsoid(model, [0.05, -0.32, 0], [0.33, 0.52, 0.36], HIDE, 7);
    for (const down of [1.1, 1.6, 2.1]) wart(model, [0.05, -0.32, 0], [0.31, 0.5, 0.34], 0.5 * down, down);
  });
  addMirroredPair(model, BIPED_BONE.shin, () =>
    addLoft(model, 5, BACK, [0, 0.05, 0, 0.18], [0, -0.25, 0, 0.2], [0, -0.68, 0, 0.1]),
  );
  addMirroredPair(model, BIPED_BONE.foot, () =>
    model.placed(transformMatrix([0, 0, 0], 0.3), () => toes(model, 0.58)),
  );
}

export function mudcroakModel(): ModelBuilder {
  const model = new ModelBuilder(17);
  for (const build of [trunk, head, legs]) build(model);
  return model;
}
