import type { FacePaint } from "../primitives/model-builder.ts";
import { hexToRgb, WHITE } from "../primitives/palette.ts";

export const COAT_PAINT: FacePaint = { colour: hexToRgb("#dbe4f4"), tip: WHITE };
export const UNDERCOAT_PAINT: FacePaint = { colour: hexToRgb("#d0dbee") };
export const WAR_PAINT: FacePaint = { colour: hexToRgb("#a30f22"), tip: hexToRgb("#f0222f"), glow: 0.3 };
export const STRIPE_PAINT: FacePaint = { colour: hexToRgb("#e01c2b"), glow: 0.45 };
export const HIDE_PAINT: FacePaint = { colour: hexToRgb("#4d5a78"), grain: 0.08 };
export const HORN_PAINT: FacePaint = { colour: hexToRgb("#252b3d"), tip: hexToRgb("#aeb4c2"), grain: 0.1 };
export const IVORY_PAINT: FacePaint = { colour: hexToRgb("#d9d6cb"), tip: WHITE, glow: 0.25 };
export const MOUTH_PAINT: FacePaint = { colour: hexToRgb("#4d0a16"), glow: 0.6 };
/** Dyed, so that the ice on its back can turn red when it is enraged. */
export const ICE_PAINT: FacePaint = {
  colour: hexToRgb("#6f86a8"),
  tip: WHITE,
  glow: 0.6,
  dye: 1,
  grain: 0.16,
};

export const LEG_FUR_PAINT: FacePaint = { colour: hexToRgb("#7f90b2"), tip: hexToRgb("#ccd7ea") };

export const EYE_GLOW_COLOUR = hexToRgb("#ffd21f");
