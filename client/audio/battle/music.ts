import type { Side } from "../../../shared/battle/fighter.ts";
import type { BattleFrame } from "../../../shared/view/battle-frame.ts";
import { winningSide } from "../../../shared/view/battle-winner.ts";
import { INSTRUMENTS } from "../music/instruments.ts";
import { composePiece, transposePiece, type MusicPiece } from "../music/notation.ts";

const { basses, cellos, choir, cymbal, harp, highViolins, horns, strings, taiko, tom, violas, violins } =
  INSTRUMENTS;

const Em = "E3 B3 E4 G4";
const E = "E3 B3 E4 G#4";
const F = "F3 C4 F4 A4";
const G = "G2 B3 D4 G4";
const Am = "A2 C4 E4 A4";
const B = "B2 B3 D#4 F#4";
const C = "C3 C4 E4 G4";
const D = "D3 A3 D4 F#4";

/** Sixteen bars in E minor, with a call and a response. */
const HARMONY = [Em, Em, C, B, Em, G, Am, B, C, D, G, Em, Am, Em, F, B];
const CALL_MELODY = `
  E4 . E4 G4 B4 - - A4 | B4 - E4 .  | . | . | E4 . E4 G4 B4 - - D5 | D5 - B4 . | . | . |
  G4 - C5 E5           | D5 - - .   | . | . | A4 C5 E5 C5          | B4 - G4 - | A4 - C5 A4 | B4 - - .`;
const RESPONSE_MELODY = `
  . | . | E5 . E5 D5 C5 - G4 A4 | B4 - F#4 . | . | . | C5 . C5 B4 A4 - C5 E5 | D#5 - B4 . |
  . | . | B4 - D5 G5            | E5 - - .   | E5 - A5 - | G5 F#5 E5 -     | F5 - E5 C5 | D#5 - F#5 -`;

const BASS_LINE = { instrument: basses, shift: -12, bars: "0" };
const CHORDS = { instrument: strings, bars: "123" };

/** While the ring is empty. */
const WAITING = composePiece(
  80,
  [Em, Em, C, B, Em, G, Am, B],
  [
    { ...BASS_LINE, gain: 0.07 },
    { ...CHORDS, gain: 0.05 },
    { instrument: tom, gain: 0.05, bars: "x! . . x x . . . | ." },
    { instrument: harp, gain: 0.1, bars: "E5 G5 B5 . | . | E5 C5 G5 . | F#5 . D#5 ." },
  ],
);

/** Sparse, so as not to distract. */
const FIGHTING = composePiece(104, HARMONY, [
  { ...BASS_LINE, gain: 0.08 },
  { ...CHORDS, gain: 0.035 },
  { instrument: cellos, gain: 0.085, bars: "0! . 0 0 1! . 0 0" },
  { instrument: horns, gain: 0.14, bars: CALL_MELODY },
  { instrument: violins, gain: 0.14, bars: RESPONSE_MELODY },
  { instrument: taiko, gain: 0.12, bars: "x! . . . x . . . | x! . . x x . . ." },
  { instrument: tom, gain: 0.045, bars: ". x . x | . . x . . . x x" },
]);

/** A semitone higher and much faster, with constant drums. */
const SUDDEN_DEATH = transposePiece(
  1,
  composePiece(144, HARMONY, [
    { ...BASS_LINE, gain: 0.1 },
    { instrument: choir, gain: 0.08, bars: "123" },
    { instrument: cellos, gain: 0.09, bars: "0! 0 0 0 1! 0 0 0" },
    { instrument: violas, gain: 0.05, bars: "3! 2 3 2 3! 2 3 2 3! 2 3 2 3! 1 2 3" },
    { instrument: horns, gain: 0.19, bars: CALL_MELODY },
    { instrument: highViolins, gain: 0.14, bars: RESPONSE_MELODY },
    { instrument: taiko, gain: 0.16, bars: "x! x . . x! x . x" },
    { instrument: cymbal, gain: 0.09, bars: "x | ." },
  ]),
);

/** The call melody, in the major. */
const VICTORY = composePiece(
  126,
  [C, D, E, E],
  [
    { ...BASS_LINE, gain: 0.12, bars: "0 | 0 | 0 | - ." },
    { instrument: choir, gain: 0.12, bars: "123 | 123 | 123 | - ." },
    { instrument: horns, gain: 0.27, bars: "E4 . E4 G4 C5 - - - | F#4 . F#4 A4 D5 - - - | E5 | - ." },
    { instrument: highViolins, gain: 0.13, bars: "G5 | A5 | G#5 B5 | - ." },
    { instrument: taiko, gain: 0.2, bars: "x! . x . | x! . . . x x x x | x! | ." },
    { instrument: cymbal, gain: 0.15, bars: "x | ." },
  ],
);

const DEFEAT = composePiece(
  76,
  [F, Em],
  [
    { ...BASS_LINE, gain: 0.15 },
    { instrument: choir, gain: 0.1, bars: "123" },
    { instrument: violins, gain: 0.2, bars: "C5 - A4 F4 | E4 - - ." },
    { instrument: taiko, gain: 0.22, shift: -2, bars: "x! . . x | x!" },
  ],
);

export const BATTLE_MUSIC = {
  waiting: WAITING,
  fighting: FIGHTING,
  suddenDeath: SUDDEN_DEATH,
  won: { ...VICTORY, next: WAITING },
  lost: { ...DEFEAT, next: WAITING },
} satisfies Record<string, MusicPiece>;

/** A spectator has no `side`, and hears the victory music. */
export function battleMusicFor(frame: BattleFrame | undefined, side: Side | undefined): MusicPiece {
  if (!frame) return BATTLE_MUSIC.waiting;
  if (!frame.outcome) return BATTLE_MUSIC[frame.suddenDeath ? "suddenDeath" : "fighting"];
  const winner = winningSide(frame);
  return BATTLE_MUSIC[winner === undefined ? "waiting" : winner === (side ?? winner) ? "won" : "lost"];
}
