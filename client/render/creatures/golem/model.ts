import { Matrix4 } from "three";
import { pair, shard } from "../../kit/anatomy.ts";
import { BIPED_BONES, BONE } from "../../kit/biped.ts";
import { TAU, type Triple } from "../../kit/maths.ts";
import { Model } from "../../kit/model.ts";
import { box, crystal } from "../../kit/shapes.ts";
import { ACCENT, EYE, shade, SOOT } from "../paints.ts";
import { boulder } from "../sculpting.ts";

export const [EYES, CORE, HALO] = [BIPED_BONES, BIPED_BONES + 1, BIPED_BONES + 2];

const HALO_STONES = 8;

const GRANITE = { ...shade("#77706c", "#c2b8a6", 0.14), grain: 0.1 };
const BASALT = { ...shade("#45434f", "#77737c"), grain: 0.1 };
const MOSS = shade("#4f7038", "#7a9c48", 0.2);
const GEM = { ...ACCENT, glow: 0.65, grain: 0.22 };

/** The light that holds two stones together. */
const bond = (model: Model, at: Triple, radius: number): void =>
  boulder(model, at, [radius, radius, radius], ACCENT, ACCENT, 8);

function trunk(model: Model): void {
  model.bone = BONE.hips;
  boulder(model, [0, -0.05, 0], [0.48, 0.26, 0.38], BASALT);
  bond(model, [0, 0.22, 0], 0.26);

  model.bone = BONE.chest;
  boulder(model, [0, 1.1, -0.25], [0.72, 0.62, 0.42], GRANITE, MOSS, 26);
  boulder(model, [0, 0.44, 0.12], [0.42, 0.19, 0.38], GRANITE);
  model.mirrored(() => {
    boulder(model, [0.52, 1.3, 0.25], [0.38, 0.3, 0.4], GRANITE, GRANITE, 22);
    boulder(model, [0.52, 0.78, 0.18], [0.24, 0.28, 0.38], BASALT);
    bond(model, [0.9, 1.38, -0.05], 0.2);
    shard(model, [0.25, 1.05, 0.5], [0.78, 0.98, 0.42], 0.045, ACCENT);
  });
  crystal(model, [0.25, 1.1, -0.5], [0.55, 1.4, -1.2], 0.18, GEM);
  crystal(model, [-0.3, 1, -0.65], [-0.55, 1.35, -1.15], 0.13, GEM);

  bond(model, [0, 1.62, 0.18], 0.19);

  model.bone = CORE;
  boulder(model, [0, 0, 0], [0.28, 0.3, 0.28], { ...GEM, glow: 1 });
  shard(model, [0, -0.2, 0.26], [0, 0.2, 0.26], 0.14, { ...EYE, dye: 0.25 });

  model.bone = HALO;
  for (let stone = 0; stone < HALO_STONES; stone++)
    model.placed(new Matrix4().makeRotationZ((stone / HALO_STONES) * TAU), () => {
      boulder(model, [0, 0.85, 0], [0.2, 0.15, 0.13], GRANITE, GRANITE, 12);
      shard(model, [0, 0.85, 0], [0, 1.32, 0], 0.11, GEM);
    });
}

function head(model: Model): void {
  model.bone = BONE.head;
  boulder(model, [0, 0.16, -0.02], [0.3, 0.28, 0.28], GRANITE, MOSS);
  box(model, [0, 0.12, 0.2], [0.46, 0.2, 0.2], SOOT);
  boulder(model, [0, 0.29, 0.22], [0.36, 0.1, 0.17], GRANITE, GRANITE, 14);
  boulder(model, [0, -0.07, 0.2], [0.31, 0.13, 0.2], BASALT, BASALT, 14);
  model.bone = EYES;
  model.mirrored(() => shard(model, [0.03, -0.02, 0.31], [0.23, 0.03, 0.3], 0.06, EYE));
}

function limbs(model: Model): void {
  pair(model, BONE.arm, () => {
    boulder(model, [0.1, 0.1, 0], [0.44, 0.4, 0.44], GRANITE, MOSS, 24);
    boulder(model, [0, -0.48, 0], [0.24, 0.26, 0.24], BASALT, BASALT, 12);
  });
  pair(model, BONE.forearm, () => {
    bond(model, [0, 0, 0], 0.19);
    boulder(model, [0, -0.45, 0], [0.4, 0.42, 0.4], GRANITE, GRANITE, 22);
    bond(model, [0, -0.82, 0], 0.25);
    boulder(model, [0.04, -1.06, 0], [0.32, 0.22, 0.36], BASALT);
    for (const z of [-0.23, 0, 0.23])
      boulder(model, [-0.04, -1.32, z], [0.22, 0.15, 0.12], GRANITE, GRANITE, 10);
    boulder(model, [-0.26, -1.08, 0.28], [0.12, 0.18, 0.12], GRANITE, GRANITE, 10);
    crystal(model, [0.25, -0.45, -0.05], [0.62, -0.02, -0.15], 0.11, GEM);
  });
  pair(model, BONE.thigh, () => boulder(model, [0, -0.3, 0], [0.25, 0.33, 0.27], BASALT, BASALT, 14));
  pair(model, BONE.shin, () => {
    bond(model, [0, 0, 0], 0.17);
    boulder(model, [0, -0.42, 0], [0.34, 0.36, 0.34], GRANITE);
  });
  pair(model, BONE.foot, () => boulder(model, [0, -0.03, 0.12], [0.36, 0.16, 0.46], BASALT, MOSS));
}

export function golemModel(): Model {
  const model = new Model(15);
  for (const build of [trunk, head, limbs]) build(model);
  return model;
}
