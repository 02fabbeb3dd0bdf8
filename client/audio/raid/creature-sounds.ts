import type { CalledSpecies, CreatureAttackKind } from "../../../shared/content/creatures.ts";
import { crack, metal, shifted, throat, thud, whoosh } from "../synth/kit.ts";
import type { Layer, Sound } from "../synth/sound.ts";

const howl = (pitch: readonly number[], hold: number): Layer[] => [
  {
    wave: "sawtooth",
    pitch,
    rasp: 25,
    vibrato: { rate: 5.5, cents: 25 },
    bands: [[520, 820, 600]],
    q: 3,
    attack: 0.15,
    hold,
    decay: 0.5,
  },
];

const screech = (pitch: readonly number[], hold: number): Layer[] => [
  {
    wave: "sawtooth",
    pitch,
    rasp: 140,
    flutter: [60, 35],
    drive: 2,
    bands: [1900, 3100],
    q: 3,
    attack: 0.04,
    hold,
    decay: 0.35,
  },
];

const whisper = (band: readonly number[], attack: number): Layer[] => [
  { wave: "noise", bands: [band], q: 7, flutter: 13, attack, decay: 0.45, gain: 5 },
];

const crumbling = shifted(0.4, [...thud(95, 0.25), ...whoosh([2000, 5500], 0.2, 0.6, 1.2)], 0.5);

/** All are higher and quieter than the Yeti, so that its own warnings come through. */
export const CREATURE_CRIES: Readonly<Record<CalledSpecies, Record<"arrive" | "dead", Sound>>> = {
  werewolf: {
    arrive: { peak: 0.3, layers: howl([300, 470, 490, 470, 380], 0.6) },
    dead: { peak: 0.34, layers: [...howl([760, 520, 300], 0), ...crumbling] },
  },
  assassin: {
    arrive: {
      peak: 0.3,
      layers: [...whisper([900, 3000, 1800], 0.4), ...shifted(0.55, metal(2400, 0.5, 0.4))],
    },
    dead: {
      peak: 0.34,
      layers: [...whisper([2600, 600], 0.03), ...shifted(0.3, metal(1500, 0.2, 0.4)), ...crumbling],
    },
  },
  griffin: {
    arrive: { peak: 0.3, layers: screech([900, 1500, 1350, 1000], 0.4) },
    dead: { peak: 0.34, layers: [...screech([1400, 900, 450], 0.2), ...crumbling] },
  },
};

export const WINGBEAT: Sound = { peak: 0.24, layers: whoosh([350, 750, 320], 0.1, 0.3) };

/** What swells under each creature's telegraph. */
export const CREATURE_SWELLS = {
  maul: throat([105, 150], [480, 800], { decay: 0 }),
  lunge: [
    { wave: "noise", bands: [[1800, 4200]], q: 12, gain: 3 },
    { wave: "sine", pitch: [1500, 2500], gain: 0.1 },
  ],
  rake: [{ wave: "sawtooth", pitch: [380, 700], rasp: 200, flutter: 24, bands: [1400], q: 3 }],
  dive: [
    { wave: "sawtooth", pitch: [1500, 1300, 750], rasp: 90, bands: [1900], q: 3 },
    { wave: "noise", bands: [[2500, 700]], q: 4, gain: 2 },
  ],
} satisfies Record<CreatureAttackKind, Omit<Layer, "decay">[]>;

export const CREATURE_BLASTS = {
  maul: {
    peak: 0.42,
    crush: 2,
    layers: [
      ...whoosh([2400, 800], 0.02, 0.25, 5),
      ...shifted(0.04, [...crack(1300, 0.06), ...thud(120, 0.15)], 0.7),
    ],
  },
  lunge: {
    peak: 0.4,
    crush: 1.5,
    layers: [...whoosh([4200, 1500, 700], 0.03, 0.35, 5), ...metal(2800, 0.35, 0.3)],
  },
  rake: {
    peak: 0.4,
    crush: 1.5,
    layers: [0, 0.05, 0.1].flatMap((at) => shifted(at, whoosh([3000, 1000], 0.01, 0.18))),
  },
  dive: { peak: 0.5, crush: 2, layers: [...thud(80, 0.4), ...whoosh([1400, 400], 0.02, 0.5, 4)] },
} satisfies Record<CreatureAttackKind, Sound>;
