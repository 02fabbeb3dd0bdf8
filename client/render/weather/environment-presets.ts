import { DAYLIGHT_HOURS, type Sky } from "../../../shared/weather/climate.ts";
import type { WeatherKind } from "../../../shared/weather/rules.ts";
import { DEFAULT_ENVIRONMENT, type Environment } from "../primitives/environment.ts";
import { easeInOut, inverseLerp, lerp } from "../primitives/maths.ts";
import { hexToRgb, lerpColour, type Rgb } from "../primitives/palette.ts";

const HUES = [
  "ambient",
  "light",
  "fog",
  "zenith",
  "horizon",
  "mountains",
  "vignetteRgb",
  "glow",
  "grade",
] as const;
/** A grade is written at half its strength, so that it can brighten. */
const GRADE_SCALE = 2;

/** One colour for each of `HUES`, in that order. */
export function palette(colours: string): Partial<Environment> {
  const scaled = (css: string, index: number) =>
    hexToRgb(`#${css}`).map((part) => (HUES[index] === "grade" ? part * GRADE_SCALE : part));
  return Object.fromEntries(
    colours.split(" ").map((css, index) => [HUES[index], scaled(css, index)]),
  ) as Partial<Environment>;
}

const NIGHT: Environment = { ...DEFAULT_ENVIRONMENT, gradeShare: 0.72 };
const DAY: Environment = {
  ...DEFAULT_ENVIRONMENT,
  day: 1,
  lightFrom: [20, 32, 13],
  density: 0.042,
  vignette: 0.3,
  gradeShare: 0.15,
};
const TWILIGHT = {
  ...palette("80698f ffa257 c98a7a 3f4a8f ffb070 8a6488 3a1f3d ffb066 a07860"),
  lightFrom: [32, 17, 10],
} satisfies Partial<Environment>;

interface WeatherPreset {
  always: Partial<Environment>;
  day: Partial<Environment>;
  night: Partial<Environment>;
}

// prettier-ignore
const WEATHER_PRESETS: Readonly<Record<WeatherKind, WeatherPreset>> = {
  sunny: {
    always: { overcast: 0.12, motes: 0.5 },
    day:   { ...palette("969ca8 b09a62 b5d6e6 2f7fe0 bfe4f7 7ba3cc 5c5326 ffe48a a89450"), rays: 1 },
    night: { ...palette("465c9c 7f9ac2 0e1c4a 030720 16327a 1d3470 03061a a6f0d2 3f62a0"), rays: 0.3, overcast: 0, density: 0.045 },
  },
  cloudy: {
    always: { overcast: 0.75, cloudShadows: 1, wind: 0.25 },
    day:   { ...palette("a3a8b0 99968a a7b0ba 77869c c6ccd4 808c9c 2a3038 ffffff 7c8084"), gradeShare: 0.3 },
    night: { ...palette("555c6e 8a8f94 22272f 0d1016 3d4554 2c333f 07090d ffffff 606876") },
  },
  rain: {
    always: { overcast: 0.95, rain: 0.6, wet: 1, wind: 0.12, density: 0.062 },
    day:   { ...palette("8ca8c9 4a5866 62809f 41597a 87a3bf 54708f 14284a ffffff 5884ac"), gradeShare: 0.4, vignette: 0.5 },
    night: { ...palette("3f7099 3d6478 0a2a40 04121f 17506e 123d57 020e1a ffffff 347498") },
  },
  storm: {
    always: { overcast: 1, rain: 1, wet: 1, wind: 1, thunder: 1, cloudShadows: 0.6, density: 0.07, vignette: 0.75 },
    day:   { ...palette("808c87 66664f 4a5654 232b2e 7d8c85 414d4d 0c0e14 ffffff 787c78"), gradeShare: 0.55 },
    night: { ...palette("5c5799 6b6b85 191436 090618 382c6b 241d4a 070414 ffffff 60589c") },
  },
  snow: {
    always: { snow: 1, cover: 1 },
    day:   { ...palette("a1a9b8 525252 bcc8d9 8a9fbd d3dceb 9fafc7 7d92b3 ffffff 7c848c"), overcast: 0.85, density: 0.066, gradeShare: 0.4 },
    night: { grade: [0.72, 0.86, 1.1] },
  },
  heatwave: {
    always: { heat: 1, motes: 1, wind: 0, aurora: 0 },
    day:   { ...palette("99897f 99825a f7c983 f09a4a ffe9b0 dba066 e8873a ffb347 968262"), rays: 0.25, gradeShare: 0.75, vignette: 0.45, density: 0.058 },
    night: { ...palette("66545e 8f7a5c 3d2024 14071a 9c4a26 4a262b 1a080c ff9a3d 706058"), heat: 0.55, gradeShare: 0.85 },
  },
};

/** Moves `env` by `share` of the way to the values in `towards`. */
export function blendEnvironment(
  env: Environment,
  towards: Partial<Environment>,
  share: number,
): Environment {
  const fields: Record<string, number | Rgb> = env;
  for (const [name, to] of Object.entries(towards)) {
    const from = fields[name];
    fields[name] =
      typeof to === "number" ? lerp(from as number, to, share) : lerpColour(from as Rgb, to, share);
  }
  return env;
}

/** The environment under a sky, after any transition. `snowScenery` is already coloured as snow by moonlight. */
export function environmentForSky({ weather, hour, climate }: Sky, snowScenery = false): Environment {
  const { always, day, night } = WEATHER_PRESETS[weather];
  const { from, until } = DAYLIGHT_HOURS;
  const daylight = easeInOut(
    inverseLerp(hour, from - 1.4, from + 0.8) * inverseLerp(hour, until + 0.8, until - 1.6),
  );
  const twilight = inverseLerp(Math.min(Math.abs(hour - from - 0.2), Math.abs(hour - until + 0.8)), 2, 0.3);
  const env = blendEnvironment({ ...NIGHT, ...always, ...night }, { ...DAY, ...always, ...day }, daylight);
  blendEnvironment(env, TWILIGHT, twilight * (0.85 - 0.65 * env.overcast));
  if (climate !== "polar") env.aurora = 0;
  if (snowScenery)
    blendEnvironment(Object.assign(env, { gradeShare: 0.6 * daylight }), { grade: [1.3, 1.36, 1.42] }, 0.65);
  return env;
}
