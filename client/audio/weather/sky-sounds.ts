import { crack, explosion, shifted } from "../synth/kit.ts";
import type { Layer, Sound } from "../synth/sound.ts";

/** Thunder rolling from cloud to cloud: swells that each start later, and lower, than the last. */
const roll = (attack: number): Layer[] =>
  [0, 0.45, 1.05].map((at, index) => ({
    wave: "noise",
    bands: [[620 - 90 * index, 300, 160]],
    lowpass: [1500, 450],
    flutter: [17 - 3 * index, 5],
    drive: 4,
    at,
    attack,
    decay: 1.7,
    gain: 3 - 0.7 * index,
  }));

export const SKY_SOUNDS = {
  thunderclap: {
    peak: 0.7,
    crush: 2,
    layers: [...crack([6000, 1800], 0.22, 1.5), ...explosion(52, 0.6), ...shifted(0.15, roll(0.12))],
  },
  farThunder: { peak: 0.34, crush: 1.5, layers: roll(0.4) },
} satisfies Record<string, Sound>;

/** The air crackles where lightning is about to fall. */
export const STATIC: Omit<Layer, "decay">[] = [
  { wave: "sawtooth", pitch: [100, 150], rasp: 500, flutter: [19, 47], bands: [[1400, 3600]], q: 2 },
];
