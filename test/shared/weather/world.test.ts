import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { Random } from "../../../shared/math/random.ts";
import {
  CLIMATES,
  HOURS_PER_DAY,
  isNight,
  SEASONS,
  temperatureOf,
  WEATHER_ODDS,
} from "../../../shared/weather/climate.ts";
import { WEATHER_KINDS, WEATHER_RULES } from "../../../shared/weather/rules.ts";
import { DAYS_PER_SEASON, GAME_HOUR_MS, skyAt } from "../../../shared/weather/world-clock.ts";

const YEAR_MS = SEASONS.length * DAYS_PER_SEASON * HOURS_PER_DAY * GAME_HOUR_MS;
const WORLD = { seed: 7, bornAt: 1_800_000_000_000 };
const after = (hours) => WORLD.bornAt + hours * GAME_HOUR_MS;

/** The sky in the middle of each hour of a hundred years. */
const century = (climate) =>
  Array.from({ length: (100 * YEAR_MS) / GAME_HOUR_MS }, (_, hour) =>
    skyAt(WORLD, climate, after(hour + 0.5)),
  );

test("the table has each weather's degrees, crowd and pace", () => {
  expect(
    Object.values(WEATHER_RULES).map(({ names, degrees, crowd, pace }) => [names.fr, degrees, crowd, pace]),
  ).toEqual([
    ["Ensoleillé", 1, 10, 100],
    ["Nuageux", 0, 0, 100],
    ["Pluvieux", 0, -15, 100],
    ["Orage", 0, -30, 80],
    ["Neige", -5, -20, 80],
    ["Canicule", 5, -10, 100],
  ]);
});

test("a new world is sunny, with four hours left, whatever its seed and climate", () => {
  for (let seed = 0; seed < 200; seed++)
    for (const climate of CLIMATES) {
      const sky = skyAt({ ...WORLD, seed }, climate, WORLD.bornAt);
      expect([sky.weather, sky.until, isNight(sky.hour)]).toEqual(["sunny", after(4), false]);
    }
});

test("a clock that is behind the world's birth sees its first morning", () => {
  expect(skyAt(WORLD, "polar", after(-3))).toEqual(skyAt(WORLD, "polar", after(0)));
});

describe.each(CLIMATES)("over a hundred years in a %s climate", (climate) => {
  const skies = century(climate);

  test("it never snows in summer", () => {
    const summer = skies.filter(({ season }) => season === "summer");
    expect(summer).toHaveLength(skies.length / 4);
    expect(summer.filter(({ weather }) => weather === "snow")).toEqual([]);
  });

  test.each(SEASONS)("each weather takes its share of the %s, within 3 points", (season) => {
    const hours = skies.filter((sky) => sky.season === season);
    const odds = WEATHER_ODDS[climate][season];
    expect(odds.reduce((sum, odd) => sum + odd)).toBe(100);
    for (const [index, kind] of WEATHER_KINDS.entries()) {
      const share = (100 * hours.filter(({ weather }) => weather === kind).length) / hours.length;
      expect(Math.abs(share - odds[index]), kind).toBeLessThanOrEqual(odds[index] === 0 ? 0 : 3);
    }
  });

  test("the weather changes every few hours, when and how it was foretold", () => {
    const changes = skies.slice(1).flatMap((sky, hour) => {
      const before = skies[hour];
      if (sky.weather === before.weather) return before.until === sky.until ? [] : ["moved"];
      return before.until === after(hour + 1) && before.next === sky.weather ? "foretold" : "unforeseen";
    });
    expect(new Set(changes)).toEqual(new Set(["foretold"]));
    expect(skies.length / changes.length).toBeGreaterThan(4);
    expect(skies.length / changes.length).toBeLessThan(7);
  });

  test("snow never falls above 2 °C, nor rain below 0 °C, and a heatwave is never below 19 °C", () => {
    const degreesOf = (kind) => new Set(skies.filter(({ weather }) => weather === kind).map(temperatureOf));
    expect(Math.max(...degreesOf("snow"))).toBeLessThanOrEqual(2);
    expect(Math.min(...degreesOf("rain"))).toBeGreaterThanOrEqual(0);
    expect(Math.min(...degreesOf("heatwave"))).toBeGreaterThanOrEqual(19);
  });
});

test("the weather adds its degrees to those of the climate, the season and the hour", () => {
  const sky = { climate: "temperate", season: "winter", hour: 15, weather: "cloudy" };
  const differences = [{ weather: "snow" }, { weather: "sunny" }, { weather: "heatwave" }, { hour: 3 }].map(
    (change) => temperatureOf({ ...sky, ...change }) - temperatureOf(sky),
  );
  expect(differences).toEqual([-5, 1, 5, -6]);
});

test("another process, asked in another order, sees the same hundred years", () => {
  const random = new Random(1);
  const times = Array.from({ length: 2000 }, () => WORLD.bornAt + random.below(100 * YEAR_MS));
  const script = `
    import { readFileSync } from "node:fs";
    import { skyAt } from "./shared/weather/world-clock.ts";
    const { world, times } = JSON.parse(readFileSync(0, "utf8"));
    console.log(JSON.stringify(times.toReversed().map((time) => skyAt(world, "polar", time)).reverse()));`;
  const theirs = execFileSync(
    process.execPath,
    ["--import", "tsx", "--input-type=module", "--eval", script],
    {
      input: JSON.stringify({ world: WORLD, times }),
      env: { ...process.env, TZ: "Pacific/Chatham" },
    },
  );
  expect(JSON.parse(theirs)).toEqual(times.map((time) => skyAt(WORLD, "polar", time)));
});
