import type { BossCries } from "../raid/cries.ts";
import { scaled } from "../raid/species-voices.ts";
import {
  crackLayers,
  delayLayers,
  explosionLayers,
  metalLayers,
  repeatLayers,
  thudLayers,
  type Envelope,
} from "../synth/layers.ts";
import type { SoundLayer } from "../synth/sound.ts";
import { chainLayers, flameLayers, grindLayers, rubbleLayers, steamLayers } from "../synth/textures.ts";

/** It has no throat: its furnace blows through it like a foghorn, in bare fifths. */
const horn = (pitch: readonly number[], envelope: Envelope): SoundLayer[] =>
  [1, 1.012, 1.5].map((ratio) => ({
    wave: "square",
    pitch: scaled(pitch, ratio),
    rasp: 45,
    drive: 3,
    bands: [[340, 560, 520, 330], 820],
    q: 4,
    lowpass: 1900,
    gain: 1.6,
    ...envelope,
  }));

const clank = (pitch: number, decay: number): SoundLayer[] => [
  ...thudLayers(pitch / 7, decay),
  ...metalLayers(pitch, decay, 0.6),
];

export const GOLEM_CRIES: BossCries = {
  // Bellows, and iron that ticks as it cools.
  sleep: {
    peak: 0.3,
    layers: [
      ...flameLayers([300, 460], { attack: 1, decay: 0.4 }),
      ...delayLayers(1.4, steamLayers([2400, 1400], { attack: 0.1, decay: 1.1 }), 1.2),
      ...repeatLayers([1.3, 2.5, 2.9], metalLayers(1050, 0.1, 0.3)),
    ],
  },
  // Its furnace lights, its joints lock one by one, and it sounds its horn.
  entrance: {
    peak: 0.72,
    crush: 2.5,
    layers: [
      ...flameLayers([300, 900, 500], { attack: 0.12, decay: 0.8 }),
      ...grindLayers([16, 45], [350, 700], { attack: 0.5, hold: 0.3, decay: 0.3 }),
      ...[330, 392, 494].flatMap((pitch, index) => delayLayers(0.2 + 0.22 * index, clank(pitch, 0.3))),
      ...delayLayers(0.85, horn([49, 55, 55, 55, 55, 46], { attack: 0.15, hold: 1.1, decay: 0.9 })),
      ...delayLayers(2.1, steamLayers([4200, 2400], { attack: 0.05, hold: 0.2, decay: 0.9 }), 1.5),
    ],
  },
  roar: {
    peak: 0.66,
    crush: 2.5,
    layers: [
      ...clank(330, 0.5),
      ...delayLayers(0.15, horn([55, 73, 73, 73, 73, 55], { attack: 0.25, hold: 1.2, decay: 0.9 })),
      ...delayLayers(0.3, flameLayers([400, 900, 450], { attack: 0.6, hold: 0.5, decay: 1 }), 0.5),
    ],
  },
  // A ratchet winds its arm back.
  attack: {
    peak: 0.46,
    crush: 2,
    layers: [
      ...grindLayers([22, 48], [380, 720], { attack: 0.1, hold: 0.35, decay: 0.35 }),
      ...[0, 0.13, 0.24, 0.33, 0.4].flatMap((at) =>
        delayLayers(at, metalLayers(640 + 500 * at, 0.07, 0.7).slice(0, 3)),
      ),
    ],
  },
  step: {
    peak: 0.4,
    crush: 2.2,
    layers: [
      ...clank(290, 0.5),
      ...delayLayers(0.22, steamLayers([3200, 2200], { attack: 0.04, decay: 0.3 }), 0.7),
    ],
  },
  // Stone splits, and steam leaks out.
  pain: {
    peak: 0.42,
    crush: 2,
    layers: [
      ...crackLayers([3000, 900], 0.15, 1.5),
      ...horn([98, 62], { attack: 0.03, hold: 0.15, decay: 0.4 }),
      ...delayLayers(0.1, steamLayers([5000, 3000], { hold: 0.15, decay: 0.5 }), 1.4),
    ],
  },
  // Its gears slip, it drops on one knee, and its boiler empties.
  reel: {
    peak: 0.56,
    crush: 2.2,
    layers: [
      ...grindLayers([70, 14], [1100, 380], { attack: 0.02, hold: 0.4, decay: 0.4 }),
      ...horn([110, 82, 41], { attack: 0.03, hold: 0.4, decay: 0.5 }),
      ...delayLayers(0.7, clank(262, 0.7), 1.4),
      ...delayLayers(0.9, steamLayers([4600, 1500], { attack: 0.1, hold: 0.5, decay: 1.1 }), 1.8),
    ],
  },
  // The works' whistle.
  howl: {
    peak: 0.5,
    crush: 1.6,
    layers: [
      ...[440, 523, 659].map((hertz): SoundLayer => ({
        wave: "triangle",
        pitch: scaled([0.8, 1, 1, 1, 1, 0.9], hertz),
        rasp: 35,
        attack: 0.15,
        hold: 0.8,
        decay: 0.5,
        gain: 0.5,
      })),
      ...steamLayers([2000, 3000], { attack: 0.05, hold: 0.9, decay: 0.6 }),
      ...delayLayers(0, horn([55, 55], { attack: 0.2, hold: 0.7, decay: 0.5 }), 0.4),
    ],
  },
  // It beats its chest.
  gloat: {
    peak: 0.52,
    crush: 2.2,
    layers: [
      ...repeatLayers([0, 0.45], clank(349, 0.5)),
      ...delayLayers(0.9, horn([65, 65, 49], { attack: 0.08, hold: 0.5, decay: 0.6 })),
    ],
  },
  // It runs down, and falls to pieces.
  death: {
    peak: 0.68,
    crush: 2.5,
    layers: [
      ...crackLayers([4000, 1000], 0.3, 2),
      ...horn([82, 73, 49, 22], { attack: 0.05, hold: 0.8, decay: 0.8 }),
      ...[440, 370, 294].flatMap((pitch, index) => delayLayers(0.4 + 0.33 * index, clank(pitch, 0.4))),
      ...delayLayers(1.35, [...explosionLayers(38, 1.1), ...rubbleLayers(1.4)]),
      ...delayLayers(1.7, chainLayers(1.2), 0.3),
    ],
  },
};
