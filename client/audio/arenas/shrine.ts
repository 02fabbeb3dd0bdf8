// G Dorian in a rolling 6/8: bells, a lyre and voices.

import { instrument, INSTRUMENTS, section } from "../music/instruments.ts";
import { composerIn } from "../music/notation.ts";
import { bubbleLayers, crackLayers, delayLayers, sinePartials, thudLayers } from "../synth/layers.ts";
import { surfLayers } from "../synth/textures.ts";
import type { ArenaSound } from "./arena-sound.ts";

const { basses, cellos, strings } = INSTRUMENTS;
const OWN_INSTRUMENTS = {
  /** With its minor third, it is in key only on G, A and D. */
  greatBell: instrument("G4", { pan: 0.3 }, (hertz) => [
    ...sinePartials(1, 0.5, 2, 1.189, 1.004, 1.498, 3, 4.05)(hertz, 4.5),
    ...crackLayers(1900, 0.03, 0.6),
  ]),
  handBells: instrument("D5", { pan: 0.4 }, (hertz) => [
    ...sinePartials(1, 3, 1.003, 5.04)(hertz, 1.9),
    ...crackLayers(5000, 0.01, 0.3),
  ]),
  lyre: instrument("G4", { pan: -0.45 }, (hertz) => [
    { wave: "sawtooth", pitch: hertz, lowpass: [3400, 900, 600, 500], decay: 1.1, gain: 0.6 },
    { wave: "triangle", pitch: hertz * 1.002, decay: 1.3 },
  ]),
  sirens: instrument("C5", { pan: -0.1, release: 0.45 }, (hertz) =>
    section(hertz, 15, {
      bands: [560, 1000, 2900],
      q: 4,
      lowpass: 3400,
      attack: 0.11,
      hold: 3.6,
      decay: 0.5,
    }),
  ),
  monks: instrument("G3", { pan: 0.2, release: 0.7 }, (hertz) =>
    section(hertz, 12, { bands: [390, 700, 2400], q: 6, attack: 0.6, hold: 3.6, decay: 0.5 }),
  ),
  seaDrum: instrument("G1", { pan: 0 }, (hertz) => [
    ...thudLayers(hertz * 1.1, 0.7),
    { wave: "noise", bands: [[3600, 2400]], flutter: 40, attack: 0.02, decay: 0.35, gain: 0.35 },
  ]),
  /** It swells for about a bar, and breaks on the next. */
  breaker: instrument("G4", { pan: -0.3 }, () =>
    surfLayers([350, 1300, 1800, 900], { attack: 1.45, decay: 1.6 }),
  ),
};
const { breaker, greatBell, handBells, lyre, monks, seaDrum, sirens } = OWN_INSTRUMENTS;

const compose = composerIn(2);

const Gm = "G3 D4 G4 Bb4";
const G = "G3 D4 G4 B4";
const Am = "A2 C4 E4 A4";
const A = "A2 C#4 E4 A4";
const Bb = "Bb2 D4 F4 Bb4";
const C = "C3 E4 G4 C5";
const Dm = "D3 D4 F4 A4";
const D = "D3 D4 F#4 A4";
const F = "F3 C4 F4 A4";

/** A lament in two verses, lit by the mode's C major, then two waves that each climb higher. */
const HARMONY = [Gm, Gm, C, Gm, Bb, F, C, Dm, Gm, Gm, C, Bb, F, Dm, C, Gm, Bb, Bb, F, F, C, C, Dm, Am];
const THEME = `
  D5 - - - C5 D5    | Bb4 - A4 G4 - - | G4 - C5 E5 - C5 | D5 - - - - .  |
  F5 - - - E5 D5    | C5 - A4 F4 - A4 | G4 - C5 E5 - D5 | A4 - - - - .  |
  D5 - - - C5 D5    | G5 - F5 D5 - -  | E5 - G5 E5 - C5 | D5 - - - - F5 |
  C5 - - A4 Bb4 C5  | D5 - A4 F4 - -  | E4 - G4 C5 - A4 | G4 - - - - .  |
  F4 Bb4 D5 F5 - -  | - - G5 F5 - D5  | A4 C5 F5 A5 - - | - - G5 F5 - C5 |
  G5 - - E5 - -     | C5 - E5 G5 - E5 | F5 - E5 D5 - -  | C5 - A4 E5 - C5`;
/** Every fourth bar, on a note of that bar's chord. */
const TOLLS = ["G4", "D4", "G4", "A4", "D4", "G4"].map((note) => `${note} | . | . | .`).join("|");

const BASS_LINE = { instrument: basses, shift: -12, bars: "0" };
const RIPPLES = { instrument: lyre, bars: "0! 1 2 3! 2 1" };
const CHANT = { instrument: monks, shift: -12, bars: "123" };
const BREAKERS = { instrument: breaker, bars: ". | . | . | x" };

/** The bell tolls under water, and the lament's first verse answers it. */
const SLEEPING = compose(
  44,
  [Gm, Gm, C, Gm, Bb, F, C, Dm],
  [
    { ...BASS_LINE, gain: 0.045 },
    { ...CHANT, gain: 0.04 },
    { instrument: greatBell, gain: 0.1, bars: "G3 | . | . | . | D4 | . | . | ." },
    {
      instrument: handBells,
      gain: 0.075,
      bars: "D5 . . . C5 D5 | Bb4 G4 | G4 . C5 E5 . . | D5 | F5 . . . E5 D5 | C5 A4 | G4 E5 | A4",
    },
  ],
);

const OPENING = compose(68, HARMONY, [
  { ...BASS_LINE, gain: 0.075 },
  { ...RIPPLES, gain: 0.08 },
  { ...CHANT, gain: 0.06 },
  { instrument: handBells, gain: 0.17, bars: THEME },
  { instrument: greatBell, gain: 0.13, bars: TOLLS },
  { instrument: seaDrum, gain: 0.15, bars: "x! . . x . . | x! . . x . x" },
]);

const PRESSING = compose(80, HARMONY, [
  { ...BASS_LINE, gain: 0.08 },
  { ...RIPPLES, gain: 0.08 },
  { ...CHANT, gain: 0.06 },
  { ...BREAKERS, gain: 0.12 },
  { instrument: cellos, gain: 0.09, bars: "0! . 0 0! . 0" },
  { instrument: sirens, gain: 0.21, bars: THEME },
  { instrument: greatBell, gain: 0.16, bars: TOLLS },
  { instrument: seaDrum, gain: 0.17, bars: "x! . x x! . . | x! . x x! x x" },
]);

/** The drum crosses the beat, three against two, in every second bar. */
const ENRAGED = compose(94, HARMONY, [
  { ...BASS_LINE, gain: 0.09 },
  { ...RIPPLES, gain: 0.07, bars: "0! 1 2 3 2 1 3! 2 1 2 3 2" },
  { ...BREAKERS, gain: 0.14, shift: 2, bars: ". | x" },
  { instrument: cellos, gain: 0.1, bars: "0! 0 0 0! 0 0 | 0! 0 0! 0 0! 0" },
  { instrument: INSTRUMENTS.choir, gain: 0.08, bars: "123" },
  { instrument: sirens, gain: 0.22, bars: THEME },
  { instrument: monks, gain: 0.14, shift: -12, bars: THEME },
  { instrument: handBells, gain: 0.1, shift: 12, bars: THEME },
  { instrument: greatBell, gain: 0.2, bars: TOLLS },
  { instrument: seaDrum, gain: 0.18, bars: "x! . x x! x x | x! x x! x x! x" },
]);

/** A peal, down the scale of G major. */
const VICTORY = compose(
  84,
  [C, D, G, G, G],
  [
    { ...BASS_LINE, gain: 0.12, bars: "0 | 0 | 0 | - | ." },
    { ...BREAKERS, gain: 0.18, bars: ". | x | . | . | ." },
    { instrument: INSTRUMENTS.choir, gain: 0.11, bars: "123 | 123 | 123 | - | ." },
    { instrument: sirens, gain: 0.25, bars: "G4 C5 E5 G5 - - | A4 D5 F#5 A5 - - | G5 | - | ." },
    {
      instrument: handBells,
      gain: 0.18,
      bars: "E6 C6 | F#6 D6 | G6 F#6 E6 D6 C6 B5 | A5 G5 D6 B5 A5 G5 | .",
    },
    { instrument: seaDrum, gain: 0.22, bars: "x! . x x! . x | x! x x x! x x | x! | . | ." },
  ],
);

const AFTER_VICTORY = compose(
  44,
  [G, A, D, G],
  [
    { ...BASS_LINE, gain: 0.045 },
    { ...RIPPLES, gain: 0.04 },
    { instrument: strings, gain: 0.035, bars: "123" },
    { instrument: handBells, gain: 0.05, bars: "D5 . . . B4 D5 | E5 C#5 | F#5 A5 | G5" },
  ],
);

/** The voices go under, and the bell tolls three times. */
const DEFEAT = compose(
  60,
  [Bb, Dm, Gm],
  [
    { ...BASS_LINE, gain: 0.14 },
    { ...CHANT, gain: 0.11 },
    { ...BREAKERS, gain: 0.16, bars: "x | . | ." },
    { instrument: sirens, gain: 0.22, bars: "F5 - - D5 - Bb4 | A4 - - F4 - D4 | G4 ." },
    { instrument: greatBell, gain: 0.3, bars: "G4 | D4 | G3" },
    { instrument: seaDrum, gain: 0.22, bars: "x! | x | x!" },
  ],
);

export const SHRINE: ArenaSound = {
  score: {
    sleeping: SLEEPING,
    opening: OPENING,
    pressing: PRESSING,
    enraged: ENRAGED,
    won: { ...VICTORY, next: AFTER_VICTORY },
    lost: { ...DEFEAT, next: SLEEPING },
  },
  instruments: Object.values(OWN_INSTRUMENTS),
  // The sea swells on either side, laps at the steps, and drips from the vaults.
  ambience: {
    bands: [
      { hertz: 260, q: 0.8, gain: 0.06, pan: 0, periods: [8.3, 19] },
      { hertz: 800, q: 0.6, gain: 0.03, pan: -0.6, periods: [8.3, 13] },
      { hertz: 1300, q: 0.6, gain: 0.02, pan: 0.6, periods: [9.7, 23] },
    ],
    sounds: [
      {
        every: 7,
        sound: {
          peak: 0.24,
          layers: surfLayers([350, 900, 1400, 800], { attack: 1.1, hold: 0.2, decay: 2 }),
        },
      },
      {
        every: 2.3,
        sound: {
          peak: 0.18,
          layers: [1, 0.4, 0.15].flatMap((gain, echo) =>
            delayLayers(0.21 * echo, bubbleLayers([640], 0, 0.13), gain),
          ),
        },
      },
    ],
  },
};
