import { BIPED_BONE } from "../../primitives/biped.ts";
import type { ModelBuilder } from "../../primitives/model-builder.ts";
import { WHITE } from "../../primitives/palette.ts";
import { addBox, addPolygon, addSpike, addTube } from "../../primitives/shapes.ts";
import {
  addBlade,
  addBoots,
  addCloakPanel,
  addFrontPatch,
  addLimbPair,
  BLACK_PAINT,
  CLOTH_PAINT,
  HERO_BONE,
  IRON_PAINT,
  LEATHER_PAINT,
  STEEL_PAINT,
  WEAPON_GLOW_PAINT,
} from "./parts.ts";

export const SWORD_LENGTH = 1.5;

function armour(model: ModelBuilder): void {
  model.bone = BIPED_BONE.hips;
  addTube(
    model,
    6,
    [
      [0, 0.1, 0, 0.24, 0.19],
      [0, -0.22, 0, 0.38, 0.3],
    ],
    CLOTH_PAINT,
  );
  model.bone = BIPED_BONE.chest;
  addTube(
    model,
    6,
    [
      [0, 0.06, 0, 0.24, 0.2],
      [0, 0.4, 0.02, 0.36, 0.28],
      [0, 0.62, 0, 0.24, 0.18],
    ],
    { ...STEEL_PAINT, colour: IRON_PAINT.colour },
  );
  addTube(
    model,
    6,
    [
      [0, 0.53, -0.03, 0.36, 0.3],
      [0, 0.7, -0.03, 0.24, 0.22],
    ],
    CLOTH_PAINT,
  );

  addLimbPair(
    model,
    BIPED_BONE.arm,
    5,
    [
      [0, -0.14, 0, 0.23],
      [0, 0.07, 0, 0.2],
      [0, 0.18, 0, 0],
    ],
    STEEL_PAINT,
  );
  addLimbPair(
    model,
    BIPED_BONE.arm,
    3,
    [
      [0, -0.1, 0, 0.11],
      [0, -0.32, 0, 0.1],
    ],
    LEATHER_PAINT,
  );
  addLimbPair(
    model,
    BIPED_BONE.forearm,
    4,
    [
      [0, 0.03, 0, 0.1],
      [0, -0.4, 0, 0.13],
    ],
    IRON_PAINT,
  );
  addLimbPair(
    model,
    BIPED_BONE.thigh,
    3,
    [
      [0, -0.1, 0, 0.12],
      [0, -0.36, 0, 0.12],
    ],
    LEATHER_PAINT,
  );
  addLimbPair(
    model,
    BIPED_BONE.shin,
    4,
    [
      [0, -0.32, 0, 0.11],
      [0, 0.05, 0, 0.15],
    ],
    STEEL_PAINT,
  );
  addBoots(model, 0.13, IRON_PAINT);
}

function helm(model: ModelBuilder): void {
  model.bone = BIPED_BONE.head;
  addTube(
    model,
    6,
    [
      [0, 0.02, 0.02, 0.27],
      [0, 0.34, 0.02, 0.28],
      [0, 0.5, 0.02, 0.15],
    ],
    STEEL_PAINT,
  );
  addFrontPatch(model, [0, 0.135, 0.268], 0.07, 0.21, BLACK_PAINT);
  addFrontPatch(model, [0, 0.255, 0.27], 0.28, 0.09, BLACK_PAINT);
  addTube(
    model,
    4,
    [
      [0, 0.42, 0.16, 0.04],
      [0, 0.62, 0, 0.09, 0.15],
      [0, 0.56, -0.28, 0.08, 0.13],
      [0, 0.3, -0.52, 0],
    ],
    CLOTH_PAINT,
  );
  model.mirrored(() => {
    addFrontPatch(model, [0.075, 0.255, 0.275], 0.07, 0.035, WEAPON_GLOW_PAINT, 0.015);
    addSpike(model, [0.22, 0.32, 0.04], [0.42, 0.68, -0.12], 0.1, { colour: WHITE }, 3);
  });
}

function weapons(model: ModelBuilder): void {
  model.bone = HERO_BONE.weapon + 1;
  addBox(model, [0, 0, 0.14], [0.48, 0.08, 0.08], IRON_PAINT);
  addBlade(model, 0.16, SWORD_LENGTH, 0.15);
}

function cloak(model: ModelBuilder): void {
  model.bone = HERO_BONE.cloak;
  addCloakPanel(model, 0.25, 0.38, 0.54, 0);
  addPolygon(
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
  addCloakPanel(model, 0.37, 0.5, 0.28, 0.2);
}

/** Known by its horned helm, its broad shoulders and cloak, and a broad sword. */
export const WARRIOR_PARTS = [armour, helm, weapons, cloak];
