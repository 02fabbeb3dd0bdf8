import { addLoft, addMirroredPair, addShard } from "../../primitives/body-shapes.ts";
import { lerp, type Vec3Tuple } from "../../primitives/maths.ts";
import { ModelBuilder, type FacePaint } from "../../primitives/model-builder.ts";
import { hexToRgb } from "../../primitives/palette.ts";
import type { TubeSection } from "../../primitives/shapes.ts";
import { ACCENT_PAINT, BLACK_PAINT, FANG_PAINT, gradientPaint, MOUTH_PAINT } from "../paints.ts";
import { addTeeth, addWebbing } from "../shapes.ts";

export const NECK_SEGMENT_COUNT = 10;
/** A link of the neck is modelled this long, along +y, and stretched to fit. */
export const NECK_SEGMENT_LENGTH = 0.3;
export const TIDECOIL_BONE = {
  coil: 0,
  tail: 1,
  head: 2,
  jaw: 3,
  eyes: 4,
  frill: 5,
  neck: 7,
  count: 7 + NECK_SEGMENT_COUNT,
} as const;
/** Where the neck and the tail leave the coil. */
export const NECK_ROOT: Vec3Tuple = [0, 0.75, 0.1];
export const TAIL_ROOT: Vec3Tuple = [-1.3, 0.6, -0.55];

const SCALES = gradientPaint("#1f86a0", "#1f86a0", 0.2);
const DEEP = gradientPaint("#1b4f86", "#1b4f86", 0.2);
const BELLY = [gradientPaint("#e2f2dc", "#e2f2dc", 0.3), gradientPaint("#b0d9cc", "#b0d9cc", 0.3)] as const;
export const FIN: FacePaint = { ...ACCENT_PAINT, colour: hexToRgb("#4a4a9a"), glow: 0.7 };
export const RAY = gradientPaint("#1b4f86", "#f2fff8", 0.4);

const hide = (belly: number, ring: number): FacePaint =>
  belly > 0.55 ? BELLY[ring % 2 ? 1 : 0] : belly < -0.55 ? DEEP : SCALES;

/** Down from the neck, once round it, with a hump on the way, and up to the tail. */
export const COIL: TubeSection[] = [
  [0, 0.85, 0.1, 0.42],
  [0, 0.52, -0.05, 0.43],
  [0.08, 0.42, -0.45, 0.43],
  [0.45, 0.45, -0.8, 0.42],
  [0.9, 0.72, -0.68, 0.4],
  [1.15, 0.8, -0.2, 0.39],
  [1.15, 0.52, 0.3, 0.38],
  [0.88, 0.36, 0.75, 0.36],
  [0.4, 0.33, 1.02, 0.34],
  [-0.15, 0.31, 1.05, 0.32],
  [-0.68, 0.29, 0.82, 0.3],
  [-1.05, 0.27, 0.4, 0.28],
  [-1.22, 0.27, -0.08, 0.25],
  [-1.28, 0.4, -0.42, 0.22],
  [...TAIL_ROOT, 0.2],
];

function coil(model: ModelBuilder): void {
  model.bone = TIDECOIL_BONE.coil;
  addLoft(model, 8, (front, ring) => hide(-front, ring), ...COIL);
  COIL.slice(3, -2).forEach(([x, y, z, girth], index) => {
    const [nextX, nextY, nextZ] = COIL[index + 4] as TubeSection;
    const tips: Vec3Tuple[] = [
      [lerp(x, nextX, 0.2), y + girth + 0.36, lerp(z, nextZ, 0.2)],
      [lerp(x, nextX, 1.15), nextY + girth + 0.1, lerp(z, nextZ, 1.15)],
    ];
    addWebbing(model, [x, y + girth * 0.5, z], tips, FIN, RAY, 0);
  });

  model.bone = TIDECOIL_BONE.tail;
  addLoft(model, 6, SCALES, [0, -0.1, 0.04, 0.21], [0, 0.35, -0.08, 0.15], [0, 0.75, 0, 0.07]);
  addWebbing(
    model,
    [0, 0.6, 0],
    [
      [-0.55, 1.3, 0.2],
      [-0.18, 1.2, 0.1],
      [0.18, 1.2, 0],
      [0.55, 1.3, -0.1],
    ],
    FIN,
    RAY,
    0.04,
  );
}

function neck(model: ModelBuilder): void {
  for (let link = 0; link < NECK_SEGMENT_COUNT; link++) {
    const girth = (along: number) => lerp(0.42, 0.25, (link + along) / NECK_SEGMENT_COUNT);
    model.bone = TIDECOIL_BONE.neck + link;
    addLoft(
      model,
      8,
      (front) => hide(front, link),
      [0, -0.1, 0, girth(0) * 0.94],
      [0, NECK_SEGMENT_LENGTH + 0.03, 0, girth(1) * 1.04],
    );
    const crest = girth(0) + 0.25 + 0.03 * link;
    addWebbing(
      model,
      [0, 0.15, 0.15 - girth(0)],
      [
        [0, 0.38, -crest],
        [0, -0.2, 0.08 - crest],
      ],
      FIN,
      RAY,
      0.035,
    );
    if (link === 3)
      model.mirrored(() =>
        addWebbing(
          model,
          [0.28, 0.2, 0.1],
          [
            [1.15, 0.3, 0],
            [1.05, -0.2, -0.1],
            [0.65, -0.5, -0.12],
          ],
          FIN,
          RAY,
          0.05,
        ),
      );
  }
}

function head(model: ModelBuilder): void {
  model.bone = TIDECOIL_BONE.head;
  addLoft(
    model,
    6,
    (front) => (front > 0.9 ? MOUTH_PAINT : front < -0.9 ? DEEP : SCALES),
    [0, 0, -0.32, 0.22],
    [0, 0.08, 0, 0.38, 0.3],
    [0, 0.06, 0.35, 0.33, 0.22],
    [0, 0, 0.72, 0.2, 0.12],
    [0, -0.04, 0.95, 0.07, 0.06],
  );
  addWebbing(
    model,
    [0, 0.2, 0.15],
    [
      [0, 0.55, 0.45],
      [0, 0.98, 0.05],
      [0, 0.85, -0.45],
      [0, 0.4, -0.7],
    ],
    FIN,
    RAY,
    0.05,
  );
  model.mirrored(() => {
    addShard(model, [0.1, 0.18, 0.58], [0.4, 0.32, 0.02], 0.07, DEEP);
    addTeeth(model, [0.12, -0.08, 0.74], [0.23, -0.08, 0.36], 4, -0.14, FANG_PAINT);
    addLoft(
      model,
      3,
      RAY,
      [0.12, 0, 0.78, 0.03],
      [0.42, 0, 0.72, 0.028],
      [0.58, -0.25, 0.55, 0.022],
      [0.55, -0.68, 0.5, 0],
    );
  });
  model.bone = TIDECOIL_BONE.eyes;
  model.mirrored(() => {
    addShard(model, [0.21, -0.03, 0.5], [0.36, 0.04, 0.17], 0.075, gradientPaint("#fff3b8", "#fff3b8", 1));
    addShard(model, [0.328, -0.06, 0.365], [0.328, 0.06, 0.365], 0.022, BLACK_PAINT);
  });
  model.bone = TIDECOIL_BONE.jaw;
  addLoft(
    model,
    6,
    (front) => (front < -0.9 ? MOUTH_PAINT : BELLY[0]),
    [0, -0.02, -0.12, 0.28, 0.13],
    [0, -0.04, 0.35, 0.22, 0.09],
    [0, 0, 0.8, 0.07, 0.04],
  );
  model.mirrored(() => addTeeth(model, [0.07, 0.02, 0.64], [0.13, 0.02, 0.38], 3, 0.08, FANG_PAINT));
  addMirroredPair(model, TIDECOIL_BONE.frill, () =>
    addWebbing(
      model,
      [0, 0, 0],
      [
        [0.4, 0.65, -0.1],
        [0.78, 0.32, -0.1],
        [0.78, -0.15, -0.1],
        [0.42, -0.5, -0.05],
      ],
      FIN,
      RAY,
      0.05,
    ),
  );
}

export function tidecoilModel(): ModelBuilder {
  const model = new ModelBuilder(18);
  for (const build of [coil, neck, head]) build(model);
  return model;
}
