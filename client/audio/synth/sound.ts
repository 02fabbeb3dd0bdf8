/** A frequency in hertz: constant, or gliding through several values spread evenly over the layer's duration. */
export type FrequencyCurve = number | readonly number[];

/** One source, shaped in this order: flutter, envelope, drive, filters, gain. Times are in seconds. */
export interface SoundLayer {
  wave: "sine" | "triangle" | "sawtooth" | "square" | "noise";
  pitch?: FrequencyCurve;
  /** A regular variation of the pitch. */
  vibrato?: { rate: number; cents: number };
  /** A random variation of the pitch, in cents, for a rough voice. */
  rasp?: number;
  /** Tremolo, in hertz. */
  flutter?: FrequencyCurve;
  at?: number;
  attack?: number;
  hold?: number;
  decay: number;
  /** Distortion. Its harmonics let a deep sound carry on a phone, whose speaker stops near 300 Hz. */
  drive?: number;
  lowpass?: FrequencyCurve;
  /** Parallel band-pass filters with quality `q`. Two or three make a vowel. */
  bands?: readonly FrequencyCurve[];
  q?: number;
  gain?: number;
}

/** A recipe, as plain data. The layers' gains only balance them: `peak` sets how loud the whole is. */
export interface SoundRecipe {
  peak: number;
  /** Soft clipping, from 1 (slight) up: louder for the same peak. */
  crush?: number;
  layers: readonly SoundLayer[];
}

/** A shorter attack would click. */
export const MIN_ATTACK_SECONDS = 0.002;

export const layerDuration = ({ attack = MIN_ATTACK_SECONDS, hold = 0, decay }: SoundLayer): number =>
  attack + hold + decay;

export const soundDuration = ({ layers }: SoundRecipe): number =>
  Math.max(...layers.map((layer) => (layer.at ?? 0) + layerDuration(layer)));
