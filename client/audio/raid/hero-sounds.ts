import {
  arpeggioLayers,
  bellLayers,
  crackLayers,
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

/** Chimes use D, E and A, which suit every key of the music. */
export const HERO_SOUNDS = {
  dodge: {
    peak: 0.3,
    layers: [...whooshLayers([2500, 5000], 0.04, 0.2, 2), ...arpeggioLayers([1319, 1760], 0.05, 0.3)],
  },
  // The ring of a blade drawn fast, and a sparkle above it.
  perfect: {
    peak: 0.52,
    crush: 1.6,
    layers: [
      ...crackLayers([3000, 7000], 0.08, 0.8),
      { wave: "triangle", pitch: [880, 2349], hold: 0.04, decay: 0.04 },
      ...delayLayers(0.06, [...bellLayers(2349, 1.1), ...bellLayers(1175, 0.9, 0.7)]),
      ...delayLayers(0.12, arpeggioLayers([2637, 3520, 4699], 0.055, 0.7), 0.55),
    ],
  },
  // Wind knocked out, and boots that skid.
  pushed: {
    peak: 0.45,
    crush: 1.5,
    layers: [
      ...grunt([210, 150], 0.03),
      { wave: "noise", bands: [[1600, 900, 450]], q: 3, flutter: [45, 20], hold: 0.25, decay: 0.3, gain: 3 },
    ],
  },
  /** A blow that the boss takes nothing from: thin, with no weight behind it. */
  glance: {
    peak: 0.32,
    layers: [
      ...metalLayers(3300, 0.09),
      { wave: "sine", pitch: [2900, 1700], rasp: 50, at: 0.02, decay: 0.25, gain: 0.7 },
    ],
  },
  /** Over a blow that the boss takes more from. */
  weakSpot: { peak: 0.26, layers: [...crackLayers([5000, 2500], 0.12), ...bellLayers(1760, 0.3, 0.8)] },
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
  chestDrop: {
    peak: 0.65,
    layers: [
      ...thudLayers(90, 0.4),
      ...metalLayers(560, 0.3, 0.4),
      ...delayLayers(0.1, arpeggioLayers([2349, 3520, 2960], 0.07, 0.9), 0.2),
    ],
  },
  chest: {
    peak: 0.55,
    layers: [
      ...metalLayers(700, 0.1),
      ...delayLayers(0.08, arpeggioLayers([1760, 2349, 2960, 3520, 4699], 0.075, 1.6)),
    ],
  },
} satisfies Record<string, SoundRecipe>;
