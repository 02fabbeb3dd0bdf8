import { addMirroredPair, addShard } from "../../primitives/body-shapes.ts";
import { lerp, type Vec3Tuple } from "../../primitives/maths.ts";
import type { ModelBuilder } from "../../primitives/model-builder.ts";
import { addSpike, type TubeSection } from "../../primitives/shapes.ts";
import { addHorn, addScales } from "../growth.ts";
import { ACCENT_PAINT, FANG_PAINT, gradientPaint } from "../paints.ts";
import { addEllipsoid, addWebbing } from "../shapes.ts";
import {
  COIL,
  FIN,
  NECK_SEGMENT_COUNT,
  NECK_SEGMENT_LENGTH,
  RAY,
  TIDECOIL_BONE,
  tidecoilModel,
} from "./model.ts";

const AZURE = gradientPaint("#1560a8", "#4fd0e8", 0.35);
const INDIGO = gradientPaint("#1c2470", "#4a62d0", 0.3);
const CORAL = gradientPaint("#d8477c", "#ffd9c8", 0.5);
const SAIL = gradientPaint("#4a2a96", "#ff7fb8", 0.55);
const PEARL = gradientPaint("#e89ad0", "#ffe8f8", 0.55);
const LIGHT = { ...ACCENT_PAINT, shadowless: true };

function head(model: ModelBuilder): void {
  model.bone = TIDECOIL_BONE.head;
  const skull: TubeSection[] = [
    [0, 0.07, -0.15, 0.34, 0.28],
    [0, 0.06, 0.35, 0.33, 0.22],
    [0, 0, 0.78, 0.18, 0.11],
  ];
  addScales(model, skull, [5, 10], 0.22, [0, 0, -1], ({ x, y }) =>
    y > 0.08 && Math.abs(x) < 0.16 ? INDIGO : undefined,
  );
  addEllipsoid(model, [0, 0.42, 0.2], [0.1, 0.1, 0.1], PEARL);
  model.mirrored(() => {
    addHorn(model, [0.18, 0.25, 0.08], [0.42, 0.62, -0.15], [0.4, 1.15, -0.45], 0.1, CORAL);
    addHorn(model, [0.36, 0.52, -0.08], [0.62, 0.66, -0.02], [0.78, 0.95, -0.05], 0.06, CORAL);
    addSpike(model, [0.41, 0.78, -0.24], [0.22, 1.02, -0.05], 0.05, CORAL);
    addSpike(model, [0.13, -0.05, 0.72], [0.14, -0.4, 0.72], 0.05, FANG_PAINT);
  });
  model.bone = TIDECOIL_BONE.eyes;
  model.mirrored(() =>
    addShard(model, [0.15, 0.02, 0.56], [0.33, 0.13, 0.2], 0.075, gradientPaint("#ffd23c", "#fff3b8", 1)),
  );
  addMirroredPair(model, TIDECOIL_BONE.frill, () => {
    const tips: Vec3Tuple[] = [
      [0.62, 0.72, -0.25],
      [1.05, 0.38, -0.25],
      [1.12, -0.1, -0.25],
      [0.85, -0.55, -0.2],
      [0.35, -0.75, -0.15],
    ];
    addWebbing(model, [0, 0, -0.1], tips, SAIL, RAY, 0.05);
  });
}

function neck(model: ModelBuilder): void {
  for (let link = 0; link < NECK_SEGMENT_COUNT; link++) {
    const girth = lerp(0.43, 0.26, (link + 0.5) / NECK_SEGMENT_COUNT);
    model.bone = TIDECOIL_BONE.neck + link;
    const tube: TubeSection[] = [
      [0, 0.1, 0, girth],
      [0, NECK_SEGMENT_LENGTH + 0.1, 0, girth],
    ];
    addScales(model, tube, [2, 10], 0.26, [0, -1, 0], ({ z }) =>
      z < -0.6 * girth ? INDIGO : z < 0.5 * girth ? AZURE : undefined,
    );
    model.mirrored(() => {
      addShard(model, [0.85 * girth, 0.02, 0.55 * girth], [0.85 * girth, 0.28, 0.55 * girth], 0.055, LIGHT);
      if (link !== 2 && link !== 5) return;
      const reach = link === 2 ? 1.35 : 1;
      addWebbing(
        model,
        [0.25, 0.2, -0.05],
        [
          [reach, 0.55, -0.3],
          [reach, 0, -0.5],
          [0.65 * reach, -0.45, -0.55],
        ],
        SAIL,
        RAY,
        0.05,
      );
    });
  }
}

function coil(model: ModelBuilder): void {
  model.bone = TIDECOIL_BONE.coil;
  COIL.slice(2, -1).forEach((from, index) => {
    const to = COIL[index + 3] as TubeSection;
    const [x, y, z, girth] = from;
    const flow: Vec3Tuple = [2 * (to[0] - x), 2 * (to[1] - y), 2 * (to[2] - z)];
    const middle = (y + to[1]) / 2;
    addScales(model, [from, to], [2, 9], 0.32, flow, (root) =>
      root.y > middle + 0.75 * girth ? INDIGO : root.y > middle - 0.3 * girth ? AZURE : undefined,
    );
    if (index % 2 === 0) return;
    const tips = [0.15, 0.75, 1.35].map((along, ray): Vec3Tuple => [
      1.12 * lerp(x, to[0], along),
      y + girth + 0.65 - 0.15 * ray,
      1.12 * lerp(z, to[2], along),
    ]);
    addWebbing(model, [x, y + 0.6 * girth, z], tips, FIN, RAY, 0.04);
  });
  model.bone = TIDECOIL_BONE.tail;
  addWebbing(
    model,
    [0, 0.5, -0.04],
    [
      [-0.85, 1.15, 0.2],
      [-0.45, 1.6, 0.05],
      [0, 1.4, -0.05],
      [0.45, 1.6, -0.12],
      [0.85, 1.15, -0.22],
    ],
    SAIL,
    RAY,
    0.04,
  );
}

/** The bestiary's tidecoil, with scales, sails and a crown of coral. */
export function tidecoilBossModel(): ModelBuilder {
  const model = tidecoilModel();
  for (const build of [head, neck, coil]) build(model);
  return model;
}
