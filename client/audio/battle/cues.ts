import {
  arpeggioLayers,
  bellLayers,
  crackLayers,
  delayLayers,
  metalLayers,
  thudLayers,
} from "../synth/layers.ts";
import type { SoundRecipe } from "../synth/sound.ts";

export const BATTLE_CUES = {
  /** A gong, and two blades that cross. */
  matchFound: {
    peak: 0.55,
    crush: 1.5,
    layers: [
      ...thudLayers(82, 0.5),
      ...metalLayers(330, 1.6, 0.5),
      ...delayLayers(0.16, arpeggioLayers([659, 988, 1319], 0.1, 1)),
    ],
  },
  yourTurn: { peak: 0.26, layers: arpeggioLayers([659, 988], 0.09, 0.6) },
  /** For each of the last seconds. */
  countdown: { peak: 0.34, layers: [...bellLayers(1319, 0.14), ...crackLayers(1800, 0.03, 1.2)] },
} satisfies Record<string, SoundRecipe>;

export type BattleCue = keyof typeof BATTLE_CUES;
