import { lerp, type Vec3Tuple } from "./maths.ts";

/** Colours are sRGB values, lit and blended as they are, so that no shader needs a conversion. */
export type Rgb = Vec3Tuple;

export function hexToRgb(css: string): Rgb {
  const value = parseInt(css.slice(1), 16);
  return [(value >> 16) / 255, ((value >> 8) & 255) / 255, (value & 255) / 255];
}

export const lerpColour = (from: Rgb, to: Rgb, share: number): Rgb => [
  lerp(from[0], to[0], share),
  lerp(from[1], to[1], share),
  lerp(from[2], to[2], share),
];

export const toGlslVec3 = (colour: Vec3Tuple): string =>
  `vec3(${colour.map((part) => part.toFixed(3)).join()})`;

export const WHITE = hexToRgb("#ffffff");
export const NIGHT_BLUE = hexToRgb("#060b1c");
export const FOG_BLUE = hexToRgb("#14264d");
export const MIST_BLUE = hexToRgb("#6f93cc");
export const SNOW_COLOUR = hexToRgb("#d5e4fa");
/** A particle of this very colour takes that of the arena's ground instead. */
export const GROUND_DUST: Rgb = [...SNOW_COLOUR];
export const FROST_BLUE = hexToRgb("#7fd4ff");
/** Only for danger, and for blood. */
export const DANGER_RED = hexToRgb("#ff1f2d");
export const BLOOD_RED = hexToRgb("#c40f22");
/** Only for loot, and for what the player is invited to do. */
export const GOLD = hexToRgb("#ffc94a");
export const HEALING_GREEN = hexToRgb("#8ff5d0");

/** Plates, and the sign of a blow that they have stopped. */
export const ARMOUR_COLOUR = hexToRgb("#c3c7cf");
