import { gradientPaint } from "../paints.ts";

export const SCALES_PAINT = gradientPaint("#8c3036", "#7a2a36", 0.22);
export const DARK_SCALES_PAINT = gradientPaint("#40202e", "#662632", 0.18);
export const BELLY_PAINTS = [
  gradientPaint("#e8b078", "#e8b078", 0.35),
  gradientPaint("#cf8a55", "#cf8a55", 0.35),
] as const;
export const HORN_PAINT = gradientPaint("#3a2a33", "#f2e2c8", 0.25);
export const MEMBRANE_PAINT = gradientPaint("#5c1f2e", "#f07a35", 0.55);
