import { BIPED_BONES, BONE } from "../../kit/biped.ts";
import type { Triple } from "../../kit/maths.ts";
import type { Model, Paint } from "../../kit/model.ts";
import { rgb, WHITE } from "../../kit/palette.ts";
import { plate, spike, tube, type Station } from "../../kit/shapes.ts";

/** Every class has the same bones. Weapons lie along +z from the grip, the left hand's first. */
export const HERO_BONE = {
  weapon: BIPED_BONES,
  cloak: BIPED_BONES + 2,
  hem: BIPED_BONES + 3,
  ears: BIPED_BONES + 4,
  beard: BIPED_BONES + 5,
} as const;
export const HERO_BONES = BIPED_BONES + 6;

export const CLOAK_CLASP: Triple = [0, 0.6, -0.18];
export const CLOAK_FOLD: Triple = [0, -0.52, 0];

export const STEEL: Paint = { colour: rgb("#7d8aa3"), tip: rgb("#dfe7f5"), grain: 0.07 };
export const IRON: Paint = { colour: rgb("#3b4358"), tip: rgb("#5d6880") };
export const LEATHER: Paint = { colour: rgb("#22283a") };
export const SKIN: Paint = { colour: rgb("#f2bf9c"), glow: 0.3 };
export const SHADOW: Paint = { colour: rgb("#090c17") };
/** In the party's colour. */
export const CLOTH: Paint = { colour: WHITE, tip: rgb("#d0d0d0"), dye: 1, glow: 0.35, grain: 0.12 };
export const DARK_CLOTH: Paint = { ...CLOTH, colour: rgb("#808080"), tip: rgb("#909090") };
/** In the weapon's glow. */
export const GLEAM: Paint = { colour: WHITE, trim: 1, glow: 1, grain: 0.16 };
const EDGE: Paint = { colour: WHITE, trim: 0.4, glow: 1 };

/** The same tube on the left and the right of a pair of bones. */
export function limb(
  model: Model,
  bone: number,
  sides: number,
  stations: readonly Station[],
  paint: Paint,
): void {
  model.bone = bone;
  model.mirrored(() => tube(model, sides, stations, paint), true);
}

/** A flat patch that faces forwards, such as an eye or a buckle. */
export function patch(
  model: Model,
  [x, y, z]: Triple,
  width: number,
  height: number,
  paint: Paint,
  slant = 0,
): void {
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ] as const;
  const outline = corners.map(([right, up]): Triple => [
    x + (right * width) / 2,
    y + (up * height + right * slant) / 2,
    z,
  ]);
  plate(model, outline, [x, y, z - 1], paint);
}

/** Cloth is seen from both sides: its lining is darker. */
export function sheet(model: Model, outline: readonly Triple[], paint = CLOTH): void {
  plate(model, outline, [0, 0, 5], paint);
  plate(model, outline, [0, 0, -5], DARK_CLOTH);
}

/** A pleated panel of a cloak, from its width at the top to that at the bottom, where it ends in points. */
export function panel(model: Model, top: number, bottom: number, drop: number, points: number): void {
  const [upperPleat, lowerPleat]: [Triple, Triple] = [
    [top * 0.55, 0, -0.1],
    [bottom * 0.55, -drop, -0.1],
  ];
  model.mirrored(() => {
    sheet(model, [[0, 0, -0.07], upperPleat, lowerPleat, [0, -drop - points, -0.07]]);
    sheet(model, [upperPleat, [top, 0, 0.05], [bottom, -drop - points, 0.05], lowerPleat]);
  });
}

/** A blade in the weapon's glow, with a white-hot ridge, along +z from `from` to `to`. */
export function blade(model: Model, from: number, to: number, width: number): void {
  const belly = from + (to - from) * 0.7;
  tube(
    model,
    3,
    [
      [0, 0, from, width * 0.7],
      [0, 0, belly, width, width * 0.7],
      [0, 0, to, 0],
    ],
    GLEAM,
  );
  tube(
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

export function boots(model: Model, width: number, paint: Paint): void {
  limb(
    model,
    BONE.foot,
    3,
    [
      [0, -0.02, -0.11, width],
      [0, -0.05, 0.26, width * 0.55],
    ],
    paint,
  );
}

/** Every hero has an elf's ears and a dwarf's beard, each on a bone that shrinks to nothing for the other races. */
export function marksOfRace(model: Model): void {
  model.bone = HERO_BONE.ears;
  model.mirrored(() =>
    tube(
      model,
      3,
      [
        [0.17, 0.12, 0.08, 0.04],
        [0.36, 0.17, 0.04, 0.1, 0.09],
        [0.74, 0.33, -0.1, 0],
      ],
      SKIN,
    ),
  );
  const hair: Paint = { colour: rgb("#a8501f"), tip: rgb("#f0a04e"), glow: 0.3, grain: 0.14 };
  model.bone = HERO_BONE.beard;
  tube(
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
    spike(model, [0, 0.13, 0.31], [0.36, -0.08, 0.38], 0.07, { ...hair, colour: rgb("#e08a3c") }, 3),
  );
}
