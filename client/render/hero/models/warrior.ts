import { BONE } from "../../kit/biped.ts";
import type { Model } from "../../kit/model.ts";
import { WHITE } from "../../kit/palette.ts";
import { box, plate, spike, tube } from "../../kit/shapes.ts";
import {
  blade,
  boots,
  CLOTH,
  GLEAM,
  HERO_BONE,
  IRON,
  LEATHER,
  limb,
  panel,
  patch,
  SHADOW,
  STEEL,
} from "./parts.ts";

export const SWORD_LENGTH = 1.5;

function armour(model: Model): void {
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

  limb(
    model,
    BONE.arm,
    5,
    [
      [0, -0.14, 0, 0.23],
      [0, 0.07, 0, 0.2],
      [0, 0.18, 0, 0],
    ],
    STEEL,
  );
  limb(
    model,
    BONE.arm,
    3,
    [
      [0, -0.1, 0, 0.11],
      [0, -0.32, 0, 0.1],
    ],
    LEATHER,
  );
  limb(
    model,
    BONE.forearm,
    4,
    [
      [0, 0.03, 0, 0.1],
      [0, -0.4, 0, 0.13],
    ],
    IRON,
  );
  limb(
    model,
    BONE.thigh,
    3,
    [
      [0, -0.1, 0, 0.12],
      [0, -0.36, 0, 0.12],
    ],
    LEATHER,
  );
  limb(
    model,
    BONE.shin,
    4,
    [
      [0, -0.32, 0, 0.11],
      [0, 0.05, 0, 0.15],
    ],
    STEEL,
  );
  boots(model, 0.13, IRON);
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
  patch(model, [0, 0.135, 0.268], 0.07, 0.21, SHADOW);
  patch(model, [0, 0.255, 0.27], 0.28, 0.09, SHADOW);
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
  model.mirrored(() => {
    patch(model, [0.075, 0.255, 0.275], 0.07, 0.035, GLEAM, 0.015);
    spike(model, [0.22, 0.32, 0.04], [0.42, 0.68, -0.12], 0.1, { colour: WHITE }, 3);
  });
}

function weapons(model: Model): void {
  model.bone = HERO_BONE.weapon + 1;
  box(model, [0, 0, 0.14], [0.48, 0.08, 0.08], IRON);
  blade(model, 0.16, SWORD_LENGTH, 0.15);
}

function cloak(model: Model): void {
  model.bone = HERO_BONE.cloak;
  panel(model, 0.25, 0.38, 0.54, 0);
  plate(
    model,
    [
      [0, -0.14, -0.11],
      [0.11, -0.31, -0.11],
      [0, -0.48, -0.11],
      [-0.11, -0.31, -0.11],
    ],
    [0, 0, 5],
    { colour: WHITE, glow: 0.5 },
  );
  model.bone = HERO_BONE.hem;
  panel(model, 0.37, 0.5, 0.28, 0.2);
}

/** Known by its horned helm, its broad shoulders and cloak, and a broad sword. */
export const WARRIOR_PARTS = [armour, helm, weapons, cloak];
