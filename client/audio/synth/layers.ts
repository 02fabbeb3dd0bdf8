import type { FrequencyCurve, SoundLayer } from "./sound.ts";

// The parts that recipes are made of. Each returns layers, to be spread into a sound.

/** Starts layers later, and scales them. */
export const delayLayers = (seconds: number, layers: readonly SoundLayer[], gain = 1): SoundLayer[] =>
  layers.map((layer) => ({ ...layer, at: (layer.at ?? 0) + seconds, gain: (layer.gain ?? 1) * gain }));

export const repeatLayers = (times: readonly number[], layers: readonly SoundLayer[]): SoundLayer[] =>
  times.flatMap((at) => delayLayers(at, layers));

/** A drum's pitch drops quickly at first. A slower drop would sound like a toy gun. */
const DRUM_SKIN = [1.7, 1.1, 1, 0.95, 0.92, 0.9, 0.88, 0.86, 0.85];

/** A blow on something heavy: a falling tone, distorted, and a knock that a small speaker can play. */
export const thudLayers = (pitch: number, decay: number): SoundLayer[] => [
  { wave: "sine", pitch: DRUM_SKIN.map((ratio) => pitch * ratio), decay, drive: 3, gain: 0.5 },
  { wave: "triangle", pitch: [pitch * 6, pitch * 4.5], decay: decay * 0.4, rasp: 300, gain: 0.6 },
  { wave: "noise", bands: [[800, 380, 300]], q: 1.4, lowpass: 2200, decay: decay * 0.7, gain: 4.5 },
];

/** A sharp burst of noise: the edge of an impact. */
export const crackLayers = (band: FrequencyCurve, decay: number, gain = 1): SoundLayer[] => [
  { wave: "noise", bands: [band], q: 0.8, drive: 3, decay, gain },
];

/** Air, rushing past. */
export const whooshLayers = (band: FrequencyCurve, attack: number, decay: number, gain = 3): SoundLayer[] => [
  { wave: "noise", bands: [band], q: 2.5, lowpass: 5000, attack, decay, gain },
];

/** Sine partials at these ratios to `pitch`. As in a real body, the higher ones are weaker and die sooner. */
export const sinePartials =
  (...ratios: number[]) =>
  (pitch: number, decay: number, gain = 1): SoundLayer[] =>
    ratios.map((ratio, index) => ({
      wave: "sine",
      pitch: pitch * ratio,
      decay: decay / (1 + index * 0.35),
      gain: gain / (1 + index * 0.6),
    }));

/** Clashing partials, with no note to them: a blade, a latch, breaking ice. */
export const metalLayers = sinePartials(1, 1.47, 2.09, 2.56, 3.39, 4.21);
/** A clear note. The second partial beats against the first, and shimmers. */
export const bellLayers = sinePartials(1, 1.003, 2, 3.01);

export const arpeggioLayers = (pitches: readonly number[], every: number, decay: number): SoundLayer[] =>
  pitches.flatMap((pitch, index) => delayLayers(index * every, bellLayers(pitch, decay)));

export const bubbleLayers = (pitches: readonly number[], every: number, decay = 0.09): SoundLayer[] =>
  pitches.map((pitch, index) => ({ wave: "sine", pitch: [pitch, pitch * 1.9], at: index * every, decay }));

export const explosionLayers = (pitch: number, decay: number): SoundLayer[] => [
  ...thudLayers(pitch, decay),
  ...crackLayers([2400, 700], 0.18),
  {
    wave: "noise",
    bands: [[1100, 420, 260]],
    drive: 5,
    lowpass: [5000, 900],
    flutter: [31, 11],
    hold: 0.05,
    decay,
    gain: 2,
  },
];

export type Envelope = Pick<SoundLayer, "attack" | "hold" | "decay">;

/**
 * A beast's voice: two rough, distorted vocal cords and their breath, through a mouth whose first resonance
 * follows `mouth`, over the rumble of the chest.
 */
export function growlLayers(
  pitch: readonly number[],
  mouth: readonly number[],
  envelope: Envelope,
): SoundLayer[] {
  const bands = [1, 1.9].map((ratio) => mouth.map((hertz) => hertz * ratio));
  const cord = { wave: "sawtooth", pitch, rasp: 380, ...envelope } as const;
  const vowel = { bands, q: 4.5, lowpass: 2400 };
  return [
    { ...cord, ...vowel, flutter: [34, 27, 19], drive: 5, gain: 2 },
    { ...cord, ...vowel, pitch: pitch.map((hertz) => hertz * 1.49), drive: 3 },
    { ...cord, drive: 2, lowpass: 240, gain: 0.3 },
    {
      wave: "noise",
      ...envelope,
      bands: [...bands, 2400],
      q: 4,
      lowpass: 2800,
      flutter: [41, 23],
      gain: 1.2,
    },
  ];
}
