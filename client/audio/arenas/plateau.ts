import { INSTRUMENTS } from "../music/instruments.ts";
import { composePiece, transposePiece } from "../music/notation.ts";
import type { ArenaSound } from "./arena-sound.ts";

const { basses, cellos, choir, cymbal, harp, highViolins, horns, strings, taiko, tom, violas, violins } =
  INSTRUMENTS;

// A bass and three upper voices, laid out so that those move little from chord to chord.
const Dm = "D3 A3 D4 F4";
const D = "D3 A3 D4 F#4";
const Eb = "Eb3 Bb3 Eb4 G4";
const F = "F2 A3 C4 F4";
const Gm = "G2 Bb3 D4 G4";
const G = "G2 B3 D4 G4";
const A = "A2 A3 C#4 E4";
const Bb = "Bb2 Bb3 D4 F4";
const C = "C3 G3 C4 E4";

/** Sixteen bars in D minor: a call and its answer, then a climb that falls back through a dark E flat. */
const HARMONY = [Dm, Dm, Bb, C, Dm, Bb, Gm, A, Gm, Dm, Bb, F, Gm, Dm, Eb, A];
const THEME = `
  D4 - - D4 A4 - - -  | G4 F4 E4 F4 D4 - - -   | F4 - - F4 Bb4 - D5 -  | C5 - - Bb4 G4 - - - |
  A4 - - A4 D5 - - -  | C5 Bb4 A4 Bb4 F4 - - - | G4 Bb4 A4 G4          | E4 A4 C#5 -         |
  D5 - - Bb4          | A4 - - F4 A4 - D5 -    | F5 - - D5             | C5 - - A4 C5 - - -  |
  Bb4 D5 G5 -         | F5 - - E5 D5 - - -     | Eb5 - - D5 Bb4 - G4 - | A4 - E4 C#4`;

const BASS_LINE = { instrument: basses, shift: -12, bars: "0" };
const CHORDS = { instrument: strings, bars: "123" };
/** The fight's pulse: eight quavers, grouped three, three and two. */
const OSTINATO = { instrument: cellos, bars: "0! 0 0 0! 0 0 1! 0" };
const CRASH = { instrument: cymbal, bars: "x | . | . | ." };

/** The theme's outline, over a slow heartbeat. */
const SLEEPING = composePiece(
  72,
  [Dm, Dm, Bb, Bb, Gm, Dm, Eb, A],
  [
    { ...BASS_LINE, gain: 0.07 },
    { ...CHORDS, gain: 0.055 },
    { instrument: taiko, gain: 0.08, bars: "x! x . . . . . . | ." },
    {
      instrument: harp,
      gain: 0.1,
      bars: "D5 A5 | . F5 E5 D5 | F5 Bb5 | . | G5 . Bb5 . | A5 . F5 D5 | Eb5 G5 | E5 C#5",
    },
  ],
);

const OPENING = composePiece(112, HARMONY, [
  { ...BASS_LINE, gain: 0.08 },
  { ...CHORDS, gain: 0.04 },
  { ...OSTINATO, gain: 0.09 },
  { instrument: violins, gain: 0.16, bars: THEME },
  { instrument: taiko, gain: 0.14, bars: "x! . . x . . x . | x! . . . . . x x" },
]);

const PRESSING = composePiece(124, HARMONY, [
  { ...BASS_LINE, gain: 0.09 },
  { ...CHORDS, gain: 0.05 },
  { ...OSTINATO, gain: 0.1 },
  { ...CRASH, gain: 0.09 },
  { instrument: violas, gain: 0.05, bars: "3! 2 1 2 3! 2 1 2 3! 2 1 2 3! 2 3 2" },
  { instrument: horns, gain: 0.19, bars: THEME },
  { instrument: taiko, gain: 0.16, bars: "x! . . x . . x! . | x! . . x . x x! ." },
  {
    instrument: tom,
    gain: 0.07,
    bars: ". x! . x | . x! . x | . x! . x | . . . . x! . . x x! . x x x! x x x",
  },
]);

/** Everyone plays, faster and a tone higher. */
const ENRAGED = transposePiece(
  2,
  composePiece(140, HARMONY, [
    { ...BASS_LINE, gain: 0.1 },
    { ...CRASH, gain: 0.1, bars: "x | ." },
    { instrument: cellos, gain: 0.09, bars: "0! 0 0 1! 0 0 1! 0 0! 0 0 1! 0 0 1! 0" },
    { instrument: choir, gain: 0.09, bars: "123" },
    { instrument: horns, gain: 0.18, bars: THEME },
    { instrument: highViolins, gain: 0.09, shift: 12, bars: THEME },
    { instrument: horns, gain: 0.06, shift: -12, bars: "13! . . 13 . . 13! ." },
    { instrument: taiko, gain: 0.16, bars: "x! . x x! . x x! x" },
    {
      instrument: tom,
      gain: 0.08,
      bars: ". . x x x! . . x . . x x x! . x . | . . x x x! . x x x! x x x x! x x! x",
    },
  ]),
);

/** In the major. It loops while the party stays by the chest. */
const AFTER_VICTORY = composePiece(
  72,
  [D, G, Bb, C],
  [
    { ...BASS_LINE, gain: 0.06 },
    { ...CHORDS, gain: 0.05 },
    { instrument: harp, gain: 0.07, shift: 12, bars: "1 2 3 2 . 3 . ." },
  ],
);

/** The theme's opening leap, climbing by B flat and C into D major. */
const VICTORY = composePiece(
  132,
  [Bb, C, D, D],
  [
    { ...BASS_LINE, gain: 0.13, bars: "0 | 0 | 0 | - ." },
    { ...CRASH, gain: 0.16, bars: "x | ." },
    { instrument: choir, gain: 0.12, bars: "123 | 123 | 123 | - ." },
    { instrument: horns, gain: 0.09, bars: "123! . 123 123 | 123! . 123 123 | 123! | - ." },
    { instrument: horns, gain: 0.27, bars: "Bb4 - Bb4 Bb4 F5 - - - | C5 - C5 C5 G5 - E5 - | F#5 | - ." },
    { instrument: highViolins, gain: 0.14, bars: "D5 F5 | E5 G5 | A5 | - ." },
    { instrument: taiko, gain: 0.22, bars: "x! . x x | x! . . . x x x x | x! | ." },
  ],
);

/** The bass and the horns sink by a semitone, and the drum stops. */
const DEFEAT = composePiece(
  84,
  [Eb, Dm],
  [
    { ...BASS_LINE, gain: 0.16 },
    { ...CRASH, gain: 0.14, shift: -12 },
    { instrument: choir, gain: 0.1, bars: "123" },
    { instrument: horns, gain: 0.24, bars: "Bb4 A4 G4 Eb4 | D4 - - ." },
    { instrument: taiko, gain: 0.24, shift: -2, bars: "x! . x . | x!" },
  ],
);

/** Every screen has its instruments, and its ambience is the weather's. */
export const PLATEAU: ArenaSound = {
  score: {
    sleeping: SLEEPING,
    opening: OPENING,
    pressing: PRESSING,
    enraged: ENRAGED,
    won: { ...VICTORY, next: AFTER_VICTORY },
    lost: { ...DEFEAT, next: SLEEPING },
  },
  instruments: [],
};
