import type { BlastStyle } from "../../../shared/content/bosses/types.ts";
import {
  crackLayers,
  delayLayers,
  explosionLayers,
  metalLayers,
  repeatLayers,
  thudLayers,
  whooshLayers,
} from "../synth/layers.ts";
import type { SoundRecipe } from "../synth/sound.ts";
import { LIGHTNING_WARNING_LAYERS, THUNDERCLAP_SOUND } from "../weather/weather-sounds.ts";
import { swellsOf, type Swells, type SwellLayers } from "./swell.ts";

export interface AttackSounds {
  warning: Swells;
  blast: SoundRecipe;
}

const warning = (layers: SwellLayers, accents?: Parameters<typeof swellsOf>[2]) =>
  swellsOf(0.5, layers, accents);

/** These lie in the same range as the music, so they are louder. */
const LOW_WARNING_PEAK = 0.72;

/** When each foot comes down, as a share of the warning. */
const STAMPS = [0.07, 0.36, 0.57, 0.73, 0.86];

/** The main part of an attack's sound. Its element adds a quieter one. */
export const STYLE_SOUNDS: Readonly<Record<BlastStyle, AttackSounds>> = {
  burst: {
    // A hum that climbs an octave.
    warning: warning([{ wave: "sawtooth", pitch: [165, 330], bands: [660] }]),
    blast: { peak: 0.75, crush: 2.5, layers: [...explosionLayers(50, 1.3), ...metalLayers(494, 1.7, 0.6)] },
  },
  claws: {
    // An arm, drawn back through the air.
    warning: warning([{ wave: "noise", bands: [[300, 500, 1500]], q: 5, lowpass: 3000 }]),
    blast: {
      peak: 0.65,
      crush: 2,
      layers: [
        ...whooshLayers([2200, 700, 300], 0.03, 0.55, 7),
        ...delayLayers(0.03, thudLayers(75, 0.3), 0.6),
      ],
    },
  },
  eruption: {
    // A rising tritone that throbs faster and faster.
    warning: swellsOf(
      LOW_WARNING_PEAK,
      [147, 208].map((hertz) => ({
        wave: "sawtooth",
        pitch: [hertz, hertz * 3],
        flutter: [5, 22],
        bands: [[500, 1800]],
        q: 2,
      })),
    ),
    blast: {
      peak: 0.75,
      crush: 2.5,
      layers: [
        ...explosionLayers(55, 1.4),
        {
          wave: "sawtooth",
          pitch: [880, 160, 70],
          rasp: 200,
          drive: 3,
          lowpass: 2500,
          decay: 0.9,
          gain: 0.4,
        },
      ],
    },
  },
  impact: {
    // The whistle of something heavy that goes up and comes down.
    warning: warning([
      { wave: "triangle", pitch: [350, 700, 1500, 1100, 450], rasp: 60, gain: 0.3 },
      { wave: "noise", bands: [[350, 700, 1500, 1100, 450]], q: 6, gain: 3 },
    ]),
    blast: {
      peak: 0.75,
      crush: 2.5,
      layers: [...explosionLayers(42, 1.1), ...delayLayers(0.11, thudLayers(55, 0.6), 0.7)],
    },
  },
  trample: {
    // Feet, stamping ever faster.
    warning: swellsOf(
      LOW_WARNING_PEAK,
      [{ wave: "sawtooth", pitch: [45, 90], rasp: 200, bands: [[350, 700]], q: 3, gain: 5 }],
      (seconds) =>
        repeatLayers(
          STAMPS.map((share) => share * seconds),
          thudLayers(70, 0.2),
        ),
    ),
    blast: {
      peak: 0.65,
      crush: 2.5,
      layers: [
        ...whooshLayers([300, 900, 500, 300], 0.2, 1.3, 8),
        ...repeatLayers([0, 0.15, 0.3, 0.45, 0.6], thudLayers(58, 0.3)),
      ],
    },
  },
  fall: {
    // Several things, whistling down from high up.
    warning: warning(
      [1430, 2120, 2870].map((hertz) => ({
        wave: "sine",
        pitch: [hertz, hertz * 0.9, hertz * 0.6],
        flutter: hertz / 170,
        rasp: 40,
      })),
    ),
    blast: {
      peak: 0.42,
      crush: 2,
      layers: [...crackLayers([5200, 3000], 0.25), ...delayLayers(0, thudLayers(130, 0.2), 0.7)],
    },
  },
  wave: {
    // A hum, drawn inwards.
    warning: warning([
      {
        wave: "square",
        pitch: [440, 330, 110],
        vibrato: { rate: 7, cents: 90 },
        bands: [[1600, 900, 400]],
        q: 2,
      },
      { wave: "noise", bands: [[5000, 500]], q: 4, gain: 2 },
    ]),
    blast: {
      peak: 0.65,
      crush: 2.5,
      layers: [
        ...thudLayers(48, 0.8),
        ...metalLayers(330, 1.8, 0.4),
        { wave: "noise", bands: [[400, 1200, 2600]], q: 3, flutter: 9, hold: 0.9, decay: 1.2, gain: 3.5 },
      ],
    },
  },
  beam: {
    // Two close tones that whine upwards.
    warning: warning(
      [1, 1.02].map((ratio) => ({
        wave: "square",
        pitch: [260 * ratio, 420 * ratio, 1300 * ratio],
        bands: [[600, 900, 1500]],
        q: 2,
      })),
    ),
    blast: {
      peak: 0.6,
      crush: 2.5,
      layers: [
        ...thudLayers(70, 0.3),
        { wave: "sawtooth", pitch: [660, 440, 330], flutter: 45, bands: [1100], hold: 0.35, decay: 0.5 },
        { wave: "noise", bands: [[3000, 1200]], q: 2, drive: 2, hold: 0.35, decay: 0.6, gain: 1.2 },
      ],
    },
  },
  gust: {
    // A long breath in.
    warning: warning([
      {
        wave: "noise",
        bands: [
          [400, 600, 900],
          [1100, 1700, 2700],
        ],
        q: 9,
        flutter: [2, 9],
        lowpass: 3500,
      },
    ]),
    blast: {
      peak: 0.62,
      crush: 2,
      layers: [
        ...delayLayers(0, thudLayers(60, 0.35), 0.5),
        { wave: "noise", bands: [[1500, 800, 350]], q: 4, attack: 0.04, hold: 0.35, decay: 1.1, gain: 6 },
      ],
    },
  },
  bolt: { warning: warning(LIGHTNING_WARNING_LAYERS), blast: THUNDERCLAP_SOUND },
  collapse: {
    // The floor groans lower and lower, and cracks.
    warning: warning(
      [{ wave: "sawtooth", pitch: [75, 60, 24], rasp: 250, bands: [[900, 620, 380]], q: 7, gain: 7 }],
      (seconds) =>
        STAMPS.flatMap((share) => delayLayers(share * seconds, crackLayers([4200, 1500], 0.09), share)),
    ),
    // It snaps, slides, and lands far below.
    blast: {
      peak: 0.75,
      crush: 2.5,
      layers: [
        ...crackLayers([3600, 900], 0.3, 2),
        ...delayLayers(0.1, [
          {
            wave: "noise",
            bands: [[1700, 800, 380]],
            q: 3,
            flutter: [29, 9],
            attack: 0.2,
            hold: 0.5,
            decay: 1.2,
            gain: 4,
          },
        ]),
        ...[0, 0.3, 0.5, 0.8].flatMap((at) => delayLayers(at, thudLayers(110 - 70 * at, 0.3), 0.7)),
        ...delayLayers(1.3, thudLayers(44, 1.1), 0.6),
      ],
    },
  },
};
