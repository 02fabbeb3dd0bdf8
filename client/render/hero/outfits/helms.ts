import type { CosmeticFor } from "../../../../shared/content/cosmetics.ts";
import { pointOnCircle, TAU } from "../../primitives/maths.ts";
import type { FacePaint, ModelBuilder } from "../../primitives/model-builder.ts";
import { hexToRgb, WHITE } from "../../primitives/palette.ts";
import { addCrystal, addSpike, addTube, type TubeSection } from "../../primitives/shapes.ts";
import { WEAPON_GLOW_PAINT } from "../models/parts.ts";

export const GOLD_PAINT: FacePaint = { colour: hexToRgb("#e0a22a"), tip: hexToRgb("#ffe9a8"), glow: 0.6 };
export const FEATHER_PAINT: FacePaint = { colour: hexToRgb("#c9d8f2"), tip: WHITE, glow: 0.55 };
const BONE_PAINT: FacePaint = { colour: hexToRgb("#9a7b52"), tip: hexToRgb("#f5e8c8"), glow: 0.4 };
const HORN_PAINT: FacePaint = { colour: hexToRgb("#2a1f3d"), tip: hexToRgb("#c58bff"), glow: 0.6 };
const FLAME_PAINT: FacePaint = { colour: hexToRgb("#ff9a2b"), tip: hexToRgb("#fff2b0"), glow: 1 };

const around = (count: number, radius: number) =>
  Array.from({ length: count }, (_, index) => pointOnCircle((index / count) * TAU, radius));

/**
 * In the head's space. Each sits round the band that the helm, the hat and the hood all have, 0.45 m up and 0.3 m
 * from the middle, so that a class is still known by its own.
 */
export const HELMS: Record<CosmeticFor<"helm">, (model: ModelBuilder) => void> = {
  plume: (model) =>
    addTube(
      model,
      4,
      [
        [-0.26, 0.42, 0.1, 0.03],
        [-0.42, 0.85, -0.02, 0.13, 0.05],
        [-0.52, 1.12, -0.3, 0.11, 0.04],
        [-0.55, 1.1, -0.62, 0],
      ],
      { ...FEATHER_PAINT, tip: hexToRgb("#ffc94a") },
    ),
  wings: (model) =>
    model.mirrored(() => {
      for (const feather of [0, 1, 2])
        addSpike(
          model,
          [0.28, 0.46, -0.06 * feather],
          [0.62 + 0.1 * feather, 1.1 - 0.2 * feather, -0.2 - 0.12 * feather],
          0.11,
          FEATHER_PAINT,
          3,
        );
    }),
  antlers: (model) =>
    model.mirrored(() => {
      addTube(
        model,
        3,
        [
          [0.22, 0.46, 0, 0.06],
          [0.58, 0.74, -0.04, 0.055],
          [0.7, 1.25, -0.1, 0],
        ],
        BONE_PAINT,
      );
      addSpike(model, [0.44, 0.62, -0.02], [0.36, 1.05, 0.14], 0.05, BONE_PAINT, 3);
      addSpike(model, [0.58, 0.76, -0.04], [0.98, 0.98, 0.02], 0.05, BONE_PAINT, 3);
    }),
  horns: (model) =>
    model.mirrored(() =>
      addTube(
        model,
        4,
        [
          [0.2, 0.48, 0.04, 0.13],
          [0.58, 0.6, -0.04, 0.13],
          [0.74, 0.86, 0.12, 0.08],
          [0.56, 1.12, 0.3, 0],
        ],
        HORN_PAINT,
      ),
    ),
  halo(model) {
    const ring = around(8, 0.42).map(([x, , z]): TubeSection => [x, 0.92, z, 0.05]);
    addTube(model, 3, [...ring, ...ring.slice(0, 1)], { colour: hexToRgb("#fff2b0"), glow: 1 });
  },
  crown(model) {
    addTube(
      model,
      6,
      [
        [0, 0.44, 0, 0.34],
        [0, 0.6, 0, 0.37],
      ],
      GOLD_PAINT,
    );
    for (const [x, , z] of around(6, 0.32))
      addSpike(model, [x, 0.58, z], [1.25 * x, 0.92, 1.25 * z], 0.1, GOLD_PAINT, 3);
  },
  crystals(model) {
    for (const [x, , z] of around(3, 0.27))
      addCrystal(model, [x, 0.46, z], [1.9 * x, 1.08, 1.9 * z], 0.12, WEAPON_GLOW_PAINT);
  },
  flame(model) {
    around(5, 0.27).forEach(([x, , z], index) => {
      const top = 1.05 + 0.22 * (index % 3);
      addTube(
        model,
        3,
        [
          [x, 0.46, z, 0.1],
          [1.35 * x, 0.72, 1.35 * z - 0.04, 0.16],
          [0.9 * x, top, z - 0.22, 0],
        ],
        FLAME_PAINT,
      );
    });
  },
};
