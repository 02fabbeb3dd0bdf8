import { BIPED_BONE, BIPED_BONE_COUNT } from "../../primitives/biped.ts";
import type { Vec3Tuple } from "../../primitives/maths.ts";
import type { FacePaint, ModelBuilder } from "../../primitives/model-builder.ts";
import { hexToRgb, WHITE } from "../../primitives/palette.ts";
import { addPolygon, addSpike, addTube, type TubeSection } from "../../primitives/shapes.ts";

/** Every class has the same bones. Weapons lie along +z from the grip, the left hand's first. */
export const HERO_BONE = {
  weapon: BIPED_BONE_COUNT,
  cloak: BIPED_BONE_COUNT + 2,
  hem: BIPED_BONE_COUNT + 3,
  ears: BIPED_BONE_COUNT + 4,
  beard: BIPED_BONE_COUNT + 5,
} as const;
export const HERO_BONE_COUNT = BIPED_BONE_COUNT + 6;

export const CLOAK_JOINT_OFFSET: Vec3Tuple = [0, 0.6, -0.18];
export const HEM_JOINT_OFFSET: Vec3Tuple = [0, -0.52, 0];

export const STEEL_PAINT: FacePaint = { colour: hexToRgb("#7d8aa3"), tip: hexToRgb("#dfe7f5"), grain: 0.07 };
export const IRON_PAINT: FacePaint = { colour: hexToRgb("#3b4358"), tip: hexToRgb("#5d6880") };
export const LEATHER_PAINT: FacePaint = { colour: hexToRgb("#22283a") };
export const SKIN_PAINT: FacePaint = { colour: hexToRgb("#f2bf9c"), glow: 0.3 };
export const BLACK_PAINT: FacePaint = { colour: hexToRgb("#090c17") };
/** In the party's colour. */
export const CLOTH_PAINT: FacePaint = {
  colour: WHITE,
  tip: hexToRgb("#d0d0d0"),
  dye: 1,
  glow: 0.35,
  grain: 0.12,
};
export const DARK_CLOTH_PAINT: FacePaint = {
  ...CLOTH_PAINT,
  colour: hexToRgb("#808080"),
  tip: hexToRgb("#909090"),
};
/** In the weapon's glow. */
export const WEAPON_GLOW_PAINT: FacePaint = { colour: WHITE, trim: 1, glow: 1, grain: 0.16 };
const EDGE: FacePaint = { colour: WHITE, trim: 0.4, glow: 1 };

/** The same tube on the left and the right of a pair of bones. */
export function addLimbPair(
  model: ModelBuilder,
  bone: number,
  sides: number,
  tubeSections: readonly TubeSection[],
  paint: FacePaint,
): void {
  model.bone = bone;
  model.mirrored(() => addTube(model, sides, tubeSections, paint), true);
}

/** A flat patch that faces forwards, such as an eye or a buckle. */
export function addFrontPatch(
  model: ModelBuilder,
  [x, y, z]: Vec3Tuple,
  width: number,
  height: number,
  paint: FacePaint,
  slant = 0,
): void {
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ] as const;
  const outline = corners.map(([right, up]): Vec3Tuple => [
    x + (right * width) / 2,
    y + (up * height + right * slant) / 2,
    z,
  ]);
  addPolygon(model, outline, [x, y, z - 1], paint);
}

/** Cloth is seen from both sides: its lining is darker. */
export function addCloth(model: ModelBuilder, outline: readonly Vec3Tuple[], paint = CLOTH_PAINT): void {
  addPolygon(model, outline, [0, 0, 5], paint);
  addPolygon(model, outline, [0, 0, -5], DARK_CLOTH_PAINT);
}

/** A pleated panel of a cloak, from its width at the top to that at the bottom, where it ends in points. */
export function addCloakPanel(
  model: ModelBuilder,
  top: number,
  bottom: number,
  drop: number,
  points: number,
): void {
  const [upperPleat, lowerPleat]: [Vec3Tuple, Vec3Tuple] = [
    [top * 0.55, 0, -0.1],
    [bottom * 0.55, -drop, -0.1],
  ];
  model.mirrored(() => {
    addCloth(model, [[0, 0, -0.07], upperPleat, lowerPleat, [0, -drop - points, -0.07]]);
    addCloth(model, [upperPleat, [top, 0, 0.05], [bottom, -drop - points, 0.05], lowerPleat]);
  });
}

/** A blade in the weapon's glow, with a white-hot ridge, along +z from `from` to `to`. */
export function addBlade(model: ModelBuilder, from: number, to: number, width: number): void {
  const belly = from + (to - from) * 0.7;
  addTube(
    model,
    3,
    [
      [0, 0, from, width * 0.7],
      [0, 0, belly, width, width * 0.7],
      [0, 0, to, 0],
    ],
    WEAPON_GLOW_PAINT,
  );
  addTube(
    model,
    4,
    [
      [0, 0, from, width * 0.2, width * 1.1],
      [0, 0, belly, width * 0.3, width * 1.15],
      [0, 0, to, 0],
    ],
    EDGE,
  );
}

export function addBoots(model: ModelBuilder, width: number, paint: FacePaint): void {
  addLimbPair(
    model,
    BIPED_BONE.foot,
    3,
    [
      [0, -0.02, -0.11, width],
      [0, -0.05, 0.26, width * 0.55],
    ],
    paint,
  );
}

/** Every hero has an elf's ears and a dwarf's beard, each on a bone that shrinks to nothing for the other races. */
export function addEarsAndBeard(model: ModelBuilder): void {
  model.bone = HERO_BONE.ears;
  model.mirrored(() =>
    addTube(
      model,
      3,
      [
        [0.17, 0.12, 0.08, 0.04],
        [0.36, 0.17, 0.04, 0.1, 0.09],
        [0.74, 0.33, -0.1, 0],
      ],
      SKIN_PAINT,
    ),
  );
  const hair: FacePaint = { colour: hexToRgb("#a8501f"), tip: hexToRgb("#f0a04e"), glow: 0.3, grain: 0.14 };
  model.bone = HERO_BONE.beard;
  addTube(
    model,
    5,
    [
      [0, 0.12, 0.16, 0.25, 0.15],
      [0, -0.12, 0.3, 0.26, 0.14],
      [0, -0.56, 0.42, 0],
    ],
    hair,
  );
  model.mirrored(() =>
    addSpike(model, [0, 0.13, 0.31], [0.36, -0.08, 0.38], 0.07, { ...hair, colour: hexToRgb("#e08a3c") }, 3),
  );
}
