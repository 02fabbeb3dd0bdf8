import { BIPED_BONE } from "../../primitives/biped.ts";
import type { FacePaint, ModelBuilder } from "../../primitives/model-builder.ts";
import { hexToRgb } from "../../primitives/palette.ts";
import { addBox, addTube } from "../../primitives/shapes.ts";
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
} from "./parts.ts";

export const DAGGER_LENGTH = 0.8;

const HIDE: FacePaint = { colour: hexToRgb("#454b6b"), tip: hexToRgb("#737c9f"), glow: 0.2, grain: 0.1 };
const STRAP: FacePaint = { colour: hexToRgb("#7a5a46"), tip: hexToRgb("#a5805f") };
const WRAPS: FacePaint = { colour: hexToRgb("#7f8aa3"), tip: hexToRgb("#c3ccdf"), grain: 0.1 };

function leathers(model: ModelBuilder): void {
  model.bone = BIPED_BONE.hips;
  addTube(
    model,
    5,
    [
      [0, 0.06, 0, 0.19, 0.16],
      [0, -0.17, 0, 0.27, 0.21],
    ],
    DARK_CLOTH_PAINT,
  );
  addTube(
    model,
    6,
    [
      [0, 0.03, 0, 0.22, 0.19],
      [0, 0.12, 0, 0.21, 0.18],
    ],
    STRAP,
  );
  addFrontPatch(model, [0, 0.075, 0.168], 0.09, 0.08, STEEL_PAINT);
  addBox(model, [0.22, -0.04, 0.06], [0.11, 0.15, 0.14], STRAP);
  model.bone = BIPED_BONE.chest;
  addTube(
    model,
    6,
    [
      [0, 0.08, 0, 0.17, 0.15],
      [0, 0.42, 0.01, 0.27, 0.2],
      [0, 0.58, 0, 0.2, 0.15],
    ],
    HIDE,
  );
  addTube(
    model,
    3,
    [
      [-0.15, 0.14, 0.12, 0.045],
      [0.02, 0.35, 0.18, 0.045],
      [0.2, 0.52, 0.13, 0.045],
    ],
    STRAP,
  );
  addTube(
    model,
    5,
    [
      [0, 0.42, 0, 0.36, 0.26],
      [0, 0.68, 0, 0.2, 0.19],
    ],
    CLOTH_PAINT,
  );

  addLimbPair(
    model,
    BIPED_BONE.arm,
    4,
    [
      [0, 0.05, 0, 0.11],
      [0, -0.32, 0, 0.07],
    ],
    HIDE,
  );
  addLimbPair(
    model,
    BIPED_BONE.forearm,
    4,
    [
      [0, 0.03, 0, 0.07],
      [0, -0.39, 0, 0.095],
    ],
    WRAPS,
  );
  addLimbPair(
    model,
    BIPED_BONE.thigh,
    4,
    [
      [0, 0, 0, 0.13],
      [0, -0.36, 0, 0.1],
    ],
    HIDE,
  );
  addLimbPair(
    model,
    BIPED_BONE.shin,
    4,
    [
      [0, -0.32, 0, 0.07],
      [0, 0.03, 0, 0.115],
    ],
    STRAP,
  );
  addBoots(model, 0.1, LEATHER_PAINT);
}

/** Built from back to front, so that its opening frames the face. */
function hood(model: ModelBuilder): void {
  model.bone = BIPED_BONE.head;
  addTube(
    model,
    5,
    [
      [0, 0.42, -0.56, 0],
      [0, 0.29, -0.18, 0.23, 0.25],
      [0, 0.25, 0.1, 0.3, 0.32],
      [0, 0.25, 0.22, 0.26, 0.29],
    ],
    { ...CLOTH_PAINT, glow: 0.5 },
  );
  addTube(
    model,
    3,
    [
      [0, 0.47, 0.08, 0.19, 0.12],
      [0, 0.36, 0.42, 0],
    ],
    CLOTH_PAINT,
  );
  addFrontPatch(model, [0, 0.25, 0.226], 0.33, 0.24, BLACK_PAINT);
  addFrontPatch(model, [0, 0.235, 0.23], 0.27, 0.1, SKIN_PAINT);
  model.mirrored(() => addFrontPatch(model, [0.068, 0.245, 0.234], 0.075, 0.04, BLACK_PAINT, 0.025));
  addTube(
    model,
    4,
    [
      [0, 0.18, 0.17, 0.26, 0.14],
      [0, -0.08, 0.24, 0.04],
    ],
    HIDE,
  );
}

function daggers(model: ModelBuilder): void {
  model.bone = HERO_BONE.weapon;
  model.mirrored(() => {
    addTube(
      model,
      3,
      [
        [-0.13, 0, 0.11, 0.035],
        [0.13, 0, 0.11, 0.035],
      ],
      STEEL_PAINT,
    );
    addBlade(model, 0.12, DAGGER_LENGTH, 0.1);
  }, true);
}

/** Two long tails, which stream out behind. */
function scarf(model: ModelBuilder): void {
  model.bone = HERO_BONE.cloak;
  model.mirrored(() =>
    addCloth(model, [
      [0, 0.04, -0.04],
      [0.13, 0.04, -0.02],
      [0.27, -0.53, 0],
      [0.07, -0.53, -0.03],
    ]),
  );
  model.bone = HERO_BONE.hem;
  model.mirrored(() =>
    addCloth(model, [
      [0.07, 0.01, -0.03],
      [0.27, 0.01, 0],
      [0.36, -0.62, 0],
      [0.17, -0.42, -0.03],
    ]),
  );
}

/** Known by its light build, its peaked hood, a forked scarf and two daggers. */
export const THIEF_PARTS = [leathers, hood, daggers, scarf];
