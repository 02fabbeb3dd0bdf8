import type { Effectiveness } from "../../../shared/content/bestiary/affinities.ts";
import type { StatusName } from "../../../shared/content/bestiary/statuses.ts";
import {
  arpeggioLayers,
  bellLayers,
  crackLayers,
  delayLayers,
  explosionLayers,
  metalLayers,
  thudLayers,
  whooshLayers,
} from "../synth/layers.ts";
import type { SoundLayer, SoundRecipe } from "../synth/sound.ts";
import { LIGHTNING_WARNING_LAYERS, THUNDERCLAP_SOUND } from "../weather/weather-sounds.ts";

// Chimes are in E minor, like the music.

export const HIT_SOUNDS: Readonly<Record<Effectiveness | "cancelled" | "guarded" | "missed", SoundRecipe>> = {
  weak: { peak: 0.28, crush: 2, layers: thudLayers(150, 0.16) },
  neutral: { peak: 0.5, crush: 2, layers: [...thudLayers(95, 0.26), ...crackLayers(2400, 0.06)] },
  strong: {
    peak: 0.7,
    crush: 2.5,
    layers: [...explosionLayers(60, 0.6), ...delayLayers(0.02, metalLayers(1319, 0.6, 0.5))],
  },
  /** A blade that skids off stone. */
  cancelled: {
    peak: 0.36,
    layers: [
      ...crackLayers(1500, 0.04, 2),
      ...metalLayers(2100, 0.12),
      ...delayLayers(0.09, metalLayers(1500, 0.1, 0.5)),
    ],
  },
  guarded: {
    peak: 0.55,
    crush: 1.5,
    layers: [...metalLayers(494, 0.9), ...crackLayers(3500, 0.05, 2), ...thudLayers(130, 0.12)],
  },
  missed: { peak: 0.3, layers: whooshLayers([2400, 500], 0.08, 0.4) },
};

export const STATUS_SOUNDS: Readonly<Record<StatusName, SoundRecipe>> = {
  burn: {
    peak: 0.32,
    layers: [
      { wave: "noise", bands: [[500, 2400], 4500], flutter: [23, 41], drive: 3, attack: 0.08, decay: 0.7 },
    ],
  },
  frost: {
    peak: 0.28,
    layers: [...arpeggioLayers([3951, 3136, 2637, 1976], 0.06, 0.4), ...crackLayers([2000, 6000], 0.35, 0.6)],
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

const slide = (pitch: readonly number[]): SoundLayer[] => [
  { wave: "triangle", pitch, flutter: 16, attack: 0.04, hold: 0.25, decay: 0.2, gain: 0.7 },
];

export const BATTLE_EVENT_SOUNDS = {
  enter: {
    peak: 0.34,
    layers: [
      ...whooshLayers([500, 3600], 0.35, 0.25),
      ...delayLayers(0.42, [...thudLayers(100, 0.2), ...bellLayers(659, 0.6, 0.4)], 0.6),
    ],
  },
  withdraw: { peak: 0.26, layers: whooshLayers([3600, 500], 0.08, 0.5) },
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
  guard: { peak: 0.3, layers: [...metalLayers(659, 0.5), ...thudLayers(160, 0.1)] },
  takeOff: {
    peak: 0.4,
    layers: [0, 0.22, 0.42].flatMap((at) => delayLayers(at, whooshLayers([350, 1100 + 900 * at], 0.06, 0.2))),
  },
  land: { peak: 0.28, crush: 2, layers: thudLayers(90, 0.2) },
  harm: { peak: 0.34, layers: [...thudLayers(120, 0.16), ...crackLayers(1400, 0.08, 0.6)] },
  heal: { peak: 0.28, layers: arpeggioLayers([659, 784, 988, 1319], 0.07, 0.8) },
  recovered: { peak: 0.2, layers: arpeggioLayers([988, 1319], 0.08, 0.5) },
  raised: {
    peak: 0.26,
    layers: [...slide([330, 494, 988]), ...delayLayers(0.32, bellLayers(1319, 0.4, 0.4))],
  },
  lowered: { peak: 0.26, layers: slide([880, 494, 294]) },
  /** The move had no effect. */
  fizzled: { peak: 0.22, layers: [...bellLayers(494, 0.15), ...delayLayers(0.13, bellLayers(466, 0.25))] },
  broken: {
    peak: 0.4,
    layers: [...crackLayers([5000, 1500], 0.2), ...metalLayers(1400, 0.35, 0.5), ...slide([660, 200])],
  },
  faint: {
    peak: 0.55,
    crush: 1.5,
    layers: [
      ...slide([392, 247, 110]),
      ...delayLayers(0.45, thudLayers(58, 0.5)),
      ...delayLayers(0.65, whooshLayers([1500, 5500], 0.2, 0.6, 1.2)),
    ],
  },
  suddenDeath: {
    peak: 0.7,
    crush: 2,
    layers: [0, 0.7].flatMap((at) =>
      delayLayers(at, [...thudLayers(50, 0.7), ...metalLayers(233, 1.8, 0.8)]),
    ),
  },
  forecast: { peak: 0.22, layers: arpeggioLayers([784, 659, 988], 0.14, 0.7) },
  weather: { peak: 0.3, layers: whooshLayers([350, 1300, 600], 0.5, 0.9) },
  marked: {
    peak: 0.32,
    crush: 2,
    layers: LIGHTNING_WARNING_LAYERS.map((layer) => ({ ...layer, attack: 0.3, decay: 0.25 })),
  },
  bolt: THUNDERCLAP_SOUND,
  victory: { peak: 0.36, layers: arpeggioLayers([523, 659, 784, 1047, 1319, 1568], 0.08, 1.3) },
  defeat: { peak: 0.4, layers: [...thudLayers(55, 0.8), ...arpeggioLayers([523, 440, 349], 0.28, 1.4)] },
  draw: { peak: 0.3, layers: arpeggioLayers([494, 494], 0.3, 1.2) },
} satisfies Record<string, SoundRecipe>;
