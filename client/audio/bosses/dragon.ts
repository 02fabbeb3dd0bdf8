import type { BossCries } from "../raid/cries.ts";
import { scaled } from "../raid/species-voices.ts";
import {
  crackLayers,
  delayLayers,
  explosionLayers,
  growlLayers,
  repeatLayers,
  thudLayers,
  whooshLayers,
  type Envelope,
} from "../synth/layers.ts";
import type { SoundLayer } from "../synth/sound.ts";
import { crackleLayers, flameLayers, steamLayers } from "../synth/textures.ts";

/** A shriek like tearing brass, over a growl three octaves below it. */
const shriek = (pitch: readonly number[], mouth: readonly number[], envelope: Envelope): SoundLayer[] => [
  ...[1, 1.06, 1.42].map((ratio): SoundLayer => ({
    wave: "sawtooth",
    pitch: scaled(pitch, ratio),
    rasp: 170,
    flutter: [47 * ratio, 29],
    drive: 3,
    bands: [mouth, scaled(mouth, 1.9)],
    q: 3.5,
    lowpass: 4200,
    gain: 1.5 / ratio,
    ...envelope,
  })),
  ...delayLayers(0, growlLayers(scaled(pitch, 1 / 8), scaled(mouth, 0.4), envelope), 0.7),
];

/** A crocodile's slow rattle. */
const rattle = (pitch: readonly number[], envelope: Envelope): SoundLayer[] => [
  { wave: "sawtooth", pitch, rasp: 90, bands: [[380, 560, 400], 1250], q: 7, gain: 7, ...envelope },
];

export const DRAGON_CRIES: BossCries = {
  // Embers crackle as it breathes out.
  sleep: {
    peak: 0.34,
    layers: [
      ...rattle([13, 21, 15], { attack: 0.9, hold: 0.4, decay: 0.5 }),
      ...delayLayers(1.7, flameLayers([700, 350], { attack: 0.3, decay: 1.3 }), 0.2),
      ...delayLayers(1.9, crackleLayers(1), 0.25),
    ],
  },
  // Its wings unfold, it screams, and the scream catches fire.
  entrance: {
    peak: 0.72,
    crush: 2.5,
    layers: [
      ...rattle([16, 40], { attack: 0.4, decay: 0.3 }),
      ...whooshLayers([280, 800, 350], 0.3, 0.3, 7),
      ...delayLayers(
        0.45,
        shriek([300, 560, 600, 570, 430, 260], [800, 1500, 1550, 1200, 700], {
          attack: 0.25,
          hold: 1.2,
          decay: 1,
        }),
      ),
      ...delayLayers(1.3, flameLayers([500, 1100, 400], { attack: 0.4, hold: 0.4, decay: 1.2 }), 0.8),
      ...delayLayers(2.2, crackleLayers(1), 0.6),
    ],
  },
  roar: {
    peak: 0.66,
    crush: 2.5,
    layers: shriek([260, 500, 470, 520, 360, 220], [700, 1400, 1300, 1450, 650], {
      attack: 0.35,
      hold: 1.15,
      decay: 1,
    }),
  },
  attack: {
    peak: 0.46,
    crush: 2.2,
    layers: [
      ...shriek([230, 340, 250], [700, 1150, 650], { attack: 0.08, hold: 0.22, decay: 0.4 }),
      ...delayLayers(0.3, rattle([34, 18], { attack: 0.1, hold: 0.15, decay: 0.4 })),
    ],
  },
  // Talons click after the foot.
  step: {
    peak: 0.34,
    crush: 2,
    layers: [...thudLayers(46, 0.45), ...repeatLayers([0.07, 0.11, 0.17], crackLayers(2900, 0.03, 0.8))],
  },
  pain: {
    peak: 0.42,
    crush: 2.2,
    layers: shriek([720, 640, 380, 280], [1800, 1400, 800], { attack: 0.03, hold: 0.2, decay: 0.5 }),
  },
  // It chokes on its fire, and coughs smoke.
  reel: {
    peak: 0.56,
    crush: 2.2,
    layers: [
      ...shriek([820, 560, 640, 300, 200], [1900, 1300, 600], { attack: 0.03, hold: 0.5, decay: 0.6 }),
      ...repeatLayers([1.15, 1.5], flameLayers([800, 350], { attack: 0.02, decay: 0.3 })),
      ...delayLayers(1.7, rattle([26, 11], { attack: 0.2, hold: 0.3, decay: 0.5 })),
    ],
  },
  // Two calls, the second higher.
  howl: {
    peak: 0.55,
    crush: 2.2,
    layers: [
      ...shriek([330, 520, 480], [900, 1500, 1200], { attack: 0.1, hold: 0.2, decay: 0.2 }),
      ...delayLayers(
        0.5,
        shriek([400, 700, 720, 560], [1000, 1800, 1300], { attack: 0.12, hold: 0.5, decay: 0.5 }),
      ),
    ],
  },
  gloat: {
    peak: 0.5,
    crush: 2.2,
    layers: [
      ...rattle([30, 22, 14], { attack: 0.15, hold: 0.7, decay: 0.5 }),
      ...repeatLayers([1.1, 1.5], flameLayers([1000, 400], { attack: 0.03, decay: 0.45 })),
    ],
  },
  // The scream breaks, the body falls, and the fire goes out.
  death: {
    peak: 0.68,
    crush: 2.5,
    layers: [
      ...shriek([620, 760, 480, 560, 260, 120], [1600, 1700, 1100, 500], {
        attack: 0.06,
        hold: 1.1,
        decay: 0.9,
      }),
      ...delayLayers(1.3, explosionLayers(40, 1.1), 0.9),
      ...delayLayers(1.5, steamLayers([4200, 1800], { attack: 0.3, decay: 1.5 }), 1.2),
      ...delayLayers(1.9, crackleLayers(1.3), 0.4),
    ],
  },
};
