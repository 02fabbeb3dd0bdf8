import {
  arpeggioLayers,
  delayLayers,
  explosionLayers,
  growlLayers,
  metalLayers,
  thudLayers,
  whooshLayers,
} from "../synth/layers.ts";
import type { SoundRecipe } from "../synth/sound.ts";

const laugh = growlLayers([92, 70], [620, 450], { attack: 0.04, hold: 0.1, decay: 0.3 });

export const YETI_SOUNDS = {
  snore: {
    peak: 0.4,
    layers: [
      {
        wave: "sawtooth",
        pitch: [26, 36, 30],
        rasp: 150,
        bands: [[340, 520, 440], 950],
        q: 4,
        attack: 0.7,
        hold: 0.4,
        decay: 0.5,
      },
      ...delayLayers(1.6, whooshLayers([900, 400], 0.3, 1.2, 0.8)),
    ],
  },
  roar: {
    peak: 0.65,
    crush: 2.5,
    layers: growlLayers([52, 88, 84, 70, 50, 40], [340, 720, 760, 620, 400, 320], {
      attack: 0.55,
      hold: 1.05,
      decay: 1.1,
    }),
  },
  // A long howl, and its fists on the ice as the pack answers.
  call: {
    peak: 0.58,
    crush: 2.2,
    layers: [
      ...growlLayers([80, 150, 165, 160, 120], [380, 520, 560, 480], { attack: 0.3, hold: 0.7, decay: 0.5 }),
      ...delayLayers(1.2, explosionLayers(50, 0.8), 0.7),
    ],
  },
  attack: {
    peak: 0.48,
    crush: 2.2,
    layers: growlLayers([56, 80, 62, 46], [380, 660, 480, 340], { attack: 0.1, hold: 0.4, decay: 0.6 }),
  },
  pain: {
    peak: 0.42,
    crush: 2.2,
    layers: growlLayers([112, 90, 62, 50], [760, 600, 400, 340], { attack: 0.04, hold: 0.25, decay: 0.55 }),
  },
  gloat: {
    peak: 0.48,
    crush: 2.2,
    layers: [0, 0.32, 0.64, 1].flatMap((at) => delayLayers(at, laugh, 1 - at / 3)),
  },
  death: {
    peak: 0.65,
    crush: 2.5,
    layers: [
      ...growlLayers([98, 104, 72, 48, 30], [700, 780, 520, 360, 280], {
        attack: 0.08,
        hold: 1.1,
        decay: 1.3,
      }),
      ...delayLayers(1.1, explosionLayers(45, 1.2), 0.7),
      ...delayLayers(0.8, whooshLayers([1500, 6000], 0.7, 1.1, 0.8)),
    ],
  },
  footstep: {
    peak: 0.32,
    crush: 2,
    layers: [
      ...thudLayers(52, 0.4),
      // Snow, crunching.
      { wave: "noise", bands: [[1900, 1100]], flutter: 55, attack: 0.03, decay: 0.22, gain: 0.7 },
    ],
  },
  chestDrop: {
    peak: 0.65,
    layers: [
      ...thudLayers(90, 0.4),
      ...metalLayers(560, 0.3, 0.4),
      ...delayLayers(0.1, arpeggioLayers([2349, 3520, 2960], 0.07, 0.9), 0.2),
    ],
  },
} satisfies Record<string, SoundRecipe>;
