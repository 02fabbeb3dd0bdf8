export type QualityLevel = "low" | "medium" | "high";

/** Only sizes and counts: a change of quality must never compile a shader. */
export interface QualityPreset {
  maxPixelRatio: number;
  /** The largest fraction of the device's pixel ratio, so that low quality also helps a low-density screen. */
  resolution: number;
  shadowMapSize: number;
  /** Creatures always cast shadows. */
  sceneryShadows: boolean;
  /** The share of particles and snowflakes that is kept. */
  particles: number;
  /** How many mist sprites are drawn. They are large and transparent, so they cost the most for what they add. */
  mist: number;
}

export const QUALITY_PRESETS: Readonly<Record<QualityLevel, QualityPreset>> = {
  low: {
    maxPixelRatio: 1,
    resolution: 0.75,
    shadowMapSize: 512,
    sceneryShadows: false,
    particles: 0.35,
    mist: 0,
  },
  medium: {
    maxPixelRatio: 1.5,
    resolution: 1,
    shadowMapSize: 1024,
    sceneryShadows: true,
    particles: 0.65,
    mist: 7,
  },
  high: {
    maxPixelRatio: 2,
    resolution: 1,
    shadowMapSize: 2048,
    sceneryShadows: true,
    particles: 1,
    mist: 14,
  },
};

/** A steady 30 frames a second does not select low: a phone saving its battery gives that at any quality. */
const LONG_FRAME_SECONDS: Record<QualityLevel, number> = { high: 1 / 45, medium: 1 / 27, low: Infinity };
/** One stall (a hidden tab, a collection) counts for no more than this. */
const MAX_COUNTED_SECONDS = 0.25;
const STEP_DOWN_AFTER_SECONDS = 1.5;

/** Picks the level for "auto". It only steps down, or a hot phone would alternate between levels. */
export class AutoQuality {
  level: QualityLevel = "high";
  private slowSeconds = 0;

  observe(deltaSeconds: number): void {
    const counted = Math.min(deltaSeconds, MAX_COUNTED_SECONDS);
    this.slowSeconds = Math.max(
      0,
      this.slowSeconds + (deltaSeconds > LONG_FRAME_SECONDS[this.level] ? counted : -counted),
    );
    if (this.slowSeconds < STEP_DOWN_AFTER_SECONDS) return;
    this.level = this.level === "high" ? "medium" : "low";
    this.slowSeconds = 0;
  }
}
