// B Phrygian in a fast 7/8, counted two, two and three: war drums and brass.

import { instrument, INSTRUMENTS, section } from "../music/instruments.ts";
import { composerIn } from "../music/notation.ts";
import { bubbleLayers, crackLayers, delayLayers, metalLayers, thudLayers } from "../synth/layers.ts";
import { crackleLayers, flameLayers, grindLayers } from "../synth/textures.ts";
import type { ArenaSound } from "./arena-sound.ts";

const { basses, choir } = INSTRUMENTS;
const OWN_INSTRUMENTS = {
  warDrum: instrument("B1", { pan: 0 }, (hertz) => [
    ...thudLayers(hertz, 0.6),
    ...delayLayers(0.018, thudLayers(hertz * 1.5, 0.35), 0.6),
  ]),
  handDrum: instrument("B3", { pan: 0.4 }, (hertz) => [
    { wave: "triangle", pitch: [hertz * 2.3, hertz * 2, hertz * 2], decay: 0.14 },
    ...crackLayers([2600, 1500], 0.07, 1.2),
  ]),
  gong: instrument("B2", { pan: -0.35 }, (hertz) => [
    ...metalLayers(hertz * 2, 3, 0.3),
    { wave: "noise", bands: [[900, 2600, 1500]], q: 2, attack: 0.12, decay: 2.6, gain: 1.6 },
  ]),
  trombones: instrument("B2", { pan: 0.3, release: 0.16 }, (hertz) => [
    ...section(hertz, 6, { lowpass: 900, attack: 0.02, hold: 2.6, decay: 0.4, gain: 0.6 }),
    ...section(hertz, 6, { bands: [[500, 1500, 900, 700]], drive: 2, attack: 0.04, decay: 0.7, gain: 1.5 }),
  ]),
  trumpets: instrument("B4", { pan: -0.25, release: 0.2 }, (hertz) => [
    ...section(hertz, 5, { bands: [700, 1300], lowpass: 3200, attack: 0.025, hold: 2.8, decay: 0.4 }),
    ...section(hertz, 5, { lowpass: [1500, 5200, 3400, 2400, 1800], attack: 0.04, decay: 0.6 }),
  ]),
  reed: instrument("A4", { pan: -0.2, release: 0.25 }, (hertz) => [
    {
      wave: "square",
      pitch: hertz,
      vibrato: { rate: 5, cents: 16 },
      rasp: 14,
      bands: [520, 1250],
      q: 2,
      lowpass: 2200,
      attack: 0.09,
      hold: 3.6,
      decay: 0.5,
    },
    { wave: "noise", bands: [1400], q: 3, attack: 0.05, decay: 0.5, gain: 0.25 },
  ]),
};
const { gong, handDrum, reed, trombones, trumpets, warDrum } = OWN_INSTRUMENTS;

const compose = composerIn(3.5);

const Bm = "B2 B3 D4 F#4";
const C = "C3 C4 E4 G4";
const D = "D3 A3 D4 F#4";
const Em = "E2 B3 E4 G4";
const E = "E2 B3 E4 G#4";
const G = "G2 B3 D4 G4";
const Am = "A2 A3 C4 E4";
const A = "A2 A3 C#4 E4";

/** A war call that keeps falling a semitone onto B, the same call carried higher, then eight bars of flight. */
const HARMONY = [Bm, Bm, C, Bm, Bm, G, Am, C, Bm, Bm, C, Em, G, Am, C, Bm, Em, Em, D, D, C, G, Am, C];
const THEME = `
  B3 - F#4 - F#4 G4 F#4 | B4 - - - F#4 - -    | G4 - E4 - C5 B4 G4 | F#4 - - - - - .    |
  B3 - F#4 - F#4 G4 A4  | B4 - D5 - B4 - G4   | A4 - C5 - A4 G4 E4 | G4 - E4 - C4 - -   |
  B3 - F#4 - F#4 G4 F#4 | B4 - - - D5 C5 B4   | C5 - G4 - E5 D5 C5 | B4 - - - - - .     |
  D5 - B4 - G4 A4 B4    | C5 - A4 - E4 F#4 G4 | G4 - E4 - C4 D4 C4 | B3 - - - - - .     |
  E5                    | - - B4 - E5 F#5 G5  | F#5 - - - D5 - -   | A4 - - - A4 B4 D5  |
  E5 - - - G5 - -       | D5 - - - B4 - -     | C5 - E5 - A4 B4 C5 | C5 - G4 - E4 D4 C4`;

const BASS_LINE = { instrument: basses, shift: -12, bars: "0" };
const RIFF = { instrument: trombones, bars: "0! . 0 . 0! 0 0" };
const GONG = { instrument: gong, bars: "x | . | . | . | . | . | . | ." };

/** One reed remembers the call, over a drone and a far drum. */
const SLEEPING = compose(
  66,
  [Bm, Bm, C, Bm, Em, Am, C, Bm],
  [
    { ...BASS_LINE, gain: 0.07 },
    { instrument: choir, gain: 0.035, shift: -12, bars: "13" },
    { instrument: warDrum, gain: 0.08, bars: "x! . . . x . . | x . . . . . ." },
    {
      instrument: reed,
      gain: 0.075,
      bars: "B3 - F#4 - - G4 F#4 | B4 - - - F#4 - . | G4 - E4 - C5 B4 G4 | F#4 - - - . . . | . . E4 - G4 A4 B4 | C5 - - - A4 - . | G4 - E4 - C4 D4 C4 | B3 - - - . . .",
    },
  ],
);

const OPENING = compose(144, HARMONY, [
  { ...BASS_LINE, gain: 0.07 },
  { ...RIFF, gain: 0.08 },
  { instrument: INSTRUMENTS.horns, gain: 0.17, bars: THEME },
  { instrument: warDrum, gain: 0.14, bars: "x! . x . x! . . | x! . x . x! . x" },
  { instrument: handDrum, gain: 0.05, bars: ". x . x . x x" },
]);

const PRESSING = compose(156, HARMONY, [
  { ...BASS_LINE, gain: 0.08 },
  { ...RIFF, gain: 0.09 },
  { ...GONG, gain: 0.12 },
  { instrument: trumpets, gain: 0.21, bars: THEME },
  { instrument: INSTRUMENTS.horns, gain: 0.05, bars: "123! . . . 123 - . | . . 123 . 123! - ." },
  { instrument: warDrum, gain: 0.16, bars: "x! . x . x! . x | x! . x . x! x x" },
  { instrument: handDrum, gain: 0.06, bars: "x! x x! x x! x x | x! . x . x! . x . x! x x x x x" },
]);

const ENRAGED = compose(172, HARMONY, [
  { ...BASS_LINE, gain: 0.09 },
  { ...GONG, gain: 0.14, bars: "x | . | . | ." },
  { ...RIFF, gain: 0.09, bars: "0! 0 01! 0 01! 0 0" },
  { instrument: trumpets, gain: 0.23, bars: THEME },
  { instrument: trombones, gain: 0.1, shift: -12, bars: THEME },
  { instrument: reed, gain: 0.06, shift: 12, bars: THEME },
  { instrument: choir, gain: 0.09, bars: "123" },
  { instrument: warDrum, gain: 0.16, bars: "x! x x! x x! x x" },
  { instrument: handDrum, gain: 0.08, bars: "x! . x x x! . x x x! . x . x x" },
]);

/** B turns out to be the dominant of E major, where the call ends at last. */
const VICTORY = compose(
  150,
  [Am, C, D, E, E, E],
  [
    { ...BASS_LINE, gain: 0.12, bars: "0 | 0 | 0 | 0 | - | ." },
    { ...GONG, gain: 0.2, bars: ". | . | . | x | . | ." },
    {
      instrument: trombones,
      gain: 0.09,
      bars: "01! . 01 . 01! 01 01 | 01! . 01 . 01! 01 01 | 01! . 01 . 01! 01 01 | 01! | - | .",
    },
    { instrument: choir, gain: 0.11, bars: "123 | 123 | 123 | 123 | - | ." },
    {
      instrument: trumpets,
      gain: 0.28,
      bars: "A4 - E5 - E5 D5 C5 | C5 - G5 - G5 F#5 E5 | D5 - A5 - F#5 - A5 | G#5 | - - - - . . . | .",
    },
    {
      instrument: warDrum,
      gain: 0.2,
      bars: "x! . x . x! . . | x! . x . x! . x | x! x x! x x! x x | x! | . | .",
    },
  ],
);

const AFTER_VICTORY = compose(
  66,
  [E, D, A, E],
  [
    { ...BASS_LINE, gain: 0.055 },
    { instrument: INSTRUMENTS.strings, gain: 0.04, bars: "123" },
    {
      instrument: reed,
      gain: 0.05,
      bars: "E4 - B4 - - C#5 B4 | A4 - - - F#4 - . | E4 - A4 - C#5 B4 A4 | G#4 - - - . . .",
    },
  ],
);

/** The call falls its semitone for the last time, under the gong. */
const DEFEAT = compose(
  84,
  [C, Bm],
  [
    { ...BASS_LINE, gain: 0.15 },
    { ...GONG, gain: 0.24, bars: "x" },
    { instrument: trombones, gain: 0.13, bars: "01 | 01 - - - - . ." },
    { instrument: trumpets, gain: 0.24, bars: "G4 - E4 - C4 D4 C4 | B3 - - - - . ." },
    { instrument: warDrum, gain: 0.24, bars: "x! . x . x! x x | x!" },
  ],
);

export const CALDERA: ArenaSound = {
  score: {
    sleeping: SLEEPING,
    opening: OPENING,
    pressing: PRESSING,
    enraged: ENRAGED,
    won: { ...VICTORY, next: AFTER_VICTORY },
    lost: { ...DEFEAT, next: SLEEPING },
  },
  instruments: Object.values(OWN_INSTRUMENTS),
  // Lava rumbles, boils and spits, and the mountain shifts.
  ambience: {
    bands: [
      { hertz: 110, q: 1.5, gain: 0.12, pan: 0, periods: [7.3, 1.9] },
      { hertz: 390, q: 2.5, gain: 0.06, pan: -0.4, periods: [2.3, 0.37] },
      { hertz: 520, q: 2.5, gain: 0.04, pan: 0.4, periods: [3.1, 0.29] },
    ],
    sounds: [
      {
        every: 1.7,
        sound: {
          peak: 0.2,
          layers: bubbleLayers([210, 300, 250], 0.23, 0.2).map((bubble) => ({
            ...bubble,
            attack: 0.04,
            drive: 3,
            lowpass: 1100,
          })),
        },
      },
      {
        every: 3.1,
        sound: {
          peak: 0.26,
          crush: 2,
          layers: [
            ...crackleLayers(0.9),
            ...delayLayers(0, flameLayers([500, 900], { attack: 0.2, decay: 0.8 }), 0.2),
          ],
        },
      },
      {
        every: 13,
        sound: {
          peak: 0.3,
          crush: 1.5,
          layers: grindLayers([15, 22, 12], [320, 420, 300], { attack: 1, hold: 0.4, decay: 1.4 }),
        },
      },
    ],
  },
};
