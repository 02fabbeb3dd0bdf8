import type { Cheer } from "../../shared/protocol/live.ts";
import { arpeggioLayers, crackLayers, delayLayers, growlLayers, whooshLayers } from "./synth/layers.ts";
import type { SoundRecipe } from "./synth/sound.ts";

/** Unevenly spaced, like real applause. */
const CLAPS_AT = [0, 0.07, 0.16, 0.2, 0.31, 0.39, 0.5];

/** Quieter than any warning in the fight. */
export const CHEER_SOUNDS: Record<Cheer, SoundRecipe> = {
  clap: {
    peak: 0.12,
    layers: CLAPS_AT.flatMap((at, index) =>
      delayLayers(at, crackLayers(1300 + 250 * (index % 3), 0.05), 1 - at),
    ),
  },
  fire: {
    peak: 0.1,
    layers: [...whooshLayers([500, 2200], 0.15, 0.35), ...delayLayers(0.2, crackLayers(3000, 0.03), 0.3)],
  },
  heart: { peak: 0.09, layers: arpeggioLayers([1319, 1568], 0.1, 0.4) },
  gasp: {
    peak: 0.09,
    layers: [220, 277, 349].flatMap((pitch) =>
      growlLayers([pitch, pitch * 1.25, pitch], [450, 600, 420], { attack: 0.12, decay: 0.45 }),
    ),
  },
};
