import { Matrix4 } from "three";
import { BIPED_BONE, BIPED_BONE_COUNT } from "../../primitives/biped.ts";
import { addMirroredPair, addShard } from "../../primitives/body-shapes.ts";
import { TAU, type Vec3Tuple } from "../../primitives/maths.ts";
import { ModelBuilder } from "../../primitives/model-builder.ts";
import { addBox, addCrystal } from "../../primitives/shapes.ts";
import { ACCENT_PAINT, BLACK_PAINT, EYE_PAINT, gradientPaint } from "../paints.ts";
import { addRock } from "../shapes.ts";

export const [EYES_BONE, CORE_BONE, HALO_BONE] = [
  BIPED_BONE_COUNT,
  BIPED_BONE_COUNT + 1,
  BIPED_BONE_COUNT + 2,
];

const HALO_STONES = 8;

export const GRANITE = { ...gradientPaint("#77706c", "#c2b8a6", 0.14), grain: 0.1 };
export const BASALT = { ...gradientPaint("#45434f", "#77737c"), grain: 0.1 };
const MOSS = gradientPaint("#4f7038", "#7a9c48", 0.2);
export const GEM = { ...ACCENT_PAINT, glow: 0.65, grain: 0.22 };

/** The light that holds two stones together. */
export const bond = (model: ModelBuilder, at: Vec3Tuple, radius: number): void =>
  addRock(model, at, [radius, radius, radius], ACCENT_PAINT, ACCENT_PAINT, 8);

function trunk(model: ModelBuilder): void {
  model.bone = BIPED_BONE.hips;
  addRock(model, [0, -0.05, 0], [0.48, 0.26, 0.38], BASALT);
  bond(model, [0, 0.22, 0], 0.26);

  model.bone = BIPED_BONE.chest;
  addRock(model, [0, 1.1, -0.25], [0.72, 0.62, 0.42], GRANITE, MOSS, 26);
  addRock(model, [0, 0.44, 0.12], [0.42, 0.19, 0.38], GRANITE);
  model.mirrored(() => {
    addRock(model, [0.52, 1.3, 0.25], [0.38, 0.3, 0.4], GRANITE, GRANITE, 22);
    addRock(model, [0.52, 0.78, 0.18], [0.24, 0.28, 0.38], BASALT);
    bond(model, [0.9, 1.38, -0.05], 0.2);
    addShard(model, [0.25, 1.05, 0.5], [0.78, 0.98, 0.42], 0.045, ACCENT_PAINT);
  });
  addCrystal(model, [0.25, 1.1, -0.5], [0.55, 1.4, -1.2], 0.18, GEM);
  addCrystal(model, [-0.3, 1, -0.65], [-0.55, 1.35, -1.15], 0.13, GEM);

  bond(model, [0, 1.62, 0.18], 0.19);

  model.bone = CORE_BONE;
  addRock(model, [0, 0, 0], [0.28, 0.3, 0.28], { ...GEM, glow: 1 });
  addShard(model, [0, -0.2, 0.26], [0, 0.2, 0.26], 0.14, { ...EYE_PAINT, dye: 0.25 });

  model.bone = HALO_BONE;
  for (let stone = 0; stone < HALO_STONES; stone++)
    model.placed(new Matrix4().makeRotationZ((stone / HALO_STONES) * TAU), () => {
      addRock(model, [0, 0.85, 0], [0.2, 0.15, 0.13], GRANITE, GRANITE, 12);
      addShard(model, [0, 0.85, 0], [0, 1.32, 0], 0.11, GEM);
    });
}

export function buildHead(model: ModelBuilder): void {
  model.bone = BIPED_BONE.head;
  addRock(model, [0, 0.16, -0.02], [0.3, 0.28, 0.28], GRANITE, MOSS);
  addBox(model, [0, 0.12, 0.2], [0.46, 0.2, 0.2], BLACK_PAINT);
  addRock(model, [0, 0.29, 0.22], [0.36, 0.1, 0.17], GRANITE, GRANITE, 14);
  addRock(model, [0, -0.07, 0.2], [0.31, 0.13, 0.2], BASALT, BASALT, 14);
  model.bone = EYES_BONE;
  model.mirrored(() => addShard(model, [0.03, -0.02, 0.31], [0.23, 0.03, 0.3], 0.06, EYE_PAINT));
}

export function buildLimbs(model: ModelBuilder): void {
  addMirroredPair(model, BIPED_BONE.arm, () => {
    addRock(model, [0.1, 0.1, 0], [0.44, 0.4, 0.44], GRANITE, MOSS, 24);
    addRock(model, [0, -0.48, 0], [0.24, 0.26, 0.24], BASALT, BASALT, 12);
  });
  addMirroredPair(model, BIPED_BONE.forearm, () => {
    bond(model, [0, 0, 0], 0.19);
    addRock(model, [0, -0.45, 0], [0.4, 0.42, 0.4], GRANITE, GRANITE, 22);
    bond(model, [0, -0.82, 0], 0.25);
    addRock(model, [0.04, -1.06, 0], [0.32, 0.22, 0.36], BASALT);
    for (const z of [-0.23, 0, 0.23])
      addRock(model, [-0.04, -1.32, z], [0.22, 0.15, 0.12], GRANITE, GRANITE, 10);
    addRock(model, [-0.26, -1.08, 0.28], [0.12, 0.18, 0.12], GRANITE, GRANITE, 10);
    addCrystal(model, [0.25, -0.45, -0.05], [0.62, -0.02, -0.15], 0.11, GEM);
  });
  addMirroredPair(model, BIPED_BONE.thigh, () =>
    addRock(model, [0, -0.3, 0], [0.25, 0.33, 0.27], BASALT, BASALT, 14),
  );
  addMirroredPair(model, BIPED_BONE.shin, () => {
    bond(model, [0, 0, 0], 0.17);
    addRock(model, [0, -0.42, 0], [0.34, 0.36, 0.34], GRANITE);
  });
  addMirroredPair(model, BIPED_BONE.foot, () =>
    addRock(model, [0, -0.03, 0.12], [0.36, 0.16, 0.46], BASALT, MOSS),
  );
}

export function golemModel(): ModelBuilder {
  const model = new ModelBuilder(15);
  for (const build of [trunk, buildHead, buildLimbs]) build(model);
  return model;
}
