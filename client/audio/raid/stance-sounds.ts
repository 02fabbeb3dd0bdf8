import { bubbleLayers, delayLayers, explosionLayers, thudLayers, whooshLayers } from "../synth/layers.ts";
import type { SoundLayer, SoundRecipe } from "../synth/sound.ts";
import { dropLayers, grindLayers, rubbleLayers, splashLayers, surfLayers } from "../synth/textures.ts";

/** How a boss leaves the ground, stays away, and comes back. */
export interface StanceSounds {
  leave: SoundRecipe;
  stay: SoundRecipe;
  /** Seconds between two of `stay`. */
  every: number;
  back: SoundRecipe;
}

const sound = (peak: number, ...layers: SoundLayer[][]): SoundRecipe => ({
  peak,
  crush: 2,
  layers: layers.flat(),
});

/** A sail of skin pushes the air, and snaps taut. */
const wingbeat = (ratio: number): SoundLayer[] => [
  ...whooshLayers([260 * ratio, 620 * ratio, 300 * ratio], 0.16, 0.35, 7),
  ...delayLayers(0.14, thudLayers(58 * ratio, 0.2), 0.45),
];

const LANDING = sound(0.45, whooshLayers([700, 300], 0.3, 0.25), delayLayers(0.35, thudLayers(50, 0.5)));

export const STANCE_SOUNDS = {
  wings: {
    leave: sound(
      0.62,
      thudLayers(48, 0.4),
      ...[1, 1.2, 1.45].map((ratio, index) => delayLayers(0.3 * index, wingbeat(ratio))),
    ),
    stay: sound(0.36, wingbeat(1)),
    every: 0.7,
    back: LANDING,
  },
  /** A boss with no wings rides a rushing column. */
  updraught: {
    leave: sound(
      0.55,
      thudLayers(60, 0.3),
      surfLayers([300, 700, 1700], { attack: 0.5, hold: 0.2, decay: 0.6 }),
    ),
    stay: sound(0.2, [
      { wave: "noise", bands: [[600, 1000, 700]], q: 3, flutter: 7, attack: 0.5, hold: 0.3, decay: 1 },
    ]),
    every: 0.8,
    back: LANDING,
  },
  water: {
    leave: sound(
      0.62,
      splashLayers(50, 0.8),
      delayLayers(0.35, bubbleLayers([520, 430, 370, 300, 250], 0.15, 0.18), 0.6),
    ),
    stay: sound(
      0.22,
      surfLayers([330, 560, 380], { attack: 0.35, decay: 0.8 }),
      delayLayers(0.1, bubbleLayers([310, 420, 350], 0.19, 0.12), 0.4),
    ),
    every: 0.6,
    back: sound(
      0.66,
      surfLayers([400, 1900, 2300, 1200], { attack: 0.15, hold: 0.45, decay: 1.2 }),
      delayLayers(0.6, dropLayers(1), 0.5),
    ),
  },
  earth: {
    leave: sound(
      0.62,
      thudLayers(46, 0.5),
      grindLayers([45, 18], [800, 330], { attack: 0.08, hold: 0.5, decay: 0.8 }),
    ),
    stay: sound(0.28, grindLayers([20, 26, 19], [360, 450, 350], { attack: 0.3, hold: 0.1, decay: 0.7 })),
    every: 0.6,
    back: sound(
      0.66,
      grindLayers([25, 60], [400, 1100], { attack: 0.05, hold: 0.2, decay: 0.4 }),
      delayLayers(0.3, rubbleLayers(1)),
    ),
  },
} satisfies Record<string, StanceSounds>;

/** Knocked out of the sky, it falls, lands on its side, and bounces. */
export const CRASH_SOUND = sound(
  0.78,
  whooshLayers([1800, 900, 400], 0.35, 0.15, 5),
  delayLayers(0.4, explosionLayers(38, 1.2)),
  delayLayers(0.7, [...thudLayers(52, 0.5), ...rubbleLayers(0.9)], 0.6),
);
