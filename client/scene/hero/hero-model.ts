import { BIPED_BONES, BONE, type Build } from "../kit/biped.ts";
import type { Triple } from "../kit/maths.ts";
import { Model, type Paint } from "../kit/model.ts";
import { rgb, WHITE } from "../kit/palette.ts";
import { box, plate, spike, tube } from "../kit/shapes.ts";

export const HERO_BONE = { sword: BIPED_BONES, cloak: BIPED_BONES + 1, hem: BIPED_BONES + 2 } as const;
export const HERO_BONES = BIPED_BONES + 3;

/** Stocky, with a big helm and broad shoulders: on a phone a hero is some forty pixels tall. */
export const HERO_BUILD: Build = {
  neck: [0, 0.62, 0.02],
  shoulder: [0.35, 0.5, 0],
  hip: [0.15, -0.04, 0],
  arm: [0.3, 0.34],
  leg: [0.34, 0.32],
};

export const BLADE_LENGTH = 1.45;
export const CLOAK_CLASP: Triple = [0, 0.6, -0.18];
export const CLOAK_FOLD: Triple = [0, -0.52, 0];

const STEEL: Paint = { colour: rgb("#7d8aa3"), tip: rgb("#dfe7f5"), grain: 0.07 };
const IRON: Paint = { colour: rgb("#3b4358"), tip: rgb("#5d6880") };
const LEATHER: Paint = { colour: rgb("#22283a") };
const CLOTH: Paint = { colour: WHITE, tip: rgb("#d0d0d0"), dye: 1, glow: 0.35, grain: 0.12 };
const BLADE: Paint = { colour: WHITE, dye: 0.35, glow: 1, grain: 0.1 };

function body(model: Model): void {
  model.bone = BONE.hips;
  tube(
    model,
    6,
    [
      [0, 0.1, 0, 0.24, 0.19],
      [0, -0.22, 0, 0.38, 0.3],
    ],
    CLOTH,
  );
  model.bone = BONE.chest;
  tube(
    model,
    6,
    [
      [0, 0.06, 0, 0.24, 0.2],
      [0, 0.4, 0.02, 0.36, 0.28],
      [0, 0.62, 0, 0.24, 0.18],
    ],
    { ...STEEL, colour: IRON.colour },
  );
  tube(
    model,
    6,
    [
      [0, 0.53, -0.03, 0.36, 0.3],
      [0, 0.7, -0.03, 0.24, 0.22],
    ],
    CLOTH,
  );
}

function helm(model: Model): void {
  model.bone = BONE.head;
  tube(
    model,
    6,
    [
      [0, 0.02, 0.02, 0.27],
      [0, 0.34, 0.02, 0.28],
      [0, 0.5, 0.02, 0.15],
    ],
    STEEL,
  );
  const visor: Paint = { colour: rgb("#090c17") };
  plate(
    model,
    [
      [-0.035, 0.03, 0.268],
      [0.035, 0.03, 0.268],
      [0.035, 0.24, 0.27],
      [-0.035, 0.24, 0.27],
    ],
    [0, 0, 0],
    visor,
  );
  plate(
    model,
    [
      [-0.14, 0.21, 0.27],
      [0.14, 0.21, 0.27],
      [0.14, 0.3, 0.272],
      [-0.14, 0.3, 0.272],
    ],
    [0, 0, 0],
    visor,
  );
  tube(
    model,
    4,
    [
      [0, 0.42, 0.16, 0.04],
      [0, 0.62, 0, 0.09, 0.15],
      [0, 0.56, -0.28, 0.08, 0.13],
      [0, 0.3, -0.52, 0],
    ],
    CLOTH,
  );
  model.mirrored(() => spike(model, [0.24, 0.28, 0.04], [0.42, 0.62, -0.14], 0.1, { colour: WHITE }, 3));
}

function limbs(model: Model): void {
  const pair = (bone: number, build: () => void) => {
    model.bone = bone;
    model.mirrored(build, true);
  };
  pair(BONE.arm, () => {
    tube(
      model,
      5,
      [
        [0, -0.14, 0, 0.21],
        [0, 0.07, 0, 0.18],
        [0, 0.17, 0, 0],
      ],
      STEEL,
    );
    tube(
      model,
      3,
      [
        [0, -0.1, 0, 0.11],
        [0, -0.32, 0, 0.1],
      ],
      LEATHER,
    );
  });
  pair(BONE.forearm, () =>
    tube(
      model,
      4,
      [
        [0, 0.03, 0, 0.1],
        [0, -0.4, 0, 0.13],
      ],
      IRON,
    ),
  );
  pair(BONE.thigh, () =>
    tube(
      model,
      3,
      [
        [0, -0.1, 0, 0.12],
        [0, -0.36, 0, 0.12],
      ],
      LEATHER,
    ),
  );
  pair(BONE.shin, () =>
    tube(
      model,
      4,
      [
        [0, -0.32, 0, 0.11],
        [0, 0.05, 0, 0.15],
      ],
      STEEL,
    ),
  );
  pair(BONE.foot, () =>
    tube(
      model,
      3,
      [
        [0, -0.02, -0.11, 0.13],
        [0, -0.05, 0.26, 0.08],
      ],
      IRON,
    ),
  );
}

/** Along +z from the grip. */
function sword(model: Model): void {
  model.bone = HERO_BONE.sword;
  box(model, [0, 0, 0.14], [0.42, 0.08, 0.08], IRON);
  tube(
    model,
    3,
    [
      [0, 0, 0.16, 0.085],
      [0, 0, BLADE_LENGTH - 0.3, 0.115, 0.08],
      [0, 0, BLADE_LENGTH, 0],
    ],
    BLADE,
  );
}

/** Two pleated panels, hinged one under the other, with a darker lining. */
function cloak(model: Model): void {
  const panel = (top: number, bottom: number, drop: number, tail: number) =>
    model.mirrored(() => {
      const strips: Triple[][] = [
        [
          [0, 0, -0.07],
          [top * 0.55, 0, -0.1],
          [bottom * 0.55, -drop, -0.1],
          [0, -drop - tail, -0.07],
        ],
        [
          [top * 0.55, 0, -0.1],
          [top, 0, 0.05],
          [bottom, -drop - tail, 0.05],
          [bottom * 0.55, -drop, -0.1],
        ],
      ];
      for (const strip of strips) {
        plate(model, strip, [0, 0, 5], CLOTH);
        plate(model, strip, [0, 0, -5], { ...CLOTH, colour: rgb("#808080") });
      }
    });
  model.bone = HERO_BONE.cloak;
  panel(0.25, 0.38, 0.54, 0);
  const badge: Triple[] = [
    [0, -0.14, -0.11],
    [0.11, -0.31, -0.11],
    [0, -0.48, -0.11],
    [-0.11, -0.31, -0.11],
  ];
  plate(model, badge, [0, 0, 5], { colour: WHITE, glow: 0.5 });
  model.bone = HERO_BONE.hem;
  panel(0.37, 0.5, 0.28, 0.2);
}

export function heroModel(): Model {
  const model = new Model(11);
  for (const part of [body, helm, limbs, sword, cloak]) part(model);
  return model;
}
