import { WEATHER_KINDS, WEATHER_RULES, type WeatherKind } from "./rules.ts";

export const CLIMATES = ["polar", "temperate", "tropical"] as const;
export type Climate = (typeof CLIMATES)[number];

export const SEASONS = ["spring", "summer", "autumn", "winter"] as const;
export type Season = (typeof SEASONS)[number];

export const HOURS_PER_DAY = 24;
export const DAYLIGHT_HOURS = { from: 6, until: 21 } as const;

/** A place and a time of year. */
export interface ClimateAndSeason {
  climate: Climate;
  season: Season;
}

/** All that a screen needs to paint the sky, in any mode. */
export interface Sky extends ClimateAndSeason {
  weather: WeatherKind;
  /** From 0 to 24, with its fraction. */
  hour: number;
}

type Odds = readonly [
  sunny: number,
  cloudy: number,
  rain: number,
  storm: number,
  snow: number,
  heatwave: number,
];

/** In percent. */
export const WEATHER_ODDS: Readonly<Record<Climate, Record<Season, Odds>>> = {
  polar: {
    spring: [25, 25, 15, 10, 25, 0],
    summer: [35, 20, 20, 10, 0, 15],
    autumn: [15, 25, 20, 15, 25, 0],
    winter: [15, 20, 0, 15, 50, 0],
  },
  temperate: {
    spring: [30, 25, 30, 10, 5, 0],
    summer: [40, 15, 10, 15, 0, 20],
    autumn: [20, 30, 30, 15, 5, 0],
    winter: [15, 30, 15, 10, 30, 0],
  },
  tropical: {
    spring: [35, 15, 20, 10, 0, 20],
    summer: [20, 10, 25, 20, 0, 25],
    autumn: [20, 15, 35, 20, 0, 10],
    winter: [45, 25, 15, 5, 0, 10],
  },
};

/** In °C, at the coldest hour. No season with rain is below freezing. */
const BASE_DEGREES: Readonly<Record<Climate, Record<Season, number>>> = {
  polar: { spring: 0, summer: 14, autumn: 0, winter: -18 },
  temperate: { spring: 1, summer: 20, autumn: 1, winter: 0 },
  tropical: { spring: 24, summer: 27, autumn: 24, winter: 21 },
};
const DAILY = { coldestHour: 3, swing: 6 };

export const isNight = (hour: number): boolean => hour < DAYLIGHT_HOURS.from || hour >= DAYLIGHT_HOURS.until;

export const isFreezing = ({ weather, hour }: Pick<Sky, "weather" | "hour">): boolean =>
  WEATHER_RULES[weather].freezesAtNight && isNight(hour);

export function temperatureOf({ climate, season, hour, weather }: Sky): number {
  const sinceColdest = (hour - DAILY.coldestHour + HOURS_PER_DAY) % HOURS_PER_DAY;
  const warmth = 1 - Math.abs((2 * sinceColdest) / HOURS_PER_DAY - 1);
  return (
    Math.round(BASE_DEGREES[climate][season] + DAILY.swing * warmth + WEATHER_RULES[weather].degrees) + 0
  );
}

/** Draws a weather by the odds, leaving out `other` if it is given. */
export function randomWeather(
  { climate, season }: ClimateAndSeason,
  dice: { below(count: number): number },
  other?: WeatherKind,
): WeatherKind {
  const odds = WEATHER_ODDS[climate][season].map((odd, index) => (WEATHER_KINDS[index] === other ? 0 : odd));
  let roll = dice.below(odds.reduce((sum, odd) => sum + odd));
  return WEATHER_KINDS[odds.findIndex((odd) => (roll -= odd) < 0)] ?? "cloudy";
}
