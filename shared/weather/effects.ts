import type { Biome } from "../content/bestiary/types.ts";
import { percentOf } from "../math/units.ts";
import { WEATHER_EFFECTS, WEATHER_RULES, type WeatherKind } from "./rules.ts";

/** The damage of a creature from `biome`, in percent. Heroes are not creatures. */
export function creatureDamagePercent(weather: WeatherKind, biome: Biome): number {
  const { stressesBeasts, favours } = WEATHER_RULES[weather];
  return stressesBeasts || favours.includes(biome) ? WEATHER_EFFECTS.beastPower : 100;
}

/** Scales a gold reward, or the size of a crowd, by the weather. */
export const scaleByWeatherTurnout = (amount: number, weather: WeatherKind): number =>
  percentOf(amount, 100 + WEATHER_RULES[weather].crowd);
