import type { CosmeticFor } from "../../../../shared/content/cosmetics.ts";
import type { Vec3Tuple } from "../../primitives/maths.ts";
import type { FacePaint, ModelBuilder } from "../../primitives/model-builder.ts";
import { hexToRgb, WHITE } from "../../primitives/palette.ts";
import { addPolygon, addSpike, addTube } from "../../primitives/shapes.ts";
import { CLOTH_PAINT, IRON_PAINT } from "../models/parts.ts";
import { FEATHER_PAINT, GOLD_PAINT } from "./helms.ts";

const FUR_PAINT: FacePaint = {
  colour: hexToRgb("#8a6a4a"),
  tip: hexToRgb("#e8d8bd"),
  glow: 0.35,
  grain: 0.16,
};
const ERMINE_PAINT: FacePaint = { colour: WHITE, glow: 0.5, grain: 0.1 };
const VELVET_PAINT: FacePaint = { colour: hexToRgb("#5b2aa8"), glow: 0.45, grain: 0.1 };
const MEMBRANE_PAINT: FacePaint = { ...CLOTH_PAINT, colour: hexToRgb("#b0b0b0") };

function addSheet(model: ModelBuilder, outline: readonly Vec3Tuple[], paint: FacePaint): void {
  for (const side of [-5, 5]) addPolygon(model, outline, [0, 0, side], paint);
}

/** In the chest's space, but for `hanging`, which swings with the class's own cloak. That keeps the party's colour in view. */
export const CLOAKS: Record<
  CosmeticFor<"cloak">,
  { build: (model: ModelBuilder) => void; hanging?: true }
> = {
  fur: {
    build(model) {
      addTube(
        model,
        7,
        [
          [0, 0.4, -0.05, 0.56, 0.42],
          [0, 0.62, -0.05, 0.5, 0.38],
          [0, 0.74, -0.05, 0.26],
        ],
        FUR_PAINT,
        0.14,
      );
      for (const x of [-0.32, 0, 0.32])
        addSpike(model, [x, 0.5, -0.34], [1.2 * x, 0.02, -0.5], 0.19, FUR_PAINT, 3);
    },
  },
  banner: {
    build(model) {
      addTube(
        model,
        3,
        [
          [0, 0.1, -0.36, 0.035],
          [0, 2, -0.62, 0.035],
        ],
        IRON_PAINT,
      );
      addSpike(model, [0, 2, -0.62], [0, 2.26, -0.66], 0.08, GOLD_PAINT, 3);
      model.mirrored(() =>
        addSheet(
          model,
          [
            [0, 1.92, -0.66],
            [0.36, 1.92, -0.7],
            [0.36, 1.02, -0.72],
            [0, 1.26, -0.66],
          ],
          CLOTH_PAINT,
        ),
      );
      addTube(
        model,
        3,
        [
          [-0.42, 1.93, -0.68, 0.04],
          [0.42, 1.95, -0.68, 0.04],
        ],
        GOLD_PAINT,
      );
    },
  },
  dragon: {
    build: (model) =>
      model.mirrored(() => {
        const [root, wrist]: [Vec3Tuple, Vec3Tuple] = [
          [0.12, 0.45, -0.3],
          [0.72, 1.15, -0.55],
        ];
        const tips: Vec3Tuple[] = [
          [1.35, 0.72, -0.72],
          [0.95, 0.2, -0.66],
          [0.45, 0.02, -0.5],
        ];
        addTube(
          model,
          3,
          [
            [...root, 0.07],
            [...wrist, 0.06],
            [1.35, 0.72, -0.72, 0],
          ],
          { colour: hexToRgb("#2a1f3d"), tip: WHITE },
        );
        tips.forEach((tip, index) => addSheet(model, [wrist, tip, tips[index + 1] ?? root], MEMBRANE_PAINT));
      }),
  },
  royal: {
    hanging: true,
    build(model) {
      addTube(
        model,
        6,
        [
          [0, -0.14, 0.12, 0.52, 0.4],
          [0, 0.1, 0.14, 0.36, 0.3],
        ],
        ERMINE_PAINT,
      );
      model.mirrored(() => {
        addSheet(
          model,
          [
            [0.16, -0.08, -0.16],
            [0.46, -0.08, -0.02],
            [0.7, -0.95, -0.04],
            [0.26, -0.95, -0.2],
          ],
          VELVET_PAINT,
        );
        addSheet(
          model,
          [
            [0.26, -0.95, -0.2],
            [0.7, -0.95, -0.04],
            [0.73, -1.08, -0.04],
            [0.27, -1.08, -0.2],
          ],
          GOLD_PAINT,
        );
      });
    },
  },
  feathers: {
    build: (model) =>
      model.mirrored(() => {
        for (const feather of [0, 1, 2, 3]) {
          const [out, up] = [Math.cos(0.95 - 0.48 * feather), Math.sin(0.95 - 0.48 * feather)];
          const along = (length: number) =>
            [0.14 + out * length, 0.45 + up * length, -0.32 - 0.3 * length] as const;
          addTube(
            model,
            3,
            [
              [...along(0), 0.04],
              [...along(0.7), 0.17, 0.05],
              [...along(1.3 - 0.12 * feather), 0],
            ],
            FEATHER_PAINT,
          );
        }
      }),
  },
};
