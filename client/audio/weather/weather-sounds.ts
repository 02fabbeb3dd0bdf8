import { crackLayers, delayLayers, explosionLayers } from "../synth/layers.ts";
import type { SoundLayer, SoundRecipe } from "../synth/sound.ts";
import type { NoiseBand } from "./gusting-noise.ts";

/** A steady gale: one broad band and three narrow ones. */
export const WIND_BANDS: readonly NoiseBand[] = [
  { hertz: 380, q: 0.9, gain: 0.045, pan: 0, periods: [13.1, 4.7] },
  { hertz: 440, q: 24, gain: 0.42, pan: -0.6, periods: [9.7, 3.7] },
  { hertz: 680, q: 30, gain: 0.31, pan: 0.6, periods: [11.3, 4.3] },
  { hertz: 1150, q: 20, gain: 0.09, pan: -0.2, periods: [17.9, 2.9] },
];

/** Thunder rolling from cloud to cloud: swells that each start later, and lower, than the last. */
const roll = (attack: number): SoundLayer[] =>
  [0, 0.45, 1.05].map((at, index) => ({
    wave: "noise",
    bands: [[620 - 90 * index, 300, 160]],
    lowpass: [1500, 450],
    flutter: [17 - 3 * index, 5],
    drive: 4,
    at,
    attack,
    decay: 1.7,
    gain: 3 - 0.7 * index,
  }));

export const THUNDERCLAP_SOUND: SoundRecipe = {
  peak: 0.7,
  crush: 2,
  layers: [
    ...crackLayers([6000, 1800], 0.22, 1.5),
    ...explosionLayers(52, 0.6),
    ...delayLayers(0.15, roll(0.12)),
  ],
};

const chirp = (at: number, pitch: number[], decay: number): SoundLayer => ({
  wave: "sine",
  pitch,
  at,
  attack: 0.015,
  decay,
});

/** Occasional sounds, played from a random direction. */
export const AMBIENT_SOUNDS = {
  thunder: { peak: 0.34, crush: 1.5, layers: roll(0.4) },
  drips: { peak: 0.2, layers: [chirp(0, [900, 1700], 0.07), chirp(0.19, [1200, 2100], 0.05)] },
  warbler: {
    peak: 0.14,
    layers: [0, 0.14, 0.28, 0.46].map((at, index) => chirp(at, [2900, 4100 - 250 * index, 3000], 0.12)),
  },
  finch: { peak: 0.14, layers: [chirp(0, [2500, 3500], 0.2), chirp(0.28, [3300, 2700, 2300], 0.34)] },
  cicada: {
    peak: 0.2,
    layers: [
      {
        wave: "noise",
        bands: [[4300, 5200, 4600]],
        q: 7,
        flutter: [38, 54, 34],
        attack: 0.9,
        hold: 1,
        decay: 1,
      },
    ],
  },
  cricket: {
    peak: 0.1,
    layers: [0, 0.3, 0.6].map((at) => ({
      wave: "sine",
      pitch: 4100,
      flutter: 32,
      at,
      attack: 0.02,
      hold: 0.09,
      decay: 0.05,
    })),
  },
  owl: {
    peak: 0.16,
    layers: [0, 0.62, 0.84].map((at) => ({
      wave: "sine",
      pitch: [400, 425, 370],
      at,
      attack: 0.07,
      hold: 0.06,
      decay: 0.3,
    })),
  },
} satisfies Record<string, SoundRecipe>;

/** The air crackles where lightning is about to fall. */
export const LIGHTNING_WARNING_LAYERS: Omit<SoundLayer, "decay">[] = [
  { wave: "sawtooth", pitch: [100, 150], rasp: 500, flutter: [19, 47], bands: [[1400, 3600]], q: 2 },
  { wave: "noise", flutter: [19, 47], bands: [[900, 2800]], q: 3, gain: 2.5 },
];
