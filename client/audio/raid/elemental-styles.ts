import type { BlastStyle, Element } from "../../../shared/content/bosses/types.ts";
import { bubbleLayers, crackLayers, delayLayers, explosionLayers, thudLayers } from "../synth/layers.ts";
import type { SoundLayer } from "../synth/sound.ts";
import {
  crackleLayers,
  dropLayers,
  flameLayers,
  grindLayers,
  rubbleLayers,
  splashLayers,
  steamLayers,
  surfLayers,
} from "../synth/textures.ts";
import type { AttackSounds } from "./attack-sounds.ts";
import { swellsOf } from "./swell.ts";

const blast = (peak: number, ...layers: SoundLayer[][]) => ({
  blast: { peak, crush: 2.2, layers: layers.flat() },
});

const SPLASH = blast(0.7, splashLayers(62, 1.2));

/** These take the place of a style's own sounds where they would be wrong: a wave of water does not ring like a gong. */
export const ELEMENTAL_STYLES: Readonly<
  Partial<Record<Element, Partial<Record<BlastStyle, Partial<AttackSounds>>>>>
> = {
  fire: {
    beam: {
      // A furnace draws air.
      warning: swellsOf(0.5, [
        { wave: "noise", bands: [[320, 520, 1300]], q: 7, flutter: [6, 26], drive: 3, lowpass: 3000 },
        { wave: "sawtooth", pitch: [70, 90, 190], rasp: 250, bands: [[400, 900]], q: 3, gain: 0.35 },
      ]),
      ...blast(0.62, flameLayers([900, 1300, 750, 450], { attack: 0.04, hold: 0.55, decay: 0.6 })),
    },
    gust: blast(
      0.68,
      thudLayers(50, 0.5),
      flameLayers([350, 700, 520, 330], { attack: 0.12, hold: 0.5, decay: 1.4 }),
      delayLayers(0.5, crackleLayers(1.2), 0.5),
    ),
    fall: blast(0.55, thudLayers(84, 0.3), flameLayers([1500, 420], { decay: 0.6 })),
  },
  stone: {
    fall: blast(
      0.65,
      thudLayers(58, 0.5),
      crackLayers([2800, 900], 0.2, 1.5),
      delayLayers(0.15, rubbleLayers(0.6), 0.5),
    ),
    gust: blast(
      0.68,
      explosionLayers(40, 0.5),
      grindLayers([30, 16], [480, 330], { attack: 0.1, hold: 0.7, decay: 1 }),
    ),
  },
  water: {
    burst: SPLASH,
    impact: SPLASH,
    fall: blast(0.48, splashLayers(115, 0.55)),
    beam: blast(
      0.58,
      thudLayers(90, 0.15),
      steamLayers([2000, 3600, 2800], { hold: 0.45, decay: 0.5 }),
      delayLayers(0, surfLayers([1100, 800], { hold: 0.3, decay: 0.5 }), 0.4),
    ),
    // A column shoots up, and comes down as drops.
    eruption: blast(
      0.68,
      thudLayers(52, 0.35),
      surfLayers([380, 1300, 2300, 1700], { attack: 0.07, hold: 0.3, decay: 0.8 }),
      delayLayers(0.55, dropLayers(0.6), 0.35),
    ),
    gust: blast(
      0.62,
      surfLayers([900, 480, 700, 340], { attack: 0.06, hold: 0.5, decay: 1.3 }),
      delayLayers(0.2, bubbleLayers([420, 330, 380, 270, 300], 0.2, 0.16), 0.4),
    ),
    wave: {
      // The sea draws back, and piles up.
      warning: swellsOf(0.5, surfLayers([1000, 420, 330, 800], { decay: 0 })),
      // It lasts as long as a wave takes to cross the arena.
      ...blast(
        0.72,
        explosionLayers(44, 0.6),
        surfLayers([500, 1200, 1000, 800, 1400], { attack: 0.25, hold: 1.4, decay: 1.6 }),
      ),
    },
  },
};
