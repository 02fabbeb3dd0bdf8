// Fire, water, stone and steam, for the recipes in the extra sounds.

import { bubbleLayers, crackLayers, delayLayers, metalLayers, thudLayers, type Envelope } from "./layers.ts";
import type { FrequencyCurve, SoundLayer } from "./sound.ts";

/** Unevenly spaced shares of a duration, for things that fall or crackle at random. */
const SCATTER = [0, 0.13, 0.31, 0.4, 0.62, 0.79, 1];

/** Copies of a sound over `seconds`, each fainter, and up to half as high again. */
const scatter = (seconds: number, layers: (ratio: number) => SoundLayer[]): SoundLayer[] =>
  SCATTER.flatMap((share, index) =>
    delayLayers(share * seconds, layers(1 + ((index * 3) % 5) / 8), 1 - 0.7 * share),
  );

export const rubbleLayers = (seconds: number): SoundLayer[] =>
  scatter(seconds, (ratio) => thudLayers(120 * ratio, 0.11));

export const crackleLayers = (seconds: number): SoundLayer[] =>
  scatter(seconds, (ratio) => crackLayers(2400 * ratio, 0.025));

export const dropLayers = (seconds: number): SoundLayer[] =>
  scatter(seconds, (ratio) => bubbleLayers([900 * ratio], 0, 0.06));

export const chainLayers = (seconds: number): SoundLayer[] =>
  scatter(seconds, (ratio) => metalLayers(1350 * ratio, 0.12).slice(0, 3));

export const flameLayers = (band: FrequencyCurve, envelope: Envelope): SoundLayer[] => [
  { wave: "noise", bands: [band], q: 1.2, flutter: [27, 13], drive: 6, lowpass: 2600, gain: 2, ...envelope },
  { wave: "noise", flutter: [11, 19], drive: 6, lowpass: 220, gain: 1.6, ...envelope },
];

export const steamLayers = (band: FrequencyCurve, envelope: Envelope): SoundLayer[] => [
  { wave: "noise", bands: [band], q: 2.2, ...envelope },
];

/** Moving water: its body, and the foam above it. */
export const surfLayers = (band: readonly number[], envelope: Envelope): SoundLayer[] => [
  { wave: "noise", bands: [band], q: 1.3, lowpass: 3000, gain: 3, ...envelope },
  {
    wave: "noise",
    bands: [band.map((hertz) => 2200 + 2 * hertz)],
    q: 1.5,
    flutter: [37, 17],
    gain: 0.8,
    ...envelope,
  },
];

/** Something heavy meets water, which then rains down. */
export const splashLayers = (pitch: number, decay: number): SoundLayer[] => [
  ...thudLayers(pitch, decay / 3),
  ...delayLayers(0.02, bubbleLayers([pitch * 4], 0, 0.2), 0.7),
  ...surfLayers([700, 1500, 900], { attack: 0.04, hold: decay / 8, decay }),
  ...delayLayers(decay / 3, dropLayers(decay / 1.6), 0.3),
];

/** Rock that drags over rock. */
export const grindLayers = (
  pitch: FrequencyCurve,
  band: readonly number[],
  envelope: Envelope,
): SoundLayer[] => [
  {
    wave: "sawtooth",
    pitch,
    rasp: 1000,
    bands: [band, band.map((hertz) => hertz * 2.3)],
    q: 6,
    gain: 7,
    ...envelope,
  },
  { wave: "noise", flutter: [14, 8], drive: 5, lowpass: 200, gain: 1.4, ...envelope },
];
