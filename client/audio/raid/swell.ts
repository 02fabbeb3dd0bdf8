import { clamp } from "../../../shared/math/units.ts";
import { bellLayers, repeatLayers } from "../synth/layers.ts";
import type { SoundLayer, SoundRecipe } from "../synth/sound.ts";

/** In seconds. A warning plays the nearest a little faster or slower, so no encounter needs more samples than these. */
const SWELL_LENGTHS = [0.9, 1.25, 1.7, 2.25, 3] as const;
/** Enough to meet half way between two lengths. */
const MOST_STRETCH = 1.18;
export const SWELL_DECAY = 0.08;

export type SwellLayers = readonly Omit<SoundLayer, "decay">[];
/** One recipe for each of `SWELL_LENGTHS`. */
export type Swells = readonly SoundRecipe[];

export const swellsOf = (
  peak: number,
  layers: SwellLayers,
  accents?: (seconds: number) => SoundLayer[],
): Swells =>
  SWELL_LENGTHS.map((attack) => ({
    peak,
    crush: 1.5,
    layers: [
      ...layers.map((layer) => ({ ...layer, attack, decay: SWELL_DECAY })),
      ...(accents?.(attack) ?? []),
    ],
  }));

export interface SwellFit {
  /** A place in `SWELL_LENGTHS`, and the speed to play that sample at. */
  index: number;
  rate: number;
  /** How long it then swells: as long as was asked, unless that is very short or very long. */
  seconds: number;
}

/** A `pitch` above 1 takes a longer sample, and plays it faster. */
export function fitSwell(seconds: number, pitch: number): SwellFit {
  const found = SWELL_LENGTHS.findIndex((length) => seconds * pitch <= length * MOST_STRETCH);
  const index = found < 0 ? SWELL_LENGTHS.length - 1 : found;
  const length = SWELL_LENGTHS[index] ?? 0;
  const rate = clamp(length / seconds, pitch / MOST_STRETCH, pitch * MOST_STRETCH);
  return { index, rate, seconds: length / rate };
}

/** A slow swell is hard to time, so a bell counts down the end of a warning longer than `after`. */
export const COUNTDOWN = {
  after: 3,
  seconds: 2.2,
  sound: { peak: 0.3, layers: repeatLayers([0, 0.65, 1.15, 1.55, 1.8, 2], bellLayers(988, 0.28)) },
} as const;
