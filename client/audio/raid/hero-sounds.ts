import { arpeggio, bell, crack, metal, shifted, thud, whoosh } from "../synth/kit.ts";
import type { Layer, Sound } from "../synth/sound.ts";

/** The wet tear of a blade going in. */
const flesh = (decay: number): Layer[] => [
  { wave: "noise", bands: [[1500, 450]], q: 2, flutter: 70, drive: 4, at: 0.008, decay, gain: 2 },
];

const grunt = (pitch: number[], hold: number): Layer[] => [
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

/** Chimes keep to D, E and A, which suit the score in both of its keys. */
export const HERO_SOUNDS = {
  swing: { peak: 0.32, layers: whoosh([600, 2400, 1100, 500], 0.09, 0.22) },
  heavySwing: {
    peak: 0.36,
    layers: [...whoosh([300, 700, 1900, 600, 300], 0.22, 0.3), ...whoosh([250, 600, 250], 0.22, 0.3)],
  },
  strike: {
    peak: 0.5,
    crush: 2.5,
    layers: [...thud(85, 0.28), ...flesh(0.2), ...crack(3400, 0.04), ...metal(1240, 0.4, 0.6)],
  },
  heavyStrike: {
    peak: 0.55,
    crush: 3,
    layers: [...thud(60, 0.6), ...flesh(0.42), ...crack(2600, 0.09), ...metal(830, 0.75, 0.65)],
  },
  dash: { peak: 0.34, layers: [...whoosh([400, 1300, 3000], 0.04, 0.45), ...crack(700, 0.09, 0.5)] },
  dodge: { peak: 0.3, layers: [...whoosh([2500, 5000], 0.04, 0.2, 2), ...arpeggio([1319, 1760], 0.05, 0.3)] },
  hurt: {
    peak: 0.65,
    crush: 2,
    layers: [...thud(100, 0.25), ...metal(470, 0.16, 0.4), ...shifted(0.03, grunt([190, 160, 115], 0.1))],
  },
  down: {
    peak: 0.65,
    crush: 1.5,
    layers: [
      ...grunt([180, 150, 80], 0.35),
      ...shifted(0.4, [...thud(65, 0.5), ...metal(620, 0.3, 0.3)]),
      ...shifted(0.4, [...bell(294, 2, 0.35), ...bell(415, 2, 0.25)]),
    ],
  },
  heal: { peak: 0.22, layers: arpeggio([587, 880, 1175], 0.09, 0.8) },
  revived: {
    peak: 0.36,
    layers: [...whoosh([500, 4000], 0.4, 0.6, 2), ...arpeggio([440, 587, 880, 1175, 1760], 0.08, 1.2)],
  },
  joined: { peak: 0.2, layers: arpeggio([440, 659], 0.13, 0.8) },
  chest: {
    peak: 0.55,
    layers: [...metal(700, 0.1), ...shifted(0.08, arpeggio([1760, 2349, 2960, 3520, 4699], 0.075, 1.6))],
  },
} satisfies Record<string, Sound>;
