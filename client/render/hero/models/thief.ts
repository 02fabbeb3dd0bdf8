import { BONE } from "../../kit/biped.ts";
import type { Model, Paint } from "../../kit/model.ts";
import { rgb } from "../../kit/palette.ts";
import { box, tube } from "../../kit/shapes.ts";
import {
  blade,
  boots,
  CLOTH,
  DARK_CLOTH,
  HERO_BONE,
  LEATHER,
  limb,
  patch,
  SHADOW,
  sheet,
  SKIN,
  STEEL,
} from "./parts.ts";

export const DAGGER_LENGTH = 0.8;

const HIDE: Paint = { colour: rgb("#454b6b"), tip: rgb("#737c9f"), glow: 0.2, grain: 0.1 };
const STRAP: Paint = { colour: rgb("#7a5a46"), tip: rgb("#a5805f") };
const WRAPS: Paint = { colour: rgb("#7f8aa3"), tip: rgb("#c3ccdf"), grain: 0.1 };

function leathers(model: Model): void {
  model.bone = BONE.hips;
  tube(
    model,
    5,
    [
      [0, 0.06, 0, 0.19, 0.16],
      [0, -0.17, 0, 0.27, 0.21],
    ],
    DARK_CLOTH,
  );
  tube(
    model,
    6,
    [
      [0, 0.03, 0, 0.22, 0.19],
      [0, 0.12, 0, 0.21, 0.18],
    ],
    STRAP,
  );
  patch(model, [0, 0.075, 0.168], 0.09, 0.08, STEEL);
  box(model, [0.22, -0.04, 0.06], [0.11, 0.15, 0.14], STRAP);
  model.bone = BONE.chest;
  tube(
    model,
    6,
    [
      [0, 0.08, 0, 0.17, 0.15],
      [0, 0.42, 0.01, 0.27, 0.2],
      [0, 0.58, 0, 0.2, 0.15],
    ],
    HIDE,
  );
  tube(
    model,
    3,
    [
      [-0.15, 0.14, 0.12, 0.045],
      [0.02, 0.35, 0.18, 0.045],
      [0.2, 0.52, 0.13, 0.045],
    ],
    STRAP,
  );
  tube(
    model,
    5,
    [
      [0, 0.42, 0, 0.36, 0.26],
      [0, 0.68, 0, 0.2, 0.19],
    ],
    CLOTH,
  );

  limb(
    model,
    BONE.arm,
    4,
    [
      [0, 0.05, 0, 0.11],
      [0, -0.32, 0, 0.07],
    ],
    HIDE,
  );
  limb(
    model,
    BONE.forearm,
    4,
    [
      [0, 0.03, 0, 0.07],
      [0, -0.39, 0, 0.095],
    ],
    WRAPS,
  );
  limb(
    model,
    BONE.thigh,
    4,
    [
      [0, 0, 0, 0.13],
      [0, -0.36, 0, 0.1],
    ],
    HIDE,
  );
  limb(
    model,
    BONE.shin,
    4,
    [
      [0, -0.32, 0, 0.07],
      [0, 0.03, 0, 0.115],
    ],
    STRAP,
  );
  boots(model, 0.1, LEATHER);
}

/** Built from back to front, so that its opening frames the face. */
function hood(model: Model): void {
  model.bone = BONE.head;
  tube(
    model,
    5,
    [
      [0, 0.42, -0.56, 0],
      [0, 0.29, -0.18, 0.23, 0.25],
      [0, 0.25, 0.1, 0.3, 0.32],
      [0, 0.25, 0.22, 0.26, 0.29],
    ],
    { ...CLOTH, glow: 0.5 },
  );
  tube(
    model,
    3,
    [
      [0, 0.47, 0.08, 0.19, 0.12],
      [0, 0.36, 0.42, 0],
    ],
    CLOTH,
  );
  patch(model, [0, 0.25, 0.226], 0.33, 0.24, SHADOW);
  patch(model, [0, 0.235, 0.23], 0.27, 0.1, SKIN);
  model.mirrored(() => patch(model, [0.068, 0.245, 0.234], 0.075, 0.04, SHADOW, 0.025));
  tube(
    model,
    4,
    [
      [0, 0.18, 0.17, 0.26, 0.14],
      [0, -0.08, 0.24, 0.04],
    ],
    HIDE,
  );
}

function daggers(model: Model): void {
  model.bone = HERO_BONE.weapon;
  model.mirrored(() => {
    tube(
      model,
      3,
      [
        [-0.13, 0, 0.11, 0.035],
        [0.13, 0, 0.11, 0.035],
      ],
      STEEL,
    );
    blade(model, 0.12, DAGGER_LENGTH, 0.1);
  }, true);
}

/** Two long tails, which stream out behind. */
function scarf(model: Model): void {
  model.bone = HERO_BONE.cloak;
  model.mirrored(() =>
    sheet(model, [
      [0, 0.04, -0.04],
      [0.13, 0.04, -0.02],
      [0.27, -0.53, 0],
      [0.07, -0.53, -0.03],
    ]),
  );
  model.bone = HERO_BONE.hem;
  model.mirrored(() =>
    sheet(model, [
      [0.07, 0.01, -0.03],
      [0.27, 0.01, 0],
      [0.36, -0.62, 0],
      [0.17, -0.42, -0.03],
    ]),
  );
}

/** Known by its light build, its peaked hood, a forked scarf and two daggers. */
export const THIEF_PARTS = [leathers, hood, daggers, scarf];
