// A minor in a heavy 5/4, counted three and two: an ostinato, anvils and an organ.

import { instrument, INSTRUMENTS, section } from "../music/instruments.ts";
import { composerIn } from "../music/notation.ts";
import { crackLayers, delayLayers, metalLayers, sinePartials, thudLayers } from "../synth/layers.ts";
import type { SoundLayer } from "../synth/sound.ts";
import { chainLayers, flameLayers, steamLayers } from "../synth/textures.ts";
import type { ArenaSound } from "./arena-sound.ts";

/** The modes of a steel bar. */
const barLayers = sinePartials(1, 2.76, 5.4);

const { basses, horns } = INSTRUMENTS;
const OWN_INSTRUMENTS = {
  anvil: instrument("E6", { pan: 0.45 }, (hertz) => [
    ...barLayers(hertz, 0.7),
    ...metalLayers(hertz * 1.5, 0.15, 0.6),
    ...crackLayers(4200, 0.02, 1.5),
  ]),
  sledge: instrument("A1", { pan: 0 }, (hertz) => [
    ...thudLayers(hertz, 0.7),
    ...barLayers(hertz * 4, 0.5, 0.4),
    ...crackLayers(1800, 0.05),
  ]),
  piston: instrument("A4", { pan: -0.5 }, () =>
    steamLayers([4800, 3000], { attack: 0.015, hold: 0.03, decay: 0.16 }),
  ),
  /** Struck steel strings, overdriven. */
  cables: instrument("A2", { pan: -0.15, release: 0.12 }, (hertz) => [
    ...[0.997, 1.003, 2].map((ratio): SoundLayer => ({
      wave: "sawtooth",
      pitch: hertz * ratio,
      drive: 4,
      lowpass: [3000, 1100, 700, 500],
      hold: 0.08,
      decay: 1.1,
    })),
    ...crackLayers(1500, 0.03),
  ]),
  bars: instrument("A4", { pan: 0.25 }, (hertz) => [
    ...sinePartials(1, 1.002, 4)(hertz, 2.2),
    ...barLayers(hertz, 0.2, 0.5),
  ]),
  organ: instrument("A4", { pan: 0.1, release: 0.22 }, (hertz) =>
    [0.5, 1, 1.003, 2, 3].map((ratio) => ({
      wave: "square",
      pitch: hertz * ratio,
      lowpass: 3000,
      attack: 0.03,
      hold: 4.2,
      decay: 0.4,
      gain: ratio < 1 ? 0.4 : 1 / ratio,
    })),
  ),
  smiths: instrument("A3", { pan: -0.3, release: 0.5 }, (hertz) =>
    section(hertz, 14, { bands: [430, 780], q: 5, attack: 0.15, hold: 4.6, decay: 0.5 }),
  ),
};
const { anvil, bars, cables, organ, piston, sledge, smiths } = OWN_INSTRUMENTS;

const compose = composerIn(5);

// The ostinato has the bass and its fifth, and the chords have the rest.
const Am = "A2 E3 A3 C4 E4";
const A = "A2 E3 A3 C#4 E4";
const C = "C3 G3 G3 C4 E4";
const Dm = "D2 A2 A3 D4 F4";
const D = "D2 A2 A3 D4 F#4";
const Em = "E2 B2 G3 B3 E4";
const F = "F2 C3 A3 C4 F4";
const G = "G2 D3 G3 B3 D4";

/** A work song of three lines: two that heave upwards, and one that hammers. */
const HARMONY = [Am, Am, F, G, Am, Am, Dm, Em, F, C, Dm, Em];
const THEME = `
  E4 - - A4 B4  | C5 - B4 A4 -   | A4 - - C5 D5   | B4 - G4 D4 - |
  E4 - - A4 B4  | C5 - D5 E5 -   | F5 - E5 D5 A4  | B4 - - - .   |
  C5 C5 C5 F5 - | E5 E5 E5 C5 G4 | A4 D5 F5 E5 D5 | E5 - B4 G4 B4`;

const BASS_LINE = { instrument: basses, shift: -12, bars: "0" };
const OSTINATO = { instrument: cables, bars: "0! . 0 0 1 0 0! . 2! 1" };
/** A smith's blow, and the two taps that follow it. */
const ANVIL = { instrument: anvil, bars: ". . x! . x x . . x! ." };
const CHORDS = { instrument: smiths, bars: "234" };

/** The song on steel bars, while one hammer still falls. */
const SLEEPING = compose(
  66,
  [Am, Am, F, Em],
  [
    { ...BASS_LINE, gain: 0.06, bars: "0 - - 0 -" },
    { ...CHORDS, gain: 0.04 },
    { instrument: sledge, gain: 0.1, bars: "x . . . ." },
    { instrument: anvil, gain: 0.025, bars: ". . . . . . x! . x x | ." },
    { instrument: bars, gain: 0.13, bars: "E4 . . A4 B4 | C5 . B4 A4 . | A4 . . C5 D5 | B4 . G4 E4 ." },
  ],
);

const OPENING = compose(92, HARMONY, [
  { ...BASS_LINE, gain: 0.06 },
  { ...OSTINATO, gain: 0.09 },
  { ...ANVIL, gain: 0.06 },
  { instrument: sledge, gain: 0.2, bars: "x! . . x ." },
  { instrument: horns, gain: 0.13, shift: -12, bars: THEME },
  { instrument: bars, gain: 0.16, bars: THEME },
]);

const PRESSING = compose(104, HARMONY, [
  { ...BASS_LINE, gain: 0.07 },
  { ...OSTINATO, gain: 0.1 },
  { ...ANVIL, gain: 0.075 },
  { ...CHORDS, gain: 0.06 },
  { instrument: sledge, gain: 0.2, bars: "x! . . . . x x! . . . | x! . . x . . x! . x ." },
  { instrument: piston, gain: 0.05, bars: ". x . x . x . x . x!" },
  { instrument: organ, gain: 0.19, bars: THEME },
]);

const ENRAGED = compose(120, HARMONY, [
  { ...BASS_LINE, gain: 0.08 },
  { ...OSTINATO, gain: 0.1, bars: "0! 0 0 . 0 0 1! . 0 0 1 0 0! 0 0 . 2! . 1! 0" },
  { ...ANVIL, gain: 0.09, bars: ". . x! x x! x . x x! x" },
  { ...ANVIL, gain: 0.1, shift: -7, bars: "x! . . . . . x! . . ." },
  { ...CHORDS, gain: 0.08 },
  { instrument: sledge, gain: 0.2, bars: "x! . x . x . x! . x x" },
  { instrument: piston, gain: 0.06, bars: "x x! x x! x x! x x! x x!" },
  { instrument: organ, gain: 0.19, bars: THEME },
  { instrument: organ, gain: 0.08, shift: 12, bars: THEME },
  { instrument: horns, gain: 0.12, shift: -12, bars: THEME },
]);

/** The hammering line climbs into A major, and the anvils ring it in. */
const VICTORY = compose(
  126,
  [D, A, A],
  [
    { ...BASS_LINE, gain: 0.12, bars: "0 | 0 | - . . . ." },
    { ...OSTINATO, gain: 0.1, bars: "0! . 0 0 1 0 0! . 2! 1 | 01! | ." },
    { instrument: organ, gain: 0.08, bars: "234 | 234 | - . . . ." },
    { instrument: organ, gain: 0.22, bars: "D5 D5 D5 F#5 G5 | A5 | - . . . ." },
    { instrument: anvil, gain: 0.12, bars: ". . x! . x x . . x! x | x! x x x x! . . . . . | ." },
    { instrument: sledge, gain: 0.26, bars: "x! . . x x | x! | ." },
  ],
);

const AFTER_VICTORY = compose(
  66,
  [A, D, G, A],
  [
    { ...BASS_LINE, gain: 0.05, bars: "0 - - 0 -" },
    { ...CHORDS, gain: 0.035 },
    { instrument: bars, gain: 0.09, bars: "E4 . . A4 B4 | D5 . F#5 A4 . | B4 . . D5 B4 | C#5 . A4 . ." },
  ],
);

/** The works run down: each blow comes later than the last. */
const DEFEAT = compose(
  96,
  [Dm, Am],
  [
    { ...BASS_LINE, gain: 0.14 },
    { ...CHORDS, gain: 0.1 },
    { ...OSTINATO, gain: 0.12, bars: "0! 0 0 . 0 . . 0 . . | 0! - - - - - . . . ." },
    { instrument: organ, gain: 0.2, bars: "F4 - E4 D4 B3 | A3 - - . ." },
    { instrument: sledge, gain: 0.28, bars: "x! x x . x . . x . . | x!" },
    { instrument: piston, gain: 0.14, shift: -24, bars: ". | . x . . ." },
  ],
);

export const FORGE: ArenaSound = {
  score: {
    sleeping: SLEEPING,
    opening: OPENING,
    pressing: PRESSING,
    enraged: ENRAGED,
    won: { ...VICTORY, next: AFTER_VICTORY },
    lost: { ...DEFEAT, next: SLEEPING },
  },
  instruments: Object.values(OWN_INSTRUMENTS),
  // Furnaces breathe on either side, chains sway, and a valve lets off steam.
  ambience: {
    bands: [
      { hertz: 150, q: 2, gain: 0.1, pan: 0, periods: [5.9, 0.21] },
      { hertz: 430, q: 1.2, gain: 0.04, pan: -0.6, periods: [3.7, 0.13] },
      { hertz: 600, q: 1.2, gain: 0.03, pan: 0.6, periods: [4.3, 0.17] },
    ],
    sounds: [
      {
        every: 4.5,
        sound: { peak: 0.16, layers: [...chainLayers(0.5), ...delayLayers(0.8, chainLayers(0.7), 0.6)] },
      },
      {
        every: 9,
        sound: { peak: 0.16, layers: steamLayers([3800, 2600], { attack: 0.06, hold: 0.5, decay: 1 }) },
      },
      { every: 7, sound: { peak: 0.2, layers: flameLayers([320, 700, 380], { attack: 0.5, decay: 1.4 }) } },
    ],
  },
};
