import { bellLayers, crackLayers, metalLayers, thudLayers } from "../synth/layers.ts";
import type { SoundLayer } from "../synth/sound.ts";
import { midiToHertz, parseMidiPitch, type Instrument } from "./notation.ts";

export function instrument(
  note: string,
  options: { pan: number; release?: number },
  layers: (hertz: number) => SoundLayer[],
): Instrument {
  const root = parseMidiPitch(note);
  return { root, ...options, peak: 1, layers: layers(midiToHertz(root)) };
}

/** Unevenly spaced, to avoid regular beating. */
const TUNINGS = [0, -0.55, 0.4, 1, -0.9];

/** Five players on one note, each a little out of tune and time, with a vibrato of their own. */
export const section = (hertz: number, cents: number, player: Omit<SoundLayer, "wave">): SoundLayer[] =>
  TUNINGS.map((tuning, index) => ({
    wave: "sawtooth",
    pitch: hertz * 2 ** ((tuning * cents) / 1200),
    vibrato: { rate: 4.7 + index * 0.37, cents },
    rasp: cents * 2,
    at: index * 0.0043,
    ...player,
  }));

/** The resonances of a wooden body, which tell a bowed string from a bare sawtooth. */
const BODY = { bands: [290, 520, 1150, 2600], q: 1.6, lowpass: 4800 };

const legato = (hertz: number): SoundLayer[] =>
  section(hertz, 13, { ...BODY, attack: 0.07, hold: 2.8, decay: 0.5 });

/** A short stroke, with the scrape of the bow. */
const spiccato = (hertz: number): SoundLayer[] => [
  ...section(hertz, 9, { ...BODY, attack: 0.012, hold: 0.06, decay: 0.45 }),
  ...crackLayers(2600, 0.04, 0.25),
];

/** Each is sampled at one note, in the middle of its range, and played faster or slower for the others. */
export const INSTRUMENTS = {
  strings: instrument("D4", { pan: -0.25, release: 0.9 }, (hertz) =>
    section(hertz, 11, { ...BODY, attack: 0.4, hold: 4, decay: 0.5 }),
  ),
  basses: instrument("C2", { pan: 0.2, release: 0.6 }, (hertz) =>
    section(hertz, 7, { lowpass: 900, attack: 0.12, hold: 4, decay: 0.5 }),
  ),
  harp: instrument("A4", { pan: -0.4 }, (hertz) => bellLayers(hertz, 2.4)),
  taiko: instrument("D2", { pan: 0 }, (hertz) => [
    ...thudLayers(hertz * 0.85, 0.8),
    ...crackLayers(1300, 0.04, 0.5),
  ]),
  cellos: instrument("C3", { pan: 0.35, release: 0.14 }, spiccato),
  violins: instrument("A4", { pan: -0.45, release: 0.35 }, legato),
  highViolins: instrument("A5", { pan: -0.55, release: 0.35 }, legato),
  violas: instrument("D4", { pan: -0.35, release: 0.12 }, spiccato),
  horns: instrument("F4", { pan: 0.15, release: 0.3 }, (hertz) => [
    ...section(hertz, 5, { lowpass: 1100, attack: 0.04, hold: 5, decay: 0.5 }),
    // Brass is brightest just after the breath begins.
    ...section(hertz, 5, { lowpass: [900, 3400, 2600, 2000, 1500, 1200], attack: 0.09, decay: 1.2 }),
  ]),
  choir: instrument("D4", { pan: 0.1, release: 0.7 }, (hertz) =>
    section(hertz, 20, { bands: [680, 1100, 2800], q: 6, attack: 0.25, hold: 3.4, decay: 0.5 }),
  ),
  tom: instrument("A2", { pan: -0.3 }, (hertz) => [
    ...thudLayers(hertz, 0.35),
    ...crackLayers(2200, 0.07, 0.9),
  ]),
  cymbal: instrument("A4", { pan: 0.4 }, (hertz) => [
    { wave: "noise", bands: [[6500, 4500], 3200], q: 1.2, decay: 2.2 },
    ...metalLayers(hertz * 1.3, 2, 0.04),
  ]),
};
