import type { Vector3 } from "three";
import type { Sky } from "../../../shared/weather/climate.ts";
import { SHADER_CLOCK_PERIOD, type Environment } from "../primitives/environment.ts";
import { dampFactor, inverseLerp, lerp } from "../primitives/maths.ts";
import { hexToRgb, lerpColour, WHITE } from "../primitives/palette.ts";
import type { SceneSettings } from "../settings.ts";
import type { RenderStage } from "../stage/stage.ts";
import { blendEnvironment, environmentForSky } from "./environment-presets.ts";
import { PuddleBatch } from "./puddles.ts";
import { SkyBackdrop } from "./sky-backdrop.ts";
import { SunGlareOverlay } from "./sun-glare.ts";
import { WeatherParticles } from "./weather-particles.ts";

const SNOWFLAKE = { count: 900, size: 0.04, wander: 0.35, ceiling: 12, blur: 0.018, solidity: 0.8 };
const RAINDROP = { count: 1200, size: 0.02, wander: 0, ceiling: 9, blur: 0.036, solidity: 0.45 };
const MOTE = { count: 120, size: 0.055, wander: 0.9, ceiling: 4.5, blur: 0, solidity: 0.2 };
const [SNOW_WHITE, RAIN_BLUE, LIGHTNING] = [hexToRgb("#e0f0ff"), hexToRgb("#8fb0d6"), hexToRgb("#dcd8ff")];

/** How fast the air and the ground follow a change of weather. */
const RATES = { env: 0.9, ground: 0.3 };
const SECONDS_BETWEEN_FORKS = 5.3;
/** With reduced motion, the wind and whatever drifts keep this share of their speed. */
const REDUCED_MOTION_SPEED = 0.3;

export interface WeatherArea {
  /** What the camera looks at. It is read on every frame: the weather falls around it. */
  focus: Vector3;
  /** The ground is flat within this many metres of the middle, which is where puddles lie. */
  level: number;
  /** For a world wider than an arena: the fog's centre and the shadows follow `focus`. */
  roaming?: boolean;
}

export interface WeatherDrawOptions {
  sky: Sky;
  /** The world's time: 0 while paused. */
  deltaSeconds: number;
  /** This frame does not follow from the last, so nothing eases into it. */
  jumped?: boolean;
  settings: Pick<SceneSettings, "reducedMotion" | "reducedFlashes">;
  /** The scenery is already painted as snow by moonlight. */
  snowScenery?: boolean;
  /** The scene's own values, which are eased into like the rest. */
  overrides?: Partial<Environment>;
  /** Brings the horizon down to the ground's edge, this many metres from the middle. */
  horizonRadius?: number;
}

/** Draws the time of day and the weather. Create it before the stage warms up: after that, only uniforms change. */
export class WeatherRenderer {
  private readonly backdrop = new SkyBackdrop();
  private readonly snow: WeatherParticles;
  private readonly rain: WeatherParticles;
  private readonly motes: WeatherParticles;
  private readonly puddles: PuddleBatch;
  private readonly glare: SunGlareOverlay;
  private started = false;
  private clock = 0;
  private sinceLightning = Infinity;

  constructor(
    private readonly stage: RenderStage,
    private readonly place: WeatherArea,
  ) {
    this.snow = stage.mount(new WeatherParticles(place.focus, SNOWFLAKE));
    this.rain = stage.mount(new WeatherParticles(place.focus, RAINDROP));
    this.motes = stage.mount(new WeatherParticles(place.focus, MOTE));
    this.puddles = stage.mount(new PuddleBatch(place.focus, place.level));
    this.glare = stage.mount(new SunGlareOverlay());
    stage.scene.add(this.backdrop.mesh);
  }

  /** A bolt has landed nearby, and lights everything up. */
  strike(): void {
    // However many bolts fall, the sky flashes at most twice a second.
    if (this.sinceLightning > 0.5) this.sinceLightning = 0;
  }

  /** Call it on every frame, after `stage.beginFrame` and once the camera has moved. */
  draw(options: WeatherDrawOptions): void {
    const { env, camera, quality } = this.stage;
    const { settings, deltaSeconds, horizonRadius } = options;
    const pace = settings.reducedMotion ? REDUCED_MOTION_SPEED : 1;
    this.follow(options);
    this.clock += deltaSeconds * pace;
    this.stage.clock = this.clock % SHADER_CLOCK_PERIOD;
    env.shimmer = settings.reducedMotion ? 0 : env.heat;
    if (this.place.roaming) env.fogCentre = [this.place.focus.x, 0, this.place.focus.z];
    this.updateLightning(options);
    this.drawPrecipitation(env.wind * pace, deltaSeconds, settings.reducedMotion);
    this.puddles.draw(env, quality.particles);
    this.glare.draw(env);
    this.backdrop.update(camera, horizonRadius);
  }

  private follow({ sky, snowScenery, overrides, jumped, deltaSeconds }: WeatherDrawOptions): void {
    const { cover, wet, ...above } = { ...environmentForSky(sky, snowScenery), ...overrides };
    const share = (rate: number) => (jumped || !this.started ? 1 : dampFactor(rate, deltaSeconds));
    blendEnvironment(this.stage.env, above, share(RATES.env));
    blendEnvironment(this.stage.env, { cover, wet }, share(RATES.ground));
    this.started = true;
  }

  /** Distant lightning comes at uneven times, and flashes twice. */
  private updateLightning({ settings, deltaSeconds, jumped }: WeatherDrawOptions): void {
    const { env } = this.stage;
    const turns = this.clock / SECONDS_BETWEEN_FORKS;
    env.forkSeed = Math.floor(turns) % 97;
    const age = (turns % 1) * SECONDS_BETWEEN_FORKS - 1 - 3 * ((env.forkSeed * 0.618) % 1);
    const pulse = (since: number, seconds: number) => (since < 0 ? 0 : inverseLerp(since, seconds, 0));
    const thunder = inverseLerp(env.thunder, 0.5, 1);
    const distant = thunder * Math.max(0.6 * pulse(age, 0.15), pulse(age - 0.18, 0.45) ** 2);
    if (jumped) this.sinceLightning = Infinity;
    const flash = Math.max(0.7 * distant, pulse(this.sinceLightning, 0.4) ** 2) * lerp(1, 0.5, env.day);
    this.sinceLightning += deltaSeconds;
    env.flash = settings.reducedFlashes ? 0 : flash;
    env.fork = thunder * pulse(age, 0.8) * (settings.reducedFlashes ? 0.25 : 1);
  }

  private drawPrecipitation(wind: number, deltaSeconds: number, gently: boolean): void {
    const { env, quality } = this.stage;
    const gust = 1 + 0.35 * Math.sin(this.clock * 0.5);
    const snowing = env.snow * quality.particles * lerp(0.55, 1, Math.max(wind, env.day));
    const drift = [lerp(1, 13, wind) * gust, -lerp(1.3, 3.5, wind), lerp(0.2, 2, wind)] as const;
    this.snow.draw(snowing, drift, lerpColour(SNOW_WHITE, WHITE, env.day), deltaSeconds);
    const drops = lerpColour(RAIN_BLUE, LIGHTNING, Math.max(env.flash, 0.5 * env.day));
    const raining = env.rain * lerp(0.4, 1, quality.particles);
    this.rain.draw(
      raining,
      [13 * wind * gust, -17, 2 * wind],
      drops,
      deltaSeconds * (gently ? REDUCED_MOTION_SPEED : 1),
    );
    this.motes.draw(
      env.motes * quality.particles,
      [0.25, 0.2 + 0.7 * env.shimmer, 0],
      env.glow,
      deltaSeconds,
    );
  }
}
