import type { Effectiveness } from "../../../shared/content/bestiary/affinities.ts";
import type { StatusName } from "../../../shared/content/bestiary/statuses.ts";
import { arpeggio, bell, crack, explosion, metal, shifted, thud, whoosh } from "../synth/kit.ts";
import type { Layer, Sound } from "../synth/sound.ts";
import { STATIC, THUNDERCLAP } from "../weather/sky-sounds.ts";

// Chimes keep to E minor, like the score.

export const HIT_SOUNDS: Readonly<Record<Effectiveness | "cancelled" | "guarded" | "missed", Sound>> = {
  weak: { peak: 0.28, crush: 2, layers: thud(150, 0.16) },
  neutral: { peak: 0.5, crush: 2, layers: [...thud(95, 0.26), ...crack(2400, 0.06)] },
  strong: { peak: 0.7, crush: 2.5, layers: [...explosion(60, 0.6), ...shifted(0.02, metal(1319, 0.6, 0.5))] },
  /** A blade that skids off stone. */
  cancelled: {
    peak: 0.36,
    layers: [...crack(1500, 0.04, 2), ...metal(2100, 0.12), ...shifted(0.09, metal(1500, 0.1, 0.5))],
  },
  guarded: {
    peak: 0.55,
    crush: 1.5,
    layers: [...metal(494, 0.9), ...crack(3500, 0.05, 2), ...thud(130, 0.12)],
  },
  missed: { peak: 0.3, layers: whoosh([2400, 500], 0.08, 0.4) },
};

export const STATUS_SOUNDS: Readonly<Record<StatusName, Sound>> = {
  burn: {
    peak: 0.32,
    layers: [
      { wave: "noise", bands: [[500, 2400], 4500], flutter: [23, 41], drive: 3, attack: 0.08, decay: 0.7 },
    ],
  },
  frost: {
    peak: 0.28,
    layers: [...arpeggio([3951, 3136, 2637, 1976], 0.06, 0.4), ...crack([2000, 6000], 0.35, 0.6)],
  },
  poison: {
    peak: 0.28,
    layers: [420, 330, 380, 280, 310].map((pitch, index) => ({
      wave: "triangle",
      pitch: [pitch, pitch * 1.7],
      at: 0.1 * index,
      attack: 0.02,
      decay: 0.13,
    })),
  },
  stun: {
    peak: 0.24,
    layers: [{ wave: "sine", pitch: [1568, 1175], vibrato: { rate: 8, cents: 220 }, hold: 0.3, decay: 0.6 }],
  },
};

const slide = (pitch: readonly number[]): Layer[] => [
  { wave: "triangle", pitch, flutter: 16, attack: 0.04, hold: 0.25, decay: 0.2, gain: 0.7 },
];

export const EVENT_SOUNDS = {
  enter: {
    peak: 0.34,
    layers: [
      ...whoosh([500, 3600], 0.35, 0.25),
      ...shifted(0.42, [...thud(100, 0.2), ...bell(659, 0.6, 0.4)], 0.6),
    ],
  },
  withdraw: { peak: 0.26, layers: whoosh([3600, 500], 0.08, 0.5) },
  windUp: {
    peak: 0.42,
    crush: 1.5,
    layers: [165, 233].map((hertz) => ({
      wave: "sawtooth",
      pitch: [hertz, hertz * 2],
      flutter: [4, 18],
      bands: [[450, 1600]],
      q: 2,
      attack: 1.1,
      decay: 0.35,
    })),
  },
  guard: { peak: 0.3, layers: [...metal(659, 0.5), ...thud(160, 0.1)] },
  takeOff: {
    peak: 0.4,
    layers: [0, 0.22, 0.42].flatMap((at) => shifted(at, whoosh([350, 1100 + 900 * at], 0.06, 0.2))),
  },
  land: { peak: 0.28, crush: 2, layers: thud(90, 0.2) },
  harm: { peak: 0.34, layers: [...thud(120, 0.16), ...crack(1400, 0.08, 0.6)] },
  heal: { peak: 0.28, layers: arpeggio([659, 784, 988, 1319], 0.07, 0.8) },
  recovered: { peak: 0.2, layers: arpeggio([988, 1319], 0.08, 0.5) },
  raised: { peak: 0.26, layers: [...slide([330, 494, 988]), ...shifted(0.32, bell(1319, 0.4, 0.4))] },
  lowered: { peak: 0.26, layers: slide([880, 494, 294]) },
  /** It came to nothing. */
  fizzled: { peak: 0.22, layers: [...bell(494, 0.15), ...shifted(0.13, bell(466, 0.25))] },
  broken: {
    peak: 0.4,
    layers: [...crack([5000, 1500], 0.2), ...metal(1400, 0.35, 0.5), ...slide([660, 200])],
  },
  faint: {
    peak: 0.55,
    crush: 1.5,
    layers: [
      ...slide([392, 247, 110]),
      ...shifted(0.45, thud(58, 0.5)),
      ...shifted(0.65, whoosh([1500, 5500], 0.2, 0.6, 1.2)),
    ],
  },
  suddenDeath: {
    peak: 0.7,
    crush: 2,
    layers: [0, 0.7].flatMap((at) => shifted(at, [...thud(50, 0.7), ...metal(233, 1.8, 0.8)])),
  },
  forecast: { peak: 0.22, layers: arpeggio([784, 659, 988], 0.14, 0.7) },
  weather: { peak: 0.3, layers: whoosh([350, 1300, 600], 0.5, 0.9) },
  marked: { peak: 0.32, crush: 2, layers: STATIC.map((layer) => ({ ...layer, attack: 0.3, decay: 0.25 })) },
  bolt: THUNDERCLAP,
  victory: { peak: 0.36, layers: arpeggio([523, 659, 784, 1047, 1319, 1568], 0.08, 1.3) },
  defeat: { peak: 0.4, layers: [...thud(55, 0.8), ...arpeggio([523, 440, 349], 0.28, 1.4)] },
  draw: { peak: 0.3, layers: arpeggio([494, 494], 0.3, 1.2) },
} satisfies Record<string, Sound>;
