import { arpeggio, bell, crack, metal, shifted, thud } from "../synth/kit.ts";
import type { Sound } from "../synth/sound.ts";

export const BATTLE_CUES = {
  /** A gong, and two blades that cross. */
  matchFound: {
    peak: 0.55,
    crush: 1.5,
    layers: [...thud(82, 0.5), ...metal(330, 1.6, 0.5), ...shifted(0.16, arpeggio([659, 988, 1319], 0.1, 1))],
  },
  yourTurn: { peak: 0.26, layers: arpeggio([659, 988], 0.09, 0.6) },
  /** For each of the last seconds. */
  countdown: { peak: 0.34, layers: [...bell(1319, 0.14), ...crack(1800, 0.03, 1.2)] },
} satisfies Record<string, Sound>;

export type BattleCue = keyof typeof BATTLE_CUES;
