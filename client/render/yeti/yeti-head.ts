import type { Vec3Tuple } from "../primitives/maths.ts";
import type { ModelBuilder } from "../primitives/model-builder.ts";
import { hexToRgb, WHITE } from "../primitives/palette.ts";
import { addBox, addFur, addPolygon, addSpike, addTube, type TubeSection } from "../primitives/shapes.ts";
import {
  COAT_PAINT,
  HIDE_PAINT,
  HORN_PAINT,
  IVORY_PAINT,
  MOUTH_PAINT,
  STRIPE_PAINT,
  WAR_PAINT,
} from "./yeti-paints.ts";

/** The skull and the jaw are modelled small, and enlarged by this much. */
export const HEAD_SCALE = 1.22;

/** On the head. */
export const JAW_OFFSET: Vec3Tuple = [0, -0.28, 0.25];
export const EYES_OFFSET: Vec3Tuple = [0, 0.17, 1.06];
export const EYE_SPACING = 0.33;

export function buildYetiHead(model: ModelBuilder): void {
  const skull: TubeSection[] = [
    [0, 0.1, -0.45, 0.5],
    [0, 0.1, 0, 0.72, 0.62],
    [0, 0.08, 0.5, 0.62, 0.55],
  ];
  addTube(model, 8, skull, COAT_PAINT);
  addFur(model, skull, {
    rows: 3,
    tuftsPerRow: 11,
    length: 0.7,
    width: 0.22,
    flow: [0, -0.1, -0.8],
    lift: 0.75,
    paintAt: () => COAT_PAINT,
  });
  addTube(
    model,
    6,
    [
      [0, 0.05, 0.4, 0.6, 0.5],
      [0, 0.05, 0.82, 0.52, 0.38],
    ],
    HIDE_PAINT,
  );
  addTube(
    model,
    6,
    [
      [0, -0.14, 0.6, 0.46, 0.2],
      [0, -0.14, 1.05, 0.34, 0.14],
    ],
    HIDE_PAINT,
  );
  addTube(
    model,
    3,
    [
      [0, 0.08, 0.8, 0.08],
      [0, -0.02, 1.1, 0.19, 0.1],
    ],
    { colour: hexToRgb("#171b29") },
  );
  addBox(model, [0, -0.36, 0.45], [0.6, 0.4, 0.4], MOUTH_PAINT);
  addSpike(model, [0, 0.4, 0.8], [0, 0.98, 0.15], 0.17, WAR_PAINT);
  model.mirrored(() => {
    addTube(
      model,
      4,
      [
        [0.02, 0.24, 0.9, 0.08],
        [0.36, 0.39, 0.83, 0.15],
        [0.82, 0.56, 0.52, 0],
      ],
      { colour: WHITE },
    );
    addPolygon(
      model,
      [
        [0.24, 0.03, 0.83],
        [0.36, 0.06, 0.83],
        [0.46, -0.2, 0.84],
      ],
      [0, 0, 0],
      STRIPE_PAINT,
    );
    addSpike(model, [0.55, -0.05, 0.55], [1.05, -0.5, 0.45], 0.22, COAT_PAINT);
    for (const x of [0.07, 0.2])
      addSpike(model, [x, -0.22, 0.98], [x, -0.36 - x / 2, 1], 0.06, IVORY_PAINT, 3);
    const horn: TubeSection[] = [
      [0.4, 0.4, 0.25, 0.27],
      [0.82, 0.64, 0.1, 0.26],
      [1.2, 0.86, 0.05, 0.22],
      [1.42, 1.25, 0.15, 0.17],
      [1.34, 1.62, 0.32, 0.11],
      [1.02, 1.95, 0.45, 0],
    ];
    addTube(model, 6, horn, HORN_PAINT);
  });
}

export function buildYetiJaw(model: ModelBuilder): void {
  addTube(
    model,
    6,
    [
      [0, -0.08, 0, 0.5, 0.2],
      [0, -0.14, 0.55, 0.52, 0.2],
      [0, -0.12, 0.9, 0.38, 0.15],
    ],
    HIDE_PAINT,
  );
  addPolygon(
    model,
    [
      [-0.24, 0.11, 0.05],
      [0.24, 0.11, 0.05],
      [0.2, 0.04, 0.8],
      [-0.2, 0.04, 0.8],
    ],
    [0, -1, 0],
    MOUTH_PAINT,
  );
  addSpike(model, [0, -0.2, 0.6], [0, -0.95, 0.75], 0.26, COAT_PAINT);
  model.mirrored(() => {
    addTube(
      model,
      5,
      [
        [0.34, -0.08, 0.75, 0.12],
        [0.48, 0.2, 0.9, 0.1],
        [0.52, 0.58, 0.88, 0],
      ],
      IVORY_PAINT,
    );
    addSpike(model, [0.11, -0.02, 0.85], [0.11, 0.15, 0.88], 0.055, IVORY_PAINT, 3);
    addSpike(model, [0.3, -0.2, 0.45], [0.45, -0.8, 0.5], 0.24, COAT_PAINT);
  });
}

export function buildYetiEye(model: ModelBuilder): void {
  const outline: Vec3Tuple[] = [
    [0.14, -0.06, 0],
    [0.38, -0.06, 0],
    [0.52, 0.13, -0.02],
    [0.16, 0.02, 0],
  ];
  addPolygon(model, outline, [0, 0, -1], { colour: hexToRgb("#ffe93b"), glow: 10, grain: 0 });
}
