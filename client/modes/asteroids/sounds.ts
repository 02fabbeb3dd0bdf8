import {
  arpeggioLayers,
  bellLayers,
  delayLayers,
  explosionLayers,
  whooshLayers,
} from "../../audio/synth/layers.ts";
import type { SoundRecipe } from "../../audio/synth/sound.ts";

/** A pentatonic scale, which successive asteroids climb. */
const SCALE = [880, 988, 1175, 1319, 1568];

export const SCORE_CHIMES = SCALE.map((pitch): SoundRecipe => ({
  peak: 0.14,
  layers: bellLayers(pitch, 0.22),
}));

export const ASTEROID_SOUNDS = {
  takeOff: {
    peak: 0.3,
    layers: [
      ...whooshLayers([300, 2200], 0.2, 0.4),
      { wave: "square", pitch: [196, 784], lowpass: 1800, attack: 0.05, decay: 0.4, gain: 0.25 },
    ],
  },
  crash: { peak: 0.55, crush: 1.5, layers: explosionLayers(70, 0.9) },
  record: { peak: 0.3, layers: delayLayers(0.6, arpeggioLayers([587, 784, 988, 1175, 1568], 0.09, 0.7)) },
} satisfies Record<string, SoundRecipe>;
