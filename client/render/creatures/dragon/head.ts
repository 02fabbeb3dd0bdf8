import { addLoft, addShard } from "../../primitives/body-shapes.ts";
import type { ModelBuilder } from "../../primitives/model-builder.ts";
import { addSpike, type TubeSection } from "../../primitives/shapes.ts";
import { ACCENT_PAINT, BLACK_PAINT, FANG_PAINT, gradientPaint } from "../paints.ts";
import { addTeeth, addWebbing } from "../shapes.ts";
import { BELLY_PAINTS, DARK_SCALES_PAINT, HORN_PAINT, MEMBRANE_PAINT, SCALES_PAINT } from "./paints.ts";

const HORN: readonly TubeSection[] = [
  [0.17, 0.24, 0, 0.12],
  [0.3, 0.44, -0.3, 0.11],
  [0.36, 0.52, -0.65, 0.07],
  [0.33, 0.8, -0.98, 0],
];

export function buildHead(model: ModelBuilder, horn = HORN): void {
  addLoft(
    model,
    6,
    (front) => (front > 0.9 ? ACCENT_PAINT : SCALES_PAINT),
    [0, 0.05, -0.28, 0.2],
    [0, 0.1, 0, 0.35, 0.28],
    [0, 0.08, 0.32, 0.27, 0.22],
    [0, 0.01, 0.55, 0.19, 0.13],
    [0, 0.02, 0.85, 0.19, 0.14],
    [0, -0.02, 0.98, 0.1, 0.08],
  );
  addSpike(model, [0, 0.1, 0.8], [0, 0.38, 0.76], 0.08, HORN_PAINT);
  addSpike(model, [0, 0.28, 0.1], [0, 0.56, -0.2], 0.1, DARK_SCALES_PAINT);
  model.mirrored(() => {
    addLoft(model, 5, HORN_PAINT, ...horn);
    addShard(model, [0.06, 0.2, 0.5], [0.38, 0.37, -0.02], 0.08, DARK_SCALES_PAINT);
    addShard(model, [0.11, 0.08, 0.95], [0.15, 0.13, 0.8], 0.035, BLACK_PAINT);
    addWebbing(
      model,
      [0.24, 0, 0.02],
      [
        [0.56, 0.25, -0.42],
        [0.62, -0.05, -0.38],
        [0.44, -0.3, -0.28],
      ],
      MEMBRANE_PAINT,
      DARK_SCALES_PAINT,
      0.05,
    );
    addTeeth(model, [0.13, -0.07, 0.84], [0.18, -0.07, 0.42], 4, -0.11, FANG_PAINT);
  });
}

export function buildEye(model: ModelBuilder): void {
  addShard(model, [0.17, -0.03, 0.43], [0.33, 0.04, 0.14], 0.07, { ...gradientPaint("#fff0a8"), glow: 1 });
  addShard(model, [0.29, -0.06, 0.315], [0.29, 0.06, 0.315], 0.022, BLACK_PAINT);
}

export function buildJaw(model: ModelBuilder): void {
  addLoft(
    model,
    6,
    (front) => (front < -0.9 ? ACCENT_PAINT : front > 0.9 ? BELLY_PAINTS[0] : DARK_SCALES_PAINT),
    [0, -0.02, -0.1, 0.26, 0.12],
    [0, -0.04, 0.35, 0.18, 0.09],
    [0, -0.02, 0.82, 0.12, 0.06],
  );
  addSpike(model, [0, -0.05, 0.6], [0, -0.28, 0.42], 0.07, HORN_PAINT);
  model.mirrored(() => addTeeth(model, [0.08, 0.02, 0.74], [0.12, 0.02, 0.42], 3, 0.07, FANG_PAINT));
}

/** A jet of flame along +z, which the pose scales up from nothing. */
export function buildFireBreath(model: ModelBuilder): void {
  const flame = { ...gradientPaint("#fff3b0", "#ff6a1f"), glow: 1 };
  addLoft(model, 5, flame, [0, 0, 0, 0.04], [0, 0, 0.6, 0.18], [0, 0.04, 1, 0.24], [0, 0.1, 1.55, 0]);
  for (let tongue = 0; tongue < 5; tongue++) {
    const [x, y] = [Math.sin(tongue * 1.26), Math.cos(tongue * 1.26)];
    addShard(model, [0.03 * x, 0.03 * y, 0.3], [0.42 * x, 0.42 * y, model.random(1.1, 1.45)], 0.12, flame);
  }
}
