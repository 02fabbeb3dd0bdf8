import type { HeroClass } from "../../../shared/content/looks.ts";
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

/** `swing` plays as a swing starts, or as a bolt is fired. The heavy ones end the combo. */
type MoveSounds = Record<"swing" | "heavySwing" | "strike" | "heavyStrike" | "dash", SoundRecipe>;

/** The wet tear of a blade going in. */
const flesh = (decay: number): SoundLayer[] => [
  { wave: "noise", bands: [[1500, 450]], q: 2, flutter: 70, drive: 4, at: 0.008, decay, gain: 2 },
];

/** Magic: a fifth that shivers as it glides. */
const shimmer = (pitch: readonly number[], attack: number, decay: number, gain = 1): SoundLayer[] =>
  [1, 1.5].map((ratio) => ({
    wave: "triangle",
    pitch: pitch.map((hertz) => hertz * ratio),
    vibrato: { rate: 31 * ratio, cents: 70 },
    attack,
    decay,
    gain: gain / ratio,
  }));

export const CLASS_SOUNDS: Readonly<Record<HeroClass, MoveSounds>> = {
  warrior: {
    swing: { peak: 0.32, layers: whooshLayers([600, 2400, 1100, 500], 0.09, 0.22) },
    heavySwing: {
      peak: 0.36,
      layers: [
        ...whooshLayers([300, 700, 1900, 600, 300], 0.22, 0.3),
        ...whooshLayers([250, 600, 250], 0.22, 0.3),
      ],
    },
    strike: {
      peak: 0.5,
      crush: 2.5,
      layers: [
        ...thudLayers(85, 0.28),
        ...flesh(0.2),
        ...crackLayers(3400, 0.04),
        ...metalLayers(1240, 0.4, 0.6),
      ],
    },
    heavyStrike: {
      peak: 0.55,
      crush: 3,
      layers: [
        ...thudLayers(60, 0.6),
        ...flesh(0.42),
        ...crackLayers(2600, 0.09),
        ...metalLayers(830, 0.75, 0.65),
      ],
    },
    dash: {
      peak: 0.34,
      layers: [...whooshLayers([400, 1300, 3000], 0.04, 0.45), ...crackLayers(700, 0.09, 0.5)],
    },
  },
  sorcerer: {
    swing: {
      peak: 0.26,
      layers: [...whooshLayers([3200, 1400, 700], 0.02, 0.3), ...shimmer([880, 587], 0.01, 0.25, 0.4)],
    },
    heavySwing: {
      peak: 0.34,
      layers: [...whooshLayers([2400, 900, 400], 0.02, 0.45), ...shimmer([587, 294], 0.01, 0.4, 0.5)],
    },
    strike: {
      peak: 0.42,
      crush: 2,
      layers: [...thudLayers(110, 0.2), ...crackLayers([4800, 1800], 0.16), ...bellLayers(1175, 0.35, 0.4)],
    },
    heavyStrike: {
      peak: 0.52,
      crush: 3,
      layers: [...thudLayers(65, 0.55), ...crackLayers([4000, 900], 0.4), ...bellLayers(587, 0.8, 0.5)],
    },
    dash: {
      peak: 0.3,
      layers: [
        ...shimmer([440, 1760], 0.08, 0.1),
        ...delayLayers(0.1, [...crackLayers(5000, 0.05, 0.6), ...bellLayers(1760, 0.4, 0.6)]),
      ],
    },
  },
  thief: {
    swing: { peak: 0.27, layers: whooshLayers([1500, 3800, 1800], 0.05, 0.13) },
    heavySwing: {
      peak: 0.3,
      layers: [0, 0.05].flatMap((at) => delayLayers(at, whooshLayers([1000, 3200, 1200], 0.07, 0.18))),
    },
    strike: {
      peak: 0.36,
      crush: 2,
      layers: [...thudLayers(140, 0.12), ...flesh(0.12), ...metalLayers(2100, 0.16, 0.5)],
    },
    heavyStrike: {
      peak: 0.46,
      crush: 2.5,
      layers: [
        ...thudLayers(95, 0.28),
        ...flesh(0.26),
        ...metalLayers(1700, 0.3, 0.5),
        ...delayLayers(0.04, metalLayers(2050, 0.25, 0.4)),
      ],
    },
    dash: {
      peak: 0.3,
      layers: [
        ...whooshLayers([1200, 3600, 2000], 0.03, 0.3),
        { wave: "noise", bands: [900], flutter: 38, decay: 0.25 },
      ],
    },
  },
};

/** The sounds of each class's special ability. */
export const CLASS_ABILITY_SOUNDS = {
  // A sword beats twice on armour, under a war horn.
  taunt: {
    peak: 0.4,
    crush: 1.5,
    layers: [
      ...[0, 0.14].flatMap((at) => delayLayers(at, metalLayers(520, 0.22, 0.7))),
      {
        wave: "sawtooth",
        pitch: [196, 220, 220, 220],
        lowpass: [700, 1800, 900],
        at: 0.1,
        attack: 0.06,
        hold: 0.25,
        decay: 0.3,
        gain: 0.7,
      },
    ],
  },
  rune: {
    peak: 0.22,
    layers: [
      ...delayLayers(0.15, arpeggioLayers([440, 659, 880], 0.11, 1)),
      ...shimmer([294], 0.3, 0.9, 0.4),
    ],
  },
  /** One pulse of a rune. */
  mend: { peak: 0.14, layers: bellLayers(1319, 0.5) },
  backstab: {
    peak: 0.5,
    crush: 2.8,
    layers: [
      ...thudLayers(75, 0.26),
      ...flesh(0.3),
      ...crackLayers([6000, 3500], 0.1),
      ...metalLayers(2640, 0.4, 0.8),
    ],
  },
} satisfies Record<string, SoundRecipe>;
