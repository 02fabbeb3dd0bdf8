import type { BoonEffect } from "../../../shared/content/descent/types.ts";
import {
  arpeggioLayers,
  bellLayers,
  crackLayers,
  delayLayers,
  explosionLayers,
  metalLayers,
  whooshLayers,
} from "../synth/layers.ts";
import type { SoundRecipe } from "../synth/sound.ts";

// Some fire every second, so they are short, and quieter than a warning.

const flames: SoundRecipe = {
  peak: 0.2,
  layers: [
    ...whooshLayers([500, 1800, 900], 0.05, 0.35),
    { wave: "noise", bands: [3600], flutter: 31, hold: 0.15, decay: 0.2, gain: 0.5 },
  ],
};
const mending: SoundRecipe = { peak: 0.14, layers: arpeggioLayers([1047, 1319, 1568], 0.05, 0.3) };
const gust: SoundRecipe = { peak: 0.2, layers: whooshLayers([1800, 5200], 0.04, 0.14) };

export const BOON_SOUNDS: Record<BoonEffect, SoundRecipe> = {
  bolt: {
    peak: 0.24,
    layers: [
      { wave: "triangle", pitch: [2600, 700], decay: 0.16 },
      ...delayLayers(0.1, crackLayers(2400, 0.1)),
    ],
  },
  chain: {
    peak: 0.24,
    crush: 1.6,
    layers: [
      { wave: "sawtooth", pitch: [900, 420], flutter: 58, rasp: 500, hold: 0.08, decay: 0.16 },
      ...crackLayers([6000, 3000], 0.2),
    ],
  },
  blast: { peak: 0.32, crush: 1.5, layers: [...explosionLayers(95, 0.35), ...crackLayers(1500, 0.1)] },
  fire: flames,
  burn: flames,
  gauge: { peak: 0.18, layers: metalLayers(587, 0.4) },
  shield: { peak: 0.24, layers: [...bellLayers(659, 0.6), ...delayLayers(0.07, bellLayers(988, 0.6))] },
  heal: mending,
  revive: mending,
  fury: {
    peak: 0.22,
    layers: [1, 1.5].map((ratio) => ({
      wave: "sawtooth",
      pitch: [196 * ratio, 294 * ratio],
      lowpass: 1900,
      attack: 0.03,
      hold: 0.1,
      decay: 0.2,
    })),
  },
  power: { peak: 0.16, crush: 1.4, layers: metalLayers(392, 0.18) },
  ...{ haste: gust, reach: gust, stride: gust, dashes: gust, recharge: gust },
};
