import {
  arpeggioLayers,
  bellLayers,
  crackLayers,
  delayLayers,
  explosionLayers,
  metalLayers,
  whooshLayers,
} from "../synth/layers.ts";
import type { SoundLayer, SoundRecipe } from "../synth/sound.ts";

const sour = (at: number, pitch: number[], hold: number): SoundLayer[] =>
  [1, 1.06].map((ratio) => ({
    wave: "sawtooth",
    pitch: pitch.map((hertz) => hertz * ratio),
    lowpass: 1600,
    at,
    attack: 0.02,
    hold,
    decay: 0.2,
  }));

/** How the party is doing with a mechanic, and with the break gauge. */
export const FEEDBACK_SOUNDS = {
  // Both answers come with a blast, so they wait until its loudest part is over.
  passed: {
    peak: 0.45,
    crush: 1.3,
    layers: [
      ...delayLayers(0.12, bellLayers(880, 0.3)),
      ...delayLayers(
        0.24,
        [1175, 1760, 2349].flatMap((pitch) => bellLayers(pitch, 1.1, 0.7)),
      ),
    ],
  },
  failed: { peak: 0.42, crush: 1.3, layers: [...sour(0.15, [466], 0.08), ...sour(0.38, [392, 311], 0.25)] },
  /** Played higher as a race nears its end. */
  progress: { peak: 0.2, layers: bellLayers(880, 0.16) },
  /** Played higher as the gauge nears full. */
  gauge: {
    peak: 0.2,
    layers: delayLayers(
      0.3,
      metalLayers(1320, 0.6).map((each) => ({ ...each, flutter: 16 })),
    ),
  },
  // Armour shatters over a gong, and a chord rings out.
  break: {
    peak: 0.8,
    crush: 2.2,
    layers: [
      ...explosionLayers(46, 1.2),
      ...crackLayers([6500, 2500], 0.5, 1.4),
      ...metalLayers(294, 2.4, 0.8),
      ...[2900, 2200, 3500, 1800].flatMap((pitch, index) =>
        delayLayers(0.05 + 0.07 * index, metalLayers(pitch, 0.3, 0.35)),
      ),
      ...delayLayers(0.3, arpeggioLayers([587, 880, 1175, 1760], 0.06, 1.9), 0.5),
      ...delayLayers(0.2, whooshLayers([900, 5000], 0.3, 1.2, 1)),
    ],
  },
  /** Each pulse of a lingering area that the listener stands in. */
  sting: {
    peak: 0.3,
    layers: [
      { wave: "noise", bands: [[3200, 4600]], q: 2, flutter: 44, attack: 0.02, hold: 0.1, decay: 0.22 },
      { wave: "square", pitch: [622, 587], lowpass: 1800, hold: 0.06, decay: 0.12, gain: 0.2 },
    ],
  },
} satisfies Record<string, SoundRecipe>;
