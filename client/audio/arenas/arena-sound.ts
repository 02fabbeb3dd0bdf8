import type { Instrument, MusicPiece } from "../music/notation.ts";
import type { NoiseBand } from "../weather/gusting-noise.ts";
import type { OccasionalSound } from "../weather/occasional-sounds.ts";

/** The keys of the fight's three pieces hold D, E, G and A, the notes of the calls and chimes that play over them. */
export type Score = Record<"sleeping" | "opening" | "pressing" | "enraged" | "won" | "lost", MusicPiece>;

export interface Ambience {
  bands: readonly NoiseBand[];
  sounds: readonly OccasionalSound[];
}

/** What an arena's theme sounds like. */
export interface ArenaSound {
  score: Score;
  /** Those that only this score has. They are freed with the encounter's other sounds. */
  instruments: readonly Instrument[];
  ambience?: Ambience;
}
