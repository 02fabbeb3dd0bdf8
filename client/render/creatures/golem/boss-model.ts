import { Matrix4 } from "three";
import { BIPED_BONE } from "../../primitives/biped.ts";
import { addLoft, addMirroredPair, addShard } from "../../primitives/body-shapes.ts";
import { TAU, type Vec3Tuple } from "../../primitives/maths.ts";
import { ModelBuilder, type FacePaint } from "../../primitives/model-builder.ts";
import { hexToRgb, WHITE } from "../../primitives/palette.ts";
import { addBox, addCrystal, addSpike } from "../../primitives/shapes.ts";
import { addHorn } from "../growth.ts";
import { ACCENT_PAINT, gradientPaint } from "../paints.ts";
import { addRock } from "../shapes.ts";
import { BASALT, bond, buildHead, buildLimbs, CORE_BONE, GEM, GRANITE, HALO_BONE } from "./model.ts";

export const PLATE_BONE = HALO_BONE + 1;

/**
 * The armour round its chest and over its shoulders. Each plate is hinged at its foot, faces `yaw`, and leans out by
 * `shut` until it is laid open.
 */
export const PLATES = [1, -1].flatMap((side) => [
  {
    yaw: 0.42 * side,
    hinge: [0.42 * side, 0.42, 0.62] as Vec3Tuple,
    shut: -0.05,
    open: 1.55,
    width: 1,
    length: 1.3,
  },
  {
    yaw: 1.57 * side,
    hinge: [1.9 * side, 1.58, -0.05] as Vec3Tuple,
    shut: -1.05,
    open: 0.95,
    width: 1.2,
    length: 1.2,
  },
  {
    yaw: 2.72 * side,
    hinge: [0.42 * side, 0.42, -0.78] as Vec3Tuple,
    shut: -0.05,
    open: 1.55,
    width: 1,
    length: 1.45,
  },
]);

const STEEL = { ...gradientPaint("#3f465c", "#a3aec6", 0.3), grain: 0.08 };
const BRONZE = gradientPaint("#8a5a2b", "#d9a257", 0.3);
/** It takes the instance's trim, which goes from an ember to a blaze. */
const MOLTEN: FacePaint = {
  colour: hexToRgb("#ffb070"),
  tip: WHITE,
  glow: 1,
  trim: 1,
  grain: 0.15,
  shadowless: true,
};
const HOT_STEEL: FacePaint = {
  ...MOLTEN,
  colour: hexToRgb("#ff9050"),
  tip: hexToRgb("#9c2c20"),
  shadowless: false,
};
const RUNE = { ...ACCENT_PAINT, shadowless: true };

/** A shield that stands on its hinge and faces +z: steel in a bronze rim, and red-hot inside. */
function plate(model: ModelBuilder, width: number, length: number): void {
  const shield = (z: number, size: number, depth: number, paint: Parameters<typeof addLoft>[2]) => {
    const at = (share: number) => length * (0.5 + (share - 0.5) * size);
    const half = 0.5 * width * size;
    addLoft(
      model,
      6,
      paint,
      [0, at(0), z, 0.6 * half, 0.6 * depth],
      [0, at(0.3), z + 0.1, half, depth],
      [0, at(0.75), z + 0.08, half, depth],
      [0, at(1), z - 0.14, 0.7 * half, 0.6 * depth],
    );
  };
  shield(0, 1, 0.14, (front) => (front < -0.3 ? HOT_STEEL : BRONZE));
  shield(0.09, 0.84, 0.16, { ...STEEL, shadowless: true });
  addShard(model, [0, 0.3 * length, 0.33], [0, 0.75 * length, 0.32], 0.075, RUNE);
  model.mirrored(() => {
    addShard(model, [0.03, 0.5 * length, 0.33], [0.25 * width, 0.68 * length, 0.26], 0.04, RUNE);
    if (width > 1)
      addSpike(model, [0.3 * width, 0.4 * length, 0.15], [0.38 * width, 0.3 * length, 0.72], 0.14, BRONZE);
  });
}

function trunk(model: ModelBuilder): void {
  model.bone = BIPED_BONE.hips;
  addRock(model, [0, -0.08, 0], [0.62, 0.28, 0.48], BASALT);
  addLoft(model, 8, BRONZE, [0, 0.05, 0, 0.72, 0.58], [0, 0.25, 0, 0.66, 0.54]);
  addLoft(model, 4, STEEL, [0, 0.12, 0.56, 0.42, 0.1], [0, -0.4, 0.62, 0.34, 0.08], [0, -0.68, 0.6, 0]);
  bond(model, [0, 0.12, 0.62], 0.13);

  model.bone = BIPED_BONE.chest;
  addRock(model, [0, 0.36, -0.05], [0.7, 0.18, 0.62], BASALT);
  addRock(model, [0, 1.72, -0.05], [0.72, 0.2, 0.52], BASALT, BASALT, 22);
  model.mirrored(() => {
    addRock(model, [0.85, 1.15, -0.06], [0.22, 0.6, 0.5], BASALT, GRANITE);
    addRock(model, [1.36, 1.72, -0.05], [0.46, 0.3, 0.46], MOLTEN);
  });

  model.bone = CORE_BONE;
  addRock(model, [0, 0.15, -0.38], [0.68, 0.62, 0.66], MOLTEN, MOLTEN, 30);

  // The halo of the bestiary's golem has become a cog.
  model.bone = HALO_BONE;
  for (let tooth = 0; tooth < 10; tooth++)
    model.placed(new Matrix4().makeRotationZ((tooth / 10) * TAU).setPosition(0, 0, -0.3), () => {
      addBox(model, [0, 0.74, 0], [0.52, 0.16, 0.16], BRONZE);
      if (tooth % 2) addBox(model, [0, 0.9, 0], [0.2, 0.2, 0.14], { ...BRONZE, shadowless: true });
      else addShard(model, [0, 0.7, 0], [0, 1.25, 0], 0.11, GEM);
    });

  PLATES.forEach(({ width, length }, index) => {
    model.bone = PLATE_BONE + index;
    plate(model, width, length);
  });
}

function gear(model: ModelBuilder): void {
  model.bone = BIPED_BONE.head;
  addLoft(model, 6, STEEL, [0, 0.27, 0, 0.4, 0.38], [0, 0.45, -0.02, 0.32], [0, 0.54, -0.04, 0.14]);
  addShard(model, [0, 0.2, 0.4], [0, 0.62, 0.12], 0.07, BRONZE);
  model.mirrored(() => addHorn(model, [0.28, 0.3, 0], [0.56, 0.38, 0.05], [0.6, 0.78, 0.15], 0.12, BRONZE));

  addMirroredPair(model, BIPED_BONE.forearm, () => {
    addLoft(model, 6, STEEL, [0, -0.28, 0, 0.46], [0, -0.68, 0, 0.5]);
    for (const y of [-0.2, -0.68]) addLoft(model, 6, BRONZE, [0, y, 0, 0.52], [0, y - 0.12, 0, 0.53]);
    for (const z of [0.44, -0.44]) addShard(model, [0, -0.32, z], [0, -0.68, z], 0.08, RUNE);
    addCrystal(model, [0.35, -0.5, 0.15], [0.8, -0.25, 0.25], 0.12, GEM);
  });
  addMirroredPair(model, BIPED_BONE.shin, () => {
    addLoft(model, 4, STEEL, [0, 0.18, 0.3, 0], [0, -0.1, 0.3, 0.36, 0.16], [0, -0.6, 0.3, 0.3, 0.14]);
    addLoft(model, 6, BRONZE, [0, -0.55, 0, 0.42], [0, -0.68, 0, 0.44]);
  });
}

/** The bestiary's golem, with a furnace for a chest and armour round it. */
export function golemBossModel(): ModelBuilder {
  const model = new ModelBuilder(15);
  for (const build of [trunk, buildHead, buildLimbs, gear]) build(model);
  return model;
}
