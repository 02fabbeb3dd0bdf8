import { mix, type Triple } from "./maths.ts";

/** Colours are the screen's own values, lit and blended as they are: no shader pays for a conversion. */
export type Rgb = Triple;

export function rgb(css: string): Rgb {
  const value = parseInt(css.slice(1), 16);
  return [(value >> 16) / 255, ((value >> 8) & 255) / 255, (value & 255) / 255];
}

export const blend = (from: Rgb, to: Rgb, share: number): Rgb => [
  mix(from[0], to[0], share),
  mix(from[1], to[1], share),
  mix(from[2], to[2], share),
];

export const glsl = (colour: Triple): string => `vec3(${colour.map((part) => part.toFixed(3)).join()})`;

export const WHITE = rgb("#ffffff");
export const NIGHT = rgb("#060b1c");
export const FOG = rgb("#14264d");
export const MIST = rgb("#6f93cc");
export const SNOW = rgb("#d5e4fa");
export const FROST = rgb("#7fd4ff");
/** Only for danger, and for blood. */
export const DANGER = rgb("#ff1f2d");
export const BLOOD = rgb("#c40f22");
/** Only for loot, and for what the player is invited to do. */
export const GOLD = rgb("#ffc94a");
export const HEALING = rgb("#8ff5d0");
