import type { SoundRecipe } from "../synth/sound.ts";

export interface Instrument extends SoundRecipe {
  /** The pitch at which it is sampled. Pitches are MIDI numbers: 60 is middle C, and 61 a semitone up. */
  root: number;
  pan: number;
  /** Seconds for a note to fade once let go. Without it, the note rings out. */
  release?: number;
}

export interface Note {
  instrument: Instrument;
  /** Both in beats. */
  start: number;
  length: number;
  pitch: number;
  gain: number;
}

export interface MusicPiece {
  beatsPerMinute: number;
  beats: number;
  notes: readonly Note[];
  /** What follows it. Without one, the piece loops. */
  next?: MusicPiece;
}

export interface InstrumentPart {
  instrument: Instrument;
  gain: number;
  /** In semitones. */
  shift?: number;
  /**
   * Bars between "|", repeated to the end of the piece. The words of a bar share it evenly: "C#4" is a note,
   * digits are voices of the bar's chord (0 is its bass), "x" is a drum hit, "-" holds the last word, and "."
   * is a rest. A "!" after a word accents it.
   */
  bars: string;
}

const ACCENT = 1.6;

/** "Bb3", "F4", "C#5". */
export function parseMidiPitch(name: string): number {
  const accidental = name.includes("#") ? 1 : name.includes("b") ? -1 : 0;
  return "C.D.EF.G.A.B".indexOf(name.charAt(0)) + accidental + 12 * (Number(name.at(-1)) + 1);
}

export const midiToHertz = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);

const wordsOf = (text: string): string[] => text.trim().split(/\s+/);

function pitchesOf(word: string, chord: string, { root }: Instrument): number[] {
  if (word === ".") return [];
  if (word === "x") return [root];
  if (!/^\d/.test(word)) return [parseMidiPitch(word)];
  return wordsOf(chord)
    .filter((_, voice) => word.includes(String(voice)))
    .map(parseMidiPitch);
}

function notesOf(
  { instrument, gain, shift = 0, bars }: InstrumentPart,
  chords: readonly string[],
  beatsPerBar: number,
): Note[] {
  const written = bars.split("|").map(wordsOf);
  let sounding: Note[] = [];
  return chords.flatMap((chord, bar) =>
    (written[bar % written.length] ?? []).flatMap((word, index, { length: steps }) => {
      const length = beatsPerBar / steps;
      if (word === "-") {
        for (const note of sounding) note.length += length;
        return [];
      }
      sounding = pitchesOf(word.replace("!", ""), chord, instrument).map((pitch) => ({
        instrument,
        start: beatsPerBar * (bar + index / steps),
        length,
        pitch: pitch + shift,
        gain: word.endsWith("!") ? gain * ACCENT : gain,
      }));
      return sounding;
    }),
  );
}

/**
 * `chords` has one entry a bar: its notes from the bass up, such as "D3 A3 D4 F4". A bar may have a fraction of a
 * beat, but a piece may not.
 */
export const composerIn =
  (beatsPerBar: number) =>
  (beatsPerMinute: number, chords: readonly string[], parts: readonly InstrumentPart[]): MusicPiece => ({
    beatsPerMinute,
    beats: chords.length * beatsPerBar,
    notes: parts.flatMap((part) => notesOf(part, chords, beatsPerBar)),
  });

export const composePiece = composerIn(4);

export const transposePiece = (semitones: number, piece: MusicPiece): MusicPiece => ({
  ...piece,
  notes: piece.notes.map((note) => ({ ...note, pitch: note.pitch + semitones })),
});
