export type QualityLevel = "low" | "medium" | "high";

/** Only sizes and counts: a change of quality must never compile a shader. */
export interface QualityPreset {
  maxPixelRatio: number;
  /** The greatest share of the screen's own pixel ratio, so that a coarse screen has something to give up too. */
  resolution: number;
  shadowMapSize: number;
  /** Creatures always cast shadows. */
  sceneryShadows: boolean;
  /** The share of particles and snowflakes that is kept. */
  particles: number;
  /** How many banks of mist drift by. They are large and see-through, so they cost the most for what they add. */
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

/** Low is not for a steady 30 frames a second, which is what a phone saving its battery gives at any quality. */
const LONG_FRAME_SECONDS: Record<QualityLevel, number> = { high: 1 / 45, medium: 1 / 27, low: Infinity };
/** One stall (a hidden tab, a collection) counts for no more than this. */
const MAX_COUNTED_SECONDS = 0.25;
const STEP_DOWN_AFTER_SECONDS = 1.5;

/** Picks the level for "auto". It only ever steps down: a phone that has grown hot would see-saw. */
export class AutoQuality {
  level: QualityLevel = "high";
  private strain = 0;

  observe(deltaSeconds: number): void {
    const counted = Math.min(deltaSeconds, MAX_COUNTED_SECONDS);
    this.strain = Math.max(
      0,
      this.strain + (deltaSeconds > LONG_FRAME_SECONDS[this.level] ? counted : -counted),
    );
    if (this.strain < STEP_DOWN_AFTER_SECONDS) return;
    this.level = this.level === "high" ? "medium" : "low";
    this.strain = 0;
  }
}
