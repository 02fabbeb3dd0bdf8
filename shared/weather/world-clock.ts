import { Random } from "../math/random.ts";
import { HOURS_PER_DAY, randomWeather, SEASONS, type Climate, type Season, type Sky } from "./climate.ts";
import type { WeatherKind } from "./rules.ts";

export const GAME_HOUR_MS = 60_000;
export const DAYS_PER_SEASON = 3;
const HOURS_PER_SEASON = DAYS_PER_SEASON * HOURS_PER_DAY;

/** A spell of weather lasts this long, give or take an hour at each end. */
const SPELL_HOURS = 4;
/** A world starts on a spring morning, as this spell begins. */
const FIRST_SPELL = 2;

/** The sky follows from this alone, so processes agree on it without communicating. */
export interface WorldClock {
  seed: number;
  /** In milliseconds, on the clock that `skyAt` is given. */
  bornAt: number;
}

export interface WorldSky extends Sky {
  /** When the weather changes, and to what. */
  until: number;
  next: WeatherKind;
}

const randomFor = ({ seed }: WorldClock, spell: number) => new Random(new Random(seed).seed() + spell);

const seasonAt = (hours: number): Season =>
  SEASONS[Math.floor(hours / HOURS_PER_SEASON) % SEASONS.length] ?? "spring";

/** In hours since the midnight before the world's start. No spell reaches across seasons, so no snow falls in summer. */
function startOf(world: WorldClock, spell: number): number {
  const hours = spell * SPELL_HOURS;
  const isFixed = spell <= FIRST_SPELL + 1 || hours % HOURS_PER_SEASON === 0;
  return hours + (isFixed ? 0 : randomFor(world, -spell).between(-1, 1));
}

function weatherOf(world: WorldClock, climate: Climate, spell: number): WeatherKind {
  if (spell <= FIRST_SPELL) return "sunny";
  const setting = { climate, season: seasonAt(spell * SPELL_HOURS) };
  return randomWeather(setting, randomFor(world, spell), spell === FIRST_SPELL + 1 ? "sunny" : undefined);
}

/** The sky over a place of this climate, at any time, with no memory of the times before. */
export function skyAt(world: WorldClock, climate: Climate, now: number): WorldSky {
  const birthHour = startOf(world, FIRST_SPELL);
  const hours = birthHour + Math.max(0, now - world.bornAt) / GAME_HOUR_MS;
  let spell = Math.floor(hours / SPELL_HOURS) + 1;
  while (startOf(world, spell) > hours) spell--;

  const weather = weatherOf(world, climate, spell);
  let next = weather;
  while (next === weather) next = weatherOf(world, climate, ++spell);
  const until = world.bornAt + (startOf(world, spell) - birthHour) * GAME_HOUR_MS;
  return { climate, season: seasonAt(hours), hour: hours % HOURS_PER_DAY, weather, until, next };
}
