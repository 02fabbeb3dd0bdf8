import {
  arpeggioLayers,
  bellLayers,
  delayLayers,
  metalLayers,
  thudLayers,
  whooshLayers,
} from "../synth/layers.ts";
import type { SoundLayer, SoundRecipe } from "../synth/sound.ts";

const grunt = (pitch: number[], hold: number): SoundLayer[] => [
  {
    wave: "sawtooth",
    pitch,
    rasp: 120,
    bands: [[640, 480], 1150],
    q: 5,
    attack: 0.02,
    hold,
    decay: 0.2,
    gain: 3,
  },
];

/** Chimes use D, E and A, which suit both keys of the music. */
export const HERO_SOUNDS = {
  dodge: {
    peak: 0.3,
    layers: [...whooshLayers([2500, 5000], 0.04, 0.2, 2), ...arpeggioLayers([1319, 1760], 0.05, 0.3)],
  },
  hurt: {
    peak: 0.65,
    crush: 2,
    layers: [
      ...thudLayers(100, 0.25),
      ...metalLayers(470, 0.16, 0.4),
      ...delayLayers(0.03, grunt([190, 160, 115], 0.1)),
    ],
  },
  down: {
    peak: 0.65,
    crush: 1.5,
    layers: [
      ...grunt([180, 150, 80], 0.35),
      ...delayLayers(0.4, [...thudLayers(65, 0.5), ...metalLayers(620, 0.3, 0.3)]),
      ...delayLayers(0.4, [...bellLayers(294, 2, 0.35), ...bellLayers(415, 2, 0.25)]),
    ],
  },
  heal: { peak: 0.22, layers: arpeggioLayers([587, 880, 1175], 0.09, 0.8) },
  revived: {
    peak: 0.36,
    layers: [
      ...whooshLayers([500, 4000], 0.4, 0.6, 2),
      ...arpeggioLayers([440, 587, 880, 1175, 1760], 0.08, 1.2),
    ],
  },
  joined: { peak: 0.2, layers: arpeggioLayers([440, 659], 0.13, 0.8) },
  chest: {
    peak: 0.55,
    layers: [
      ...metalLayers(700, 0.1),
      ...delayLayers(0.08, arpeggioLayers([1760, 2349, 2960, 3520, 4699], 0.075, 1.6)),
    ],
  },
} satisfies Record<string, SoundRecipe>;
