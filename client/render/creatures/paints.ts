import type { Paint } from "../kit/model.ts";
import { rgb, WHITE } from "../kit/palette.ts";

/** From one colour at a shape's root to another at its tip. A little glow keeps warm colours warm by moonlight. */
export const shade = (root: string, tip = root, glow = 0.1): Paint => ({
  colour: rgb(root),
  tip: rgb(tip),
  glow,
  grain: 0.07,
});

/** The creature's accent, shining by itself. */
export const ACCENT: Paint = { colour: rgb("#d2d2d2"), tip: WHITE, glow: 0.85, dye: 1, grain: 0.12 };
export const EYE: Paint = { colour: WHITE, glow: 1, dye: 1, grain: 0 };
export const FIRE = rgb("#ff9433");
export const FANG = shade("#d9d6cb", "#ffffff", 0.3);
export const SOOT = shade("#14131f");
export const GULLET = shade("#5a1a2e", "#8a3048", 0.5);
