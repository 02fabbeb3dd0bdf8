import type { Paint } from "../kit/model.ts";
import { rgb, WHITE } from "../kit/palette.ts";

export const COAT: Paint = { colour: rgb("#dbe4f4"), tip: WHITE };
export const UNDERCOAT: Paint = { colour: rgb("#d0dbee") };
export const WAR_PAINT: Paint = { colour: rgb("#a30f22"), tip: rgb("#f0222f"), glow: 0.3 };
export const STRIPE: Paint = { colour: rgb("#e01c2b"), glow: 0.45 };
export const HIDE: Paint = { colour: rgb("#4d5a78"), grain: 0.08 };
export const HORN: Paint = { colour: rgb("#252b3d"), tip: rgb("#aeb4c2"), grain: 0.1 };
export const IVORY: Paint = { colour: rgb("#d9d6cb"), tip: WHITE, glow: 0.25 };
export const MAW: Paint = { colour: rgb("#4d0a16"), glow: 0.6 };
/** Dyed, so that the ice on its back can turn from frost to fury. */
export const ICE: Paint = { colour: rgb("#6f86a8"), tip: WHITE, glow: 0.6, dye: 1, grain: 0.16 };

export const LEG_FUR: Paint = { colour: rgb("#7f90b2"), tip: rgb("#ccd7ea") };

export const EYE_GLOW = rgb("#ffd21f");
