import {
  crackLayers,
  delayLayers,
  growlLayers,
  metalLayers,
  thudLayers,
  whooshLayers,
} from "../synth/layers.ts";
import type { SoundLayer, SoundRecipe } from "../synth/sound.ts";

const howl = (pitch: readonly number[], hold: number): SoundLayer[] => [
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

const screech = (pitch: readonly number[], hold: number): SoundLayer[] => [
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

const whisper = (band: readonly number[], attack: number): SoundLayer[] => [
  { wave: "noise", bands: [band], q: 7, flutter: 13, attack, decay: 0.45, gain: 5 },
];

const crumbling = delayLayers(
  0.4,
  [...thudLayers(95, 0.25), ...whooshLayers([2000, 5500], 0.2, 0.6, 1.2)],
  0.5,
);

/** All are higher and quieter than the Yeti, so that its own warnings come through. */
export const CREATURE_CRIES: Readonly<Record<string, Record<"arrive" | "dead", SoundRecipe>>> = {
  werewolf: {
    arrive: { peak: 0.3, layers: howl([300, 470, 490, 470, 380], 0.6) },
    dead: { peak: 0.34, layers: [...howl([760, 520, 300], 0), ...crumbling] },
  },
  assassin: {
    arrive: {
      peak: 0.3,
      layers: [...whisper([900, 3000, 1800], 0.4), ...delayLayers(0.55, metalLayers(2400, 0.5, 0.4))],
    },
    dead: {
      peak: 0.34,
      layers: [...whisper([2600, 600], 0.03), ...delayLayers(0.3, metalLayers(1500, 0.2, 0.4)), ...crumbling],
    },
  },
  griffin: {
    arrive: { peak: 0.3, layers: screech([900, 1500, 1350, 1000], 0.4) },
    dead: { peak: 0.34, layers: [...screech([1400, 900, 450], 0.2), ...crumbling] },
  },
};

export const WINGBEAT_SOUND: SoundRecipe = { peak: 0.24, layers: whooshLayers([350, 750, 320], 0.1, 0.3) };

/** What plays during each creature's telegraph. */
export const CREATURE_WIND_UP_LAYERS = {
  maul: growlLayers([105, 150], [480, 800], { decay: 0 }),
  lunge: [
    { wave: "noise", bands: [[1800, 4200]], q: 12, gain: 3 },
    { wave: "sine", pitch: [1500, 2500], gain: 0.1 },
  ],
  rake: [{ wave: "sawtooth", pitch: [380, 700], rasp: 200, flutter: 24, bands: [1400], q: 3 }],
  dive: [
    { wave: "sawtooth", pitch: [1500, 1300, 750], rasp: 90, bands: [1900], q: 3 },
    { wave: "noise", bands: [[2500, 700]], q: 4, gain: 2 },
  ],
} satisfies Record<"maul" | "lunge" | "rake" | "dive", Omit<SoundLayer, "decay">[]>;

export const CREATURE_BLAST_SOUNDS = {
  maul: {
    peak: 0.42,
    crush: 2,
    layers: [
      ...whooshLayers([2400, 800], 0.02, 0.25, 5),
      ...delayLayers(0.04, [...crackLayers(1300, 0.06), ...thudLayers(120, 0.15)], 0.7),
    ],
  },
  lunge: {
    peak: 0.4,
    crush: 1.5,
    layers: [...whooshLayers([4200, 1500, 700], 0.03, 0.35, 5), ...metalLayers(2800, 0.35, 0.3)],
  },
  rake: {
    peak: 0.4,
    crush: 1.5,
    layers: [0, 0.05, 0.1].flatMap((at) => delayLayers(at, whooshLayers([3000, 1000], 0.01, 0.18))),
  },
  dive: { peak: 0.5, crush: 2, layers: [...thudLayers(80, 0.4), ...whooshLayers([1400, 400], 0.02, 0.5, 4)] },
} satisfies Record<"maul" | "lunge" | "rake" | "dive", SoundRecipe>;
