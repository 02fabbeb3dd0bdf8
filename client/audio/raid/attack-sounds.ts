import {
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
import { CREATURE_BLAST_SOUNDS, CREATURE_WIND_UP_LAYERS } from "./creature-sounds.ts";
import { DEFAULT_ENCOUNTER } from "../../../shared/content/bosses/index.ts";
import { mechanicOf } from "../../../shared/raid/mechanic.ts";

/** Swells for exactly as long as the attack's telegraph, so that the blow can be timed by ear. */
function windUp(
  kind: string,
  swelling: Omit<SoundLayer, "decay">[],
  accents: SoundLayer[] = [],
): SoundRecipe {
  const attack = mechanicOf(DEFAULT_ENCOUNTER, { attack: kind }).warning;
  return {
    peak: attack > 1.1 ? 0.5 : 0.28,
    crush: 1.5,
    layers: [...swelling.map((layer) => ({ ...layer, attack, decay: 0.08 })), ...accents],
  };
}

const repeated = (times: number[], layers: SoundLayer[]): SoundLayer[] =>
  times.flatMap((at) => delayLayers(at, layers));

export const WIND_UP_SOUNDS: Readonly<Record<string, SoundRecipe>> = {
  maul: windUp("maul", CREATURE_WIND_UP_LAYERS.maul),
  lunge: windUp("lunge", CREATURE_WIND_UP_LAYERS.lunge),
  rake: windUp("rake", CREATURE_WIND_UP_LAYERS.rake),
  dive: windUp("dive", CREATURE_WIND_UP_LAYERS.dive),
  lightning: windUp("lightning", LIGHTNING_WARNING_LAYERS),
  // An arm, drawn back through the air.
  swipe: windUp("swipe", [{ wave: "noise", bands: [[300, 500, 1500]], q: 5, lowpass: 3000 }]),
  // A rising tritone that throbs faster and faster.
  spell: windUp(
    "spell",
    [147, 208].map((hertz) => ({
      wave: "sawtooth",
      pitch: [hertz, hertz * 3],
      flutter: [5, 22],
      bands: [[500, 1800]],
      q: 2,
    })),
  ),
  // The whistle of something heavy, coming down.
  leap: windUp("leap", [
    { wave: "triangle", pitch: [350, 700, 1500, 1100, 450], rasp: 60, gain: 0.3 },
    { wave: "noise", bands: [[350, 700, 1500, 1100, 450]], q: 6, gain: 3 },
  ]),
  // Feet, stamping ever faster.
  charge: windUp(
    "charge",
    [{ wave: "sawtooth", pitch: [45, 90], rasp: 200, bands: [[350, 700]], q: 2, gain: 2.5 }],
    repeated([0.1, 0.5, 0.8, 1.02, 1.2], thudLayers(70, 0.2)),
  ),
  // Ice, forming overhead.
  shards: windUp(
    "shards",
    [1100, 1630, 2210, 2930].map((hertz) => ({
      wave: "sine",
      pitch: [hertz, hertz * 1.3],
      flutter: hertz / 130,
      rasp: 40,
    })),
  ),
  // A hum, drawn inwards.
  ring: windUp("ring", [
    {
      wave: "square",
      pitch: [440, 330, 110],
      vibrato: { rate: 7, cents: 90 },
      bands: [[1600, 900, 400]],
      q: 2,
    },
    { wave: "noise", bands: [[5000, 500]], q: 4, gain: 2 },
  ]),
  // A bell counts down.
  mark: windUp(
    "mark",
    [{ wave: "sawtooth", pitch: [165, 330], bands: [660], gain: 0.8 }],
    repeated([0, 0.8, 1.45, 1.95, 2.35, 2.6, 2.8], bellLayers(988, 0.3)),
  ),
};

export const BLAST_SOUNDS: Readonly<Record<string, SoundRecipe>> = {
  ...CREATURE_BLAST_SOUNDS,
  lightning: THUNDERCLAP_SOUND,
  swipe: {
    peak: 0.65,
    crush: 2,
    layers: [
      ...whooshLayers([2200, 700, 300], 0.03, 0.55, 7),
      ...delayLayers(0.03, thudLayers(75, 0.3), 0.6),
    ],
  },
  spell: {
    peak: 0.75,
    crush: 2.5,
    layers: [
      ...explosionLayers(55, 1.4),
      { wave: "sawtooth", pitch: [880, 160, 70], rasp: 200, drive: 3, lowpass: 2500, decay: 0.9, gain: 0.4 },
    ],
  },
  leap: {
    peak: 0.75,
    crush: 2.5,
    layers: [...explosionLayers(42, 1.1), ...delayLayers(0.11, thudLayers(55, 0.6), 0.7)],
  },
  charge: {
    peak: 0.65,
    crush: 2.5,
    layers: [
      ...whooshLayers([300, 900, 500, 300], 0.2, 1.3, 8),
      ...repeated([0, 0.15, 0.3, 0.45, 0.6], thudLayers(58, 0.3)),
    ],
  },
  shards: {
    peak: 0.42,
    crush: 2,
    layers: [
      ...crackLayers([5200, 3000], 0.25),
      ...metalLayers(2300, 0.3, 0.4),
      ...delayLayers(0.05, metalLayers(3100, 0.25, 0.25)),
      ...delayLayers(0, thudLayers(130, 0.14), 0.6),
    ],
  },
  ring: {
    peak: 0.65,
    crush: 2.5,
    layers: [
      ...thudLayers(48, 0.8),
      ...metalLayers(330, 1.8, 0.4),
      { wave: "noise", bands: [[400, 1200, 2600]], q: 3, flutter: 9, hold: 0.9, decay: 1.2, gain: 3.5 },
    ],
  },
  mark: { peak: 0.75, crush: 2.5, layers: [...explosionLayers(50, 1.3), ...metalLayers(494, 1.7, 0.6)] },
};
