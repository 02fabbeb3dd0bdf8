import type { BossCries } from "../raid/cries.ts";
import { scaled } from "../raid/species-voices.ts";
import { bubbleLayers, delayLayers, type Envelope } from "../synth/layers.ts";
import type { SoundLayer } from "../synth/sound.ts";
import { dropLayers, splashLayers, steamLayers, surfLayers } from "../synth/textures.ts";

/** Seconds and gain of the song and its echoes. */
const ECHOES = [
  [0, 1],
  [0.19, 0.35],
] as const;

/** A whale's song that echoes, over a throat full of water. */
const song = (pitch: readonly number[], envelope: Envelope): SoundLayer[] => [
  ...ECHOES.map(([at, gain]): SoundLayer => ({
    wave: "sawtooth",
    pitch,
    vibrato: { rate: 6, cents: 45 },
    rasp: 30,
    bands: [scaled(pitch, 2), 900],
    q: 4,
    lowpass: 3000,
    at,
    gain: 2 * gain,
    ...envelope,
  })),
  {
    wave: "square",
    pitch: scaled(pitch, 1 / 6),
    rasp: 300,
    flutter: [11, 17, 9],
    drive: 3,
    bands: [[330, 620, 360]],
    q: 5,
    gain: 2,
    ...envelope,
  },
];

const hiss = (envelope: Envelope): SoundLayer[] =>
  delayLayers(0, steamLayers([3200, 5200, 4200], envelope), 2);

/** A dolphin's clicks. */
const clicks = (rate: readonly number[], envelope: Envelope): SoundLayer[] => [
  { wave: "sawtooth", pitch: rate, bands: [[1300, 2100, 1500]], q: 12, gain: 14, ...envelope },
];

export const TIDECOIL_CRIES: BossCries = {
  sleep: {
    peak: 0.24,
    layers: [
      ...song([170, 215, 205, 160], { attack: 0.9, hold: 0.4, decay: 1 }),
      ...delayLayers(2.1, bubbleLayers([380, 520, 440, 640, 560], 0.21, 0.12), 0.6),
    ],
  },
  // It rises with the sea pouring off it, and sings.
  entrance: {
    peak: 0.7,
    crush: 2.2,
    layers: [
      ...surfLayers([300, 700, 1700, 900], { attack: 0.5, hold: 0.2, decay: 1 }),
      ...delayLayers(0.5, song([196, 294, 587, 587, 523, 587, 294], { attack: 0.35, hold: 1.3, decay: 0.9 })),
      ...delayLayers(1.7, hiss({ attack: 0.3, hold: 0.2, decay: 0.8 }), 0.6),
      ...delayLayers(1.2, dropLayers(1.8), 0.4),
    ],
  },
  roar: {
    peak: 0.62,
    crush: 2.2,
    layers: [
      ...song([220, 440, 660, 620, 330, 220], { attack: 0.35, hold: 1.1, decay: 0.9 }),
      ...hiss({ attack: 0.8, hold: 0.4, decay: 0.9 }),
    ],
  },
  attack: {
    peak: 0.42,
    crush: 1.8,
    layers: [
      ...hiss({ attack: 0.1, hold: 0.25, decay: 0.45 }),
      ...song([200, 310, 240], { attack: 0.1, hold: 0.2, decay: 0.35 }),
    ],
  },
  // Its coils push the shallows aside.
  step: {
    peak: 0.26,
    crush: 1.5,
    layers: [
      ...surfLayers([350, 800, 450], { attack: 0.18, decay: 0.5 }),
      ...delayLayers(0.25, bubbleLayers([520, 700], 0.1), 0.3),
    ],
  },
  pain: { peak: 0.4, crush: 2, layers: song([620, 900, 520, 380], { attack: 0.03, hold: 0.2, decay: 0.45 }) },
  // Its song wavers, and its neck slaps the water.
  reel: {
    peak: 0.54,
    crush: 2.2,
    layers: [
      ...song([880, 560, 700, 420, 500, 250], { attack: 0.03, hold: 0.6, decay: 0.5 }),
      ...delayLayers(0.8, splashLayers(70, 0.8), 0.8),
      ...delayLayers(1.5, clicks([22, 7], { attack: 0.1, hold: 0.4, decay: 0.4 }), 0.6),
    ],
  },
  howl: {
    peak: 0.52,
    crush: 2,
    layers: [
      ...clicks([14, 60], { attack: 0.1, hold: 0.25, decay: 0.15 }),
      ...delayLayers(0.3, song([392, 587, 587, 784, 784, 700], { attack: 0.2, hold: 0.7, decay: 0.5 })),
    ],
  },
  gloat: {
    peak: 0.48,
    crush: 2,
    layers: [
      ...clicks([40, 12, 30, 9], { attack: 0.05, hold: 0.8, decay: 0.3 }),
      ...delayLayers(0.7, song([440, 470, 294], { attack: 0.2, hold: 0.4, decay: 0.7 })),
    ],
  },
  // The song sinks, and the sea closes over it.
  death: {
    peak: 0.66,
    crush: 2.2,
    layers: [
      ...song([700, 880, 590, 620, 330, 150], { attack: 0.08, hold: 1.1, decay: 0.9 }),
      ...delayLayers(1.3, splashLayers(44, 1.5)),
      ...delayLayers(2, bubbleLayers([560, 470, 400, 340, 300], 0.24, 0.16), 0.5),
    ],
  },
};
