import type { RaidFrame } from "../../../../shared/view/raid-frame.ts";
import type { Environment } from "../../primitives/environment.ts";
import { lerp } from "../../primitives/maths.ts";
import { isBossEnraged } from "../../raid/render-context.ts";
import { blendEnvironment, environmentForSky } from "../../weather/environment-presets.ts";

export interface ThemeLight {
  night: Partial<Environment>;
  day: Partial<Environment>;
  /** Added while the boss is enraged. */
  enraged: Partial<Environment>;
  /** The most snow and water that may lie on the floor. */
  cover: number;
  wet: number;
}

/** How much of a theme's light shows through the weather's. */
const THEME_SHARE = { night: 0.78, day: 0.65 };

/** The weather at its hour, drawn towards a theme's own light. What falls from the sky is left as it is. */
export function themedEnvironment(
  frame: RaidFrame,
  { night, day, enraged, cover, wet }: ThemeLight,
): Environment {
  const env = environmentForSky(frame.sky);
  const own = blendEnvironment({ ...env, ...night }, { ...night, ...day }, env.day);
  if (isBossEnraged(frame)) Object.assign(own, enraged);
  blendEnvironment(env, own, lerp(THEME_SHARE.night, THEME_SHARE.day, env.day));
  // Glare, a grade and deep snow would each wash out the floor, on which the markers must be read.
  env.heat *= 0.12;
  env.density = Math.min(env.density, 1.15 * own.density);
  env.rays *= 0.6;
  env.gradeShare *= 0.15;
  env.cover *= cover;
  env.wet *= wet;
  return env;
}
