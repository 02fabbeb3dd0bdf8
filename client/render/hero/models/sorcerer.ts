import { BIPED_BONE } from "../../primitives/biped.ts";
import type { FacePaint, ModelBuilder } from "../../primitives/model-builder.ts";
import { hexToRgb } from "../../primitives/palette.ts";
import { addSpike, addTube } from "../../primitives/shapes.ts";
import {
  addBlade,
  addBoots,
  addCloth,
  addFrontPatch,
  addLimbPair,
  BLACK_PAINT,
  CLOTH_PAINT,
  DARK_CLOTH_PAINT,
  HERO_BONE,
  LEATHER_PAINT,
  SKIN_PAINT,
  STEEL_PAINT,
  WEAPON_GLOW_PAINT,
} from "./parts.ts";

export const STAFF_LENGTH = 1.6;

const ERMINE: FacePaint = { colour: hexToRgb("#b9c5dc"), tip: hexToRgb("#ffffff"), glow: 0.25, grain: 0.08 };
const MIDNIGHT: FacePaint = { colour: hexToRgb("#1d2445"), tip: hexToRgb("#343f6e"), grain: 0.1 };

function robe(model: ModelBuilder): void {
  model.bone = BIPED_BONE.hips;
  addTube(
    model,
    7,
    [
      [0, 0.1, 0, 0.22, 0.19],
      [0, -0.5, -0.03, 0.44, 0.42],
    ],
    { ...DARK_CLOTH_PAINT, tip: CLOTH_PAINT.colour },
  );
  addTube(
    model,
    7,
    [
      [0, -0.5, -0.03, 0.45, 0.43],
      [0, -0.6, -0.035, 0.5, 0.48],
    ],
    ERMINE,
  );
  addTube(
    model,
    6,
    [
      [0, 0.04, 0, 0.27, 0.24],
      [0, 0.16, 0, 0.25, 0.22],
    ],
    LEATHER_PAINT,
  );
  addFrontPatch(model, [0, 0.1, 0.215], 0.11, 0.11, WEAPON_GLOW_PAINT);
  model.bone = BIPED_BONE.chest;
  addTube(
    model,
    6,
    [
      [0, 0.08, 0, 0.21, 0.18],
      [0, 0.5, 0, 0.28, 0.22],
    ],
    DARK_CLOTH_PAINT,
  );
  addTube(
    model,
    6,
    [
      [0, 0.4, 0, 0.44, 0.29],
      [0, 0.56, 0, 0.38, 0.26],
      [0, 0.67, 0, 0.16],
    ],
    MIDNIGHT,
  );
  model.mirrored(() => addSpike(model, [0.26, 0.52, 0], [0.62, 0.7, -0.03], 0.13, CLOTH_PAINT, 3));

  addLimbPair(
    model,
    BIPED_BONE.arm,
    4,
    [
      [0, 0, 0, 0.11],
      [0, -0.33, 0, 0.11],
    ],
    DARK_CLOTH_PAINT,
  );
  addLimbPair(
    model,
    BIPED_BONE.forearm,
    5,
    [
      [0, 0.04, 0, 0.09],
      [0, -0.26, 0, 0.19],
    ],
    { ...DARK_CLOTH_PAINT, tip: CLOTH_PAINT.colour },
  );
  addLimbPair(
    model,
    BIPED_BONE.forearm,
    3,
    [
      [0, -0.25, 0, 0.08],
      [0, -0.41, 0, 0.09],
    ],
    SKIN_PAINT,
  );
  addLimbPair(
    model,
    BIPED_BONE.shin,
    3,
    [
      [0, 0, 0, 0.1],
      [0, -0.32, 0, 0.09],
    ],
    MIDNIGHT,
  );
  addBoots(model, 0.11, LEATHER_PAINT);
}

function hat(model: ModelBuilder): void {
  model.bone = BIPED_BONE.head;
  addTube(
    model,
    6,
    [
      [0, 0.02, 0.04, 0.15],
      [0, 0.16, 0.02, 0.23],
      [0, 0.36, 0.02, 0.23],
    ],
    SKIN_PAINT,
  );
  addTube(
    model,
    5,
    [
      [0, 0.36, -0.07, 0.26, 0.2],
      [0, -0.06, -0.14, 0.29, 0.16],
    ],
    ERMINE,
  );
  model.mirrored(() => {
    addFrontPatch(model, [0.068, 0.235, 0.222], 0.085, 0.07, BLACK_PAINT, 0.015);
    addFrontPatch(model, [0.064, 0.232, 0.226], 0.04, 0.045, WEAPON_GLOW_PAINT);
  });
  addSpike(model, [0, 0.2, 0.2], [0, 0.13, 0.3], 0.045, { ...SKIN_PAINT, colour: hexToRgb("#dba07c") }, 3);
  addFrontPatch(model, [0, 0.085, 0.205], 0.09, 0.018, BLACK_PAINT);
  addTube(
    model,
    8,
    [
      [0, 0.34, 0, 0.53],
      [0, 0.44, -0.02, 0.25],
    ],
    { ...CLOTH_PAINT, colour: hexToRgb("#9a9a9a") },
  );
  addTube(
    model,
    6,
    [
      [0, 0.42, -0.02, 0.29],
      [0, 0.53, -0.03, 0.26],
    ],
    MIDNIGHT,
  );
  addFrontPatch(model, [0, 0.48, 0.235], 0.1, 0.1, WEAPON_GLOW_PAINT);
  addTube(
    model,
    6,
    [
      [0, 0.52, -0.03, 0.24],
      [0, 0.86, 0.03, 0.15],
      [0.08, 1.1, 0.07, 0.085],
      [0.42, 1.12, 0, 0],
    ],
    CLOTH_PAINT,
  );
}

/** A staff with a crescent at its head, over which the blade floats. */
function spellBlade(model: ModelBuilder): void {
  model.bone = HERO_BONE.weapon + 1;
  addTube(
    model,
    3,
    [
      [0, 0, -0.8, 0.035],
      [0, 0, 0.8, 0.055],
    ],
    STEEL_PAINT,
  );
  model.mirrored(() =>
    addTube(
      model,
      3,
      [
        [0, 0, 0.74, 0.05],
        [0.2, 0, 0.88, 0.06],
        [0.21, 0, 1.18, 0],
      ],
      STEEL_PAINT,
    ),
  );
  addSpike(model, [0, 0, 1.06], [0, 0, 0.88], 0.1, WEAPON_GLOW_PAINT, 3);
  addBlade(model, 1.06, STAFF_LENGTH, 0.14);
}

function stole(model: ModelBuilder): void {
  model.bone = HERO_BONE.cloak;
  addCloth(
    model,
    [
      [-0.26, -0.05, -0.09],
      [0.26, -0.05, -0.09],
      [0.17, -0.53, -0.09],
      [-0.17, -0.53, -0.09],
    ],
    MIDNIGHT,
  );
  addCloth(
    model,
    [
      [0, -0.17, -0.1],
      [0.08, -0.3, -0.1],
      [0, -0.43, -0.1],
      [-0.08, -0.3, -0.1],
    ],
    WEAPON_GLOW_PAINT,
  );
  model.bone = HERO_BONE.hem;
  addCloth(
    model,
    [
      [-0.17, 0.02, -0.09],
      [0.17, 0.02, -0.09],
      [0, -0.4, -0.09],
    ],
    MIDNIGHT,
  );
}

/** Known by its tall hat, the bell of its robe, and a staff. */
export const SORCERER_PARTS = [robe, hat, spellBlade, stole];
