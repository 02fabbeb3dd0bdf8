import { BONE } from "../../kit/biped.ts";
import type { Model, Paint } from "../../kit/model.ts";
import { rgb } from "../../kit/palette.ts";
import { spike, tube } from "../../kit/shapes.ts";
import {
  blade,
  boots,
  CLOTH,
  DARK_CLOTH,
  GLEAM,
  HERO_BONE,
  LEATHER,
  limb,
  patch,
  SHADOW,
  sheet,
  SKIN,
  STEEL,
} from "./parts.ts";

export const STAFF_LENGTH = 1.6;

const ERMINE: Paint = { colour: rgb("#b9c5dc"), tip: rgb("#ffffff"), glow: 0.25, grain: 0.08 };
const MIDNIGHT: Paint = { colour: rgb("#1d2445"), tip: rgb("#343f6e"), grain: 0.1 };

function robe(model: Model): void {
  model.bone = BONE.hips;
  tube(
    model,
    7,
    [
      [0, 0.1, 0, 0.22, 0.19],
      [0, -0.5, -0.03, 0.44, 0.42],
    ],
    { ...DARK_CLOTH, tip: CLOTH.colour },
  );
  tube(
    model,
    7,
    [
      [0, -0.5, -0.03, 0.45, 0.43],
      [0, -0.6, -0.035, 0.5, 0.48],
    ],
    ERMINE,
  );
  tube(
    model,
    6,
    [
      [0, 0.04, 0, 0.27, 0.24],
      [0, 0.16, 0, 0.25, 0.22],
    ],
    LEATHER,
  );
  patch(model, [0, 0.1, 0.215], 0.11, 0.11, GLEAM);
  model.bone = BONE.chest;
  tube(
    model,
    6,
    [
      [0, 0.08, 0, 0.21, 0.18],
      [0, 0.5, 0, 0.28, 0.22],
    ],
    DARK_CLOTH,
  );
  tube(
    model,
    6,
    [
      [0, 0.4, 0, 0.44, 0.29],
      [0, 0.56, 0, 0.38, 0.26],
      [0, 0.67, 0, 0.16],
    ],
    MIDNIGHT,
  );
  model.mirrored(() => spike(model, [0.26, 0.52, 0], [0.62, 0.7, -0.03], 0.13, CLOTH, 3));

  limb(
    model,
    BONE.arm,
    4,
    [
      [0, 0, 0, 0.11],
      [0, -0.33, 0, 0.11],
    ],
    DARK_CLOTH,
  );
  limb(
    model,
    BONE.forearm,
    5,
    [
      [0, 0.04, 0, 0.09],
      [0, -0.26, 0, 0.19],
    ],
    { ...DARK_CLOTH, tip: CLOTH.colour },
  );
  limb(
    model,
    BONE.forearm,
    3,
    [
      [0, -0.25, 0, 0.08],
      [0, -0.41, 0, 0.09],
    ],
    SKIN,
  );
  limb(
    model,
    BONE.shin,
    3,
    [
      [0, 0, 0, 0.1],
      [0, -0.32, 0, 0.09],
    ],
    MIDNIGHT,
  );
  boots(model, 0.11, LEATHER);
}

function hat(model: Model): void {
  model.bone = BONE.head;
  tube(
    model,
    6,
    [
      [0, 0.02, 0.04, 0.15],
      [0, 0.16, 0.02, 0.23],
      [0, 0.36, 0.02, 0.23],
    ],
    SKIN,
  );
  tube(
    model,
    5,
    [
      [0, 0.36, -0.07, 0.26, 0.2],
      [0, -0.06, -0.14, 0.29, 0.16],
    ],
    ERMINE,
  );
  model.mirrored(() => {
    patch(model, [0.068, 0.235, 0.222], 0.085, 0.07, SHADOW, 0.015);
    patch(model, [0.064, 0.232, 0.226], 0.04, 0.045, GLEAM);
  });
  spike(model, [0, 0.2, 0.2], [0, 0.13, 0.3], 0.045, { ...SKIN, colour: rgb("#dba07c") }, 3);
  patch(model, [0, 0.085, 0.205], 0.09, 0.018, SHADOW);
  tube(
    model,
    8,
    [
      [0, 0.34, 0, 0.53],
      [0, 0.44, -0.02, 0.25],
    ],
    { ...CLOTH, colour: rgb("#9a9a9a") },
  );
  tube(
    model,
    6,
    [
      [0, 0.42, -0.02, 0.29],
      [0, 0.53, -0.03, 0.26],
    ],
    MIDNIGHT,
  );
  patch(model, [0, 0.48, 0.235], 0.1, 0.1, GLEAM);
  tube(
    model,
    6,
    [
      [0, 0.52, -0.03, 0.24],
      [0, 0.86, 0.03, 0.15],
      [0.08, 1.1, 0.07, 0.085],
      [0.42, 1.12, 0, 0],
    ],
    CLOTH,
  );
}

/** A staff with a crescent at its head, over which the blade floats. */
function spellBlade(model: Model): void {
  model.bone = HERO_BONE.weapon + 1;
  tube(
    model,
    3,
    [
      [0, 0, -0.8, 0.035],
      [0, 0, 0.8, 0.055],
    ],
    STEEL,
  );
  model.mirrored(() =>
    tube(
      model,
      3,
      [
        [0, 0, 0.74, 0.05],
        [0.2, 0, 0.88, 0.06],
        [0.21, 0, 1.18, 0],
      ],
      STEEL,
    ),
  );
  spike(model, [0, 0, 1.06], [0, 0, 0.88], 0.1, GLEAM, 3);
  blade(model, 1.06, STAFF_LENGTH, 0.14);
}

function stole(model: Model): void {
  model.bone = HERO_BONE.cloak;
  sheet(
    model,
    [
      [-0.26, -0.05, -0.09],
      [0.26, -0.05, -0.09],
      [0.17, -0.53, -0.09],
      [-0.17, -0.53, -0.09],
    ],
    MIDNIGHT,
  );
  sheet(
    model,
    [
      [0, -0.17, -0.1],
      [0.08, -0.3, -0.1],
      [0, -0.43, -0.1],
      [-0.08, -0.3, -0.1],
    ],
    GLEAM,
  );
  model.bone = HERO_BONE.hem;
  sheet(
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
