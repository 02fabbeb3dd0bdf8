import { TAU, type Vec3Tuple } from "./maths.ts";
import { FOG_BLUE, hexToRgb, NIGHT_BLUE, WHITE } from "./palette.ts";

/** A winter night, in which every stage starts. Amounts run from 0 to 1. */
export const DEFAULT_ENVIRONMENT = {
  /** The two lights, and where the one that casts shadows comes from. */
  ambient: hexToRgb("#5b70a0"),
  light: hexToRgb("#9fa29e"),
  lightFrom: [-22, 30, 12] as Vec3Tuple,
  day: 0,

  fog: FOG_BLUE,
  density: 0.06,
  /** The fog thickens away from here. */
  fogCentre: [0, 0, 0] as Vec3Tuple,
  /** The screen's corners fade to `vignetteRgb`, by `vignette`. */
  vignetteRgb: NIGHT_BLUE,
  vignette: 0.68,
  /** Colour grading: the scenery keeps its brightness but takes on this hue, by `gradeShare`. */
  grade: WHITE,
  gradeShare: 0,

  zenith: NIGHT_BLUE,
  horizon: hexToRgb("#213d73"),
  mountains: hexToRgb("#263d6b"),
  aurora: 1,
  overcast: 0,
  cloudShadows: 0,

  /** The colour of the rays, of the heat's glare and of the motes in the air. */
  glow: WHITE,
  rays: 0,
  heat: 0,
  motes: 0,
  snow: 0,
  rain: 0,
  wind: 0.1,
  thunder: 0,
  /** Snow on the ground, and puddles. */
  cover: 0,
  wet: 0,

  shimmer: 0,
  /** Lightning: how much it lights the scene, how clearly its fork shows, and which fork it is. */
  flash: 0,
  fork: 0,
  forkSeed: 0,
};

/** The light and the weather at one instant. Every shader reads it as a uniform, so a change recompiles nothing. */
export type Environment = typeof DEFAULT_ENVIRONMENT;

/**
 * The shaders' clock wraps after this many seconds, or a float would lose precision. Nothing jumps then, provided
 * that every wave's speed is a multiple of 0.01 and everything else repeats over a `lap`.
 */
export const SHADER_CLOCK_PERIOD = 100 * TAU;

// The clock stands outside the struct, whose members some Adreno GPUs hold in 16 bits.
export const ENVIRONMENT_GLSL = /* glsl */ `
  struct Env { ${Object.entries(DEFAULT_ENVIRONMENT)
    .map(([name, value]) => `${typeof value === "number" ? "float" : "vec3"} ${name};`)
    .join(" ")} };
  uniform Env env;
  uniform highp float clock;
  float lap() { return clock / ${SHADER_CLOCK_PERIOD}; }
  float luck(float seed) { return fract(sin(seed * 91.7) * 4375.85); }
  float swell(vec2 at) { return (sin(at.x + 1.7 * sin(at.y * 0.6)) + sin(at.y * 1.1 + 1.3 * sin(at.x * 0.7 + 2.0))) / 2.0; }
`;
