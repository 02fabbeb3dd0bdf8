import type { RaidFrame } from "../../../shared/view/raid-frame.ts";
import type { Score } from "../arenas/arena-sound.ts";
import type { MusicPiece } from "../music/notation.ts";

/** Beats a minute that a piece gains in each further phase that it is played in. */
const QUICKENING = 4;
/** The sequencer starts afresh whenever it is given another object, so each tempo is kept. */
const tempos = new Map<MusicPiece, MusicPiece[]>();

function fightMusic(score: Score, { phases }: RaidFrame["encounter"], phase: number): MusicPiece {
  const pieces = phases.map(({ enraged }, index) =>
    enraged ? score.enraged : index < phases.length / 3 ? score.opening : score.pressing,
  );
  const piece = pieces[phase] ?? score.enraged;
  const repeats = pieces.slice(0, phase).filter((earlier) => earlier === piece).length;
  const known = tempos.get(piece) ?? [];
  tempos.set(piece, known);
  return (known[repeats] ??= { ...piece, beatsPerMinute: piece.beatsPerMinute + QUICKENING * repeats });
}

export const raidMusicFor = (
  score: Score,
  { stage, phase, encounter }: Pick<RaidFrame, "stage" | "phase" | "encounter">,
): MusicPiece => (stage === "fighting" ? fightMusic(score, encounter, phase) : score[stage]);
