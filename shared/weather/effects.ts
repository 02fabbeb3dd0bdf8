import type { Biome } from "../content/bestiary/types.ts";
import { percentOf } from "../math/units.ts";
import { WEATHER_EFFECTS, WEATHERS, type WeatherKind } from "./table.ts";

/** The damage of a creature from `biome`, in percent. Heroes are not creatures. */
export function beastPower(weather: WeatherKind, biome: Biome): number {
  const { stressesBeasts, favours } = WEATHERS[weather];
  return stressesBeasts || favours.includes(biome) ? WEATHER_EFFECTS.beastPower : 100;
}

/** A purse, or a number of onlookers, as the weather leaves it. */
export const withCrowd = (amount: number, weather: WeatherKind): number =>
  percentOf(amount, 100 + WEATHERS[weather].crowd);
