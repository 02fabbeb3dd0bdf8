import type { Element } from "../../../shared/content/bosses/types.ts";
import {
  bubbleLayers,
  crackLayers,
  delayLayers,
  metalLayers,
  repeatLayers,
  thudLayers,
} from "../synth/layers.ts";
import type { SoundLayer } from "../synth/sound.ts";
import type { AttackSounds } from "./attack-sounds.ts";
import { swellsOf, type SwellLayers } from "./swell.ts";

/** The peaks, of the warning and of the blast, are higher for spiky sounds, so that all seem about as loud. */
const element = (peaks: [number, number], warning: SwellLayers, blast: SoundLayer[]): AttackSounds => ({
  warning: swellsOf(peaks[0], warning),
  blast: { peak: peaks[1], crush: 1.5, layers: blast },
});

/** What each element adds to the sound of a blast's style. */
export const ELEMENT_SOUNDS: Readonly<Record<Element, AttackSounds | undefined>> = {
  none: undefined,
  // Ice forms, then shatters.
  frost: element(
    [0.13, 0.26],
    [1100, 1630, 2210, 2930].map((hertz) => ({
      wave: "sine",
      pitch: [hertz, hertz * 1.3],
      flutter: hertz / 130,
      rasp: 40,
    })),
    [...metalLayers(2300, 0.3), ...delayLayers(0.05, metalLayers(3100, 0.25, 0.6))],
  ),
  // Flames roar and crackle.
  fire: element(
    [0.24, 0.28],
    [
      { wave: "noise", bands: [[350, 650]], flutter: [13, 23], drive: 4 },
      { wave: "square", pitch: [9, 26], rasp: 1500, bands: [3200], q: 3, gain: 2 },
    ],
    [
      { wave: "noise", bands: [[450, 1000, 400]], flutter: [23, 12], drive: 4, attack: 0.05, decay: 0.9 },
      ...repeatLayers([0.12, 0.21, 0.37, 0.44, 0.63], crackLayers(3400, 0.025, 0.7)),
    ],
  ),
  // A pulse quickens, then something wet tears.
  blood: element(
    [0.26, 0.24],
    [{ wave: "triangle", pitch: [98, 110], flutter: [2, 6], drive: 5, bands: [420], q: 2 }],
    [
      {
        wave: "noise",
        bands: [[1500, 700, 400]],
        q: 4,
        flutter: [70, 30],
        drive: 4,
        hold: 0.08,
        decay: 0.45,
      },
    ],
  ),
  // Rock grinds, then rubble falls.
  stone: element(
    [0.32, 0.42],
    [{ wave: "sawtooth", pitch: [18, 34], rasp: 900, bands: [480, 900], q: 5 }],
    [0.1, 0.22, 0.3, 0.45, 0.58].flatMap((at, index) =>
      delayLayers(at, thudLayers(150 + 35 * (index % 3), 0.09), 1 - at),
    ),
  ),
  // Bubbles rise, then a splash.
  water: element(
    [0.12, 0.24],
    [1, 1.6].map((ratio) => ({
      wave: "sine",
      pitch: [450 * ratio, 750 * ratio],
      vibrato: { rate: 9 * ratio, cents: 450 },
      flutter: 9 * ratio,
    })),
    [
      { wave: "noise", bands: [[1400, 3800, 2600]], attack: 0.04, decay: 0.7 },
      ...delayLayers(0.15, bubbleLayers([600, 950, 720, 1200], 0.11), 0.5),
    ],
  ),
  // Static buzzes, then arcs.
  storm: element(
    [0.32, 0.45],
    [{ wave: "square", pitch: 120, rasp: 150, flutter: [31, 60], bands: [[2800, 4800]], q: 3 }],
    [{ wave: "sawtooth", pitch: [240, 90], rasp: 700, flutter: 50, bands: [[4500, 2000]], q: 2, decay: 0.5 }],
  ),
  // Two voices a semitone apart moan, then sink.
  shadow: element(
    [0.12, 0.2],
    [466, 494].map((hertz) => ({ wave: "triangle", pitch: hertz, vibrato: { rate: 4, cents: 40 } })),
    [740, 784].map((hertz) => ({ wave: "triangle", pitch: [hertz, hertz / 2], attack: 0.06, decay: 0.9 })),
  ),
};
