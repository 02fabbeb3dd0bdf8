import type { FacePaint } from "../primitives/model-builder.ts";
import { hexToRgb, WHITE } from "../primitives/palette.ts";

/** From one colour at a shape's root to another at its tip. A little glow keeps warm colours warm by moonlight. */
export const gradientPaint = (root: string, tip = root, glow = 0.1): FacePaint => ({
  colour: hexToRgb(root),
  tip: hexToRgb(tip),
  glow,
  grain: 0.07,
});

/** The creature's accent, shining by itself. */
export const ACCENT_PAINT: FacePaint = {
  colour: hexToRgb("#d2d2d2"),
  tip: WHITE,
  glow: 0.85,
  dye: 1,
  grain: 0.12,
};
export const EYE_PAINT: FacePaint = { colour: WHITE, glow: 1, dye: 1, grain: 0 };
export const FIRE_COLOUR = hexToRgb("#ff9433");
export const FANG_PAINT = gradientPaint("#d9d6cb", "#ffffff", 0.3);
export const BLACK_PAINT = gradientPaint("#14131f");
export const MOUTH_PAINT = gradientPaint("#5a1a2e", "#8a3048", 0.5);
