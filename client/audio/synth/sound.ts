/** A frequency in hertz: steady, or gliding through several values spread evenly over a layer's life. */
export type FrequencyCurve = number | readonly number[];

/** One source, shaped in this order: flutter, envelope, drive, filters, gain. Times are in seconds. */
export interface SoundLayer {
  wave: "sine" | "triangle" | "sawtooth" | "square" | "noise";
  pitch?: FrequencyCurve;
  /** A regular waver of the pitch. */
  vibrato?: { rate: number; cents: number };
  /** A random waver of the pitch, in cents: it turns a buzz into a throat. */
  rasp?: number;
  /** Beats the loudness this many times a second: a growl, a rattle or a throb. */
  flutter?: FrequencyCurve;
  at?: number;
  attack?: number;
  hold?: number;
  decay: number;
  /** Distortion. Its harmonics let a deep sound carry on a phone, whose speaker stops near 300 Hz. */
  drive?: number;
  lowpass?: FrequencyCurve;
  /** Resonances side by side, as narrow as `q` is high. Two or three make a vowel. */
  bands?: readonly FrequencyCurve[];
  q?: number;
  gain?: number;
}

/** A recipe, as plain data. The layers' gains only balance them: `peak` sets how loud the whole is. */
export interface SoundRecipe {
  peak: number;
  /** Flattens the peaks of the whole, from 1 (slightly) up: more weight for the same headroom. */
  crush?: number;
  layers: readonly SoundLayer[];
}

/** Any quicker and a sound would start with a tick. */
export const MIN_ATTACK_SECONDS = 0.002;

export const layerDuration = ({ attack = MIN_ATTACK_SECONDS, hold = 0, decay }: SoundLayer): number =>
  attack + hold + decay;

export const soundDuration = ({ layers }: SoundRecipe): number =>
  Math.max(...layers.map((layer) => (layer.at ?? 0) + layerDuration(layer)));
