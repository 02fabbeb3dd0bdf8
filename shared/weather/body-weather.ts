import { secondsToTicks } from "../math/units.ts";
import {
  WEATHER_EFFECTS,
  WEATHER_KINDS,
  WEATHER_RULES,
  type WeatherKind,
  type WeatherRules,
} from "./rules.ts";

/**
 * The weather that affects a predicted body. A change is announced, then counted down in the body's own inputs, so
 * that it falls on the same step on the server and on a phone that is running ahead of it.
 */
export interface PredictedHeroWeather {
  /** Places in `WEATHER_KINDS`. */
  weather: number;
  nextWeather: number;
  /** Inputs until the next takes over, or 0. */
  weatherWait: number;
  /** A cyclic counter that runs while a dash recharges in the heat. */
  sweat: number;
}

export const BODY_WEATHER_FIELDS = ["weather", "nextWeather", "weatherWait", "sweat"] as const;

/** Longer than any round trip at which the game can be played. */
export const WEATHER_NOTICE_TICKS = secondsToTicks(1);

export function createBodyWeather(kind: WeatherKind): PredictedHeroWeather {
  const weather = WEATHER_KINDS.indexOf(kind);
  return { weather, nextWeather: weather, weatherWait: 0, sweat: 0 };
}

export const weatherOfBody = (body: PredictedHeroWeather): WeatherRules =>
  WEATHER_RULES[WEATHER_KINDS[body.weather] ?? "cloudy"];

/** May be called on every tick. A change that is under way runs its course first: the phone may have acted on it. */
export function scheduleBodyWeather(body: PredictedHeroWeather, kind: WeatherKind): void {
  const weather = WEATHER_KINDS.indexOf(kind);
  if (body.weatherWait > 0 || body.weather === weather) return;
  body.nextWeather = weather;
  body.weatherWait = WEATHER_NOTICE_TICKS;
}

export function stepBodyWeather(body: PredictedHeroWeather): void {
  if (body.weatherWait > 0 && --body.weatherWait === 0) body.weather = body.nextWeather;
}

/** Call for each tick of a dash's recharge. Returns whether the heat wastes this one. */
export function heatSkipsDashRecharge(body: PredictedHeroWeather): boolean {
  if (!weatherOfBody(body).overheats) return false;
  body.sweat = (body.sweat + 1) % WEATHER_EFFECTS.dashLosesOneIn;
  return body.sweat === 0;
}
