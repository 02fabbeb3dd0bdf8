import type { HeroClass } from "../../../shared/content/looks.ts";
import { arpeggio, bell, crack, metal, shifted, thud, whoosh } from "../synth/kit.ts";
import type { Layer, Sound } from "../synth/sound.ts";

/** `swing` is heard as a blade sets off, or as a bolt leaves. The heavy ones end the combo. */
type Moves = Record<"swing" | "heavySwing" | "strike" | "heavyStrike" | "dash", Sound>;

/** The wet tear of a blade going in. */
const flesh = (decay: number): Layer[] => [
  { wave: "noise", bands: [[1500, 450]], q: 2, flutter: 70, drive: 4, at: 0.008, decay, gain: 2 },
];

/** Magic: a fifth that shivers as it glides. */
const shimmer = (pitch: readonly number[], attack: number, decay: number, gain = 1): Layer[] =>
  [1, 1.5].map((ratio) => ({
    wave: "triangle",
    pitch: pitch.map((hertz) => hertz * ratio),
    vibrato: { rate: 31 * ratio, cents: 70 },
    attack,
    decay,
    gain: gain / ratio,
  }));

export const CLASS_SOUNDS: Readonly<Record<HeroClass, Moves>> = {
  warrior: {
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
  },
  sorcerer: {
    swing: {
      peak: 0.26,
      layers: [...whoosh([3200, 1400, 700], 0.02, 0.3), ...shimmer([880, 587], 0.01, 0.25, 0.4)],
    },
    heavySwing: {
      peak: 0.34,
      layers: [...whoosh([2400, 900, 400], 0.02, 0.45), ...shimmer([587, 294], 0.01, 0.4, 0.5)],
    },
    strike: {
      peak: 0.42,
      crush: 2,
      layers: [...thud(110, 0.2), ...crack([4800, 1800], 0.16), ...bell(1175, 0.35, 0.4)],
    },
    heavyStrike: {
      peak: 0.52,
      crush: 3,
      layers: [...thud(65, 0.55), ...crack([4000, 900], 0.4), ...bell(587, 0.8, 0.5)],
    },
    dash: {
      peak: 0.3,
      layers: [
        ...shimmer([440, 1760], 0.08, 0.1),
        ...shifted(0.1, [...crack(5000, 0.05, 0.6), ...bell(1760, 0.4, 0.6)]),
      ],
    },
  },
  thief: {
    swing: { peak: 0.27, layers: whoosh([1500, 3800, 1800], 0.05, 0.13) },
    heavySwing: {
      peak: 0.3,
      layers: [0, 0.05].flatMap((at) => shifted(at, whoosh([1000, 3200, 1200], 0.07, 0.18))),
    },
    strike: { peak: 0.36, crush: 2, layers: [...thud(140, 0.12), ...flesh(0.12), ...metal(2100, 0.16, 0.5)] },
    heavyStrike: {
      peak: 0.46,
      crush: 2.5,
      layers: [
        ...thud(95, 0.28),
        ...flesh(0.26),
        ...metal(1700, 0.3, 0.5),
        ...shifted(0.04, metal(2050, 0.25, 0.4)),
      ],
    },
    dash: {
      peak: 0.3,
      layers: [
        ...whoosh([1200, 3600, 2000], 0.03, 0.3),
        { wave: "noise", bands: [900], flutter: 38, decay: 0.25 },
      ],
    },
  },
};

/** What each class's own trick sounds like. */
export const TRICK_SOUNDS = {
  // A sword beats twice on armour, under a war horn.
  taunt: {
    peak: 0.4,
    crush: 1.5,
    layers: [
      ...[0, 0.14].flatMap((at) => shifted(at, metal(520, 0.22, 0.7))),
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
    layers: [...shifted(0.15, arpeggio([440, 659, 880], 0.11, 1)), ...shimmer([294], 0.3, 0.9, 0.4)],
  },
  /** One pulse of a rune. */
  mend: { peak: 0.14, layers: bell(1319, 0.5) },
  backstab: {
    peak: 0.5,
    crush: 2.8,
    layers: [...thud(75, 0.26), ...flesh(0.3), ...crack([6000, 3500], 0.1), ...metal(2640, 0.4, 0.8)],
  },
} satisfies Record<string, Sound>;
