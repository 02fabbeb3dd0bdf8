import { Voice } from "../mix/voice.ts";
import { createGain, rampParam } from "../synth/nodes.ts";
import { createNoiseGenerator } from "../synth/noise.ts";
import type { SampleBank } from "../synth/sample-bank.ts";
import type { MusicPiece, Note } from "./notation.ts";

/** Notes are handed to the audio thread this many seconds early, so a stalled page does not stall them. */
const LOOKAHEAD = 1.5;
/** A note due any sooner might reach the audio thread late. */
const LEAD = 0.05;
const CROSSFADE = 0.4;
/** Random variation in each note's gain. */
const GAIN_VARIATION = 0.12;

interface PlayingPiece {
  /** The requested piece. `piece` may by now be its `next`. */
  request: MusicPiece;
  piece: MusicPiece;
  fader: GainNode;
  /** The first beat still to be scheduled, and when it falls. */
  beat: number;
  time: number;
}

const secondsPerBeat = ({ beatsPerMinute }: MusicPiece): number => 60 / beatsPerMinute;

/** Plays pieces on the audio clock, and goes from one to another on a beat. */
export class MusicSequencer {
  private current: PlayingPiece | undefined;
  private readonly random = createNoiseGenerator(3);

  constructor(
    private readonly bank: SampleBank,
    private readonly output: AudioNode,
  ) {}

  /** Without a piece, it fades to silence. */
  play(piece: MusicPiece | undefined): void {
    if (piece === this.current?.request) return;
    const time = this.nextBeat();
    // Notes of the old piece that are already scheduled play on, muted.
    if (this.current) rampParam(this.current.fader.gain, 0, time - LEAD, CROSSFADE);
    this.current = undefined;
    if (!piece) return;
    const fader = createGain(this.output.context, 1);
    fader.connect(this.output);
    this.current = { request: piece, piece, fader, beat: 0, time };
    this.advance();
  }

  /** Schedules what is coming. To be called a few times a second. */
  advance(): void {
    const { current } = this;
    const now = this.output.context.currentTime;
    while (current && current.time < now + LOOKAHEAD) {
      const { piece } = current;
      // Beats missed during a long stall are dropped: played late, they would all sound at once.
      if (current.time >= now) {
        for (const note of piece.notes)
          if (Math.floor(note.start) === current.beat) this.scheduleNote(note, current);
      }
      current.time += secondsPerBeat(piece);
      current.beat = (current.beat + 1) % piece.beats;
      if (current.beat === 0) current.piece = piece.next ?? piece;
    }
  }

  private nextBeat(): number {
    const soonest = this.output.context.currentTime + LEAD;
    if (!this.current) return soonest;
    const { time, piece } = this.current;
    const beat = secondsPerBeat(piece);
    return time + Math.ceil((soonest - time) / beat) * beat;
  }

  private scheduleNote(
    { instrument, start, length, pitch, gain }: Note,
    { piece, fader, time }: PlayingPiece,
  ): void {
    const buffer = this.bank.get(instrument);
    if (!buffer) return;
    const beat = secondsPerBeat(piece);
    const at = time + (start % 1) * beat;
    const voice = new Voice(buffer, fader, at, {
      gain: gain * (1 + GAIN_VARIATION * this.random()),
      pan: instrument.pan,
      rate: 2 ** ((pitch - instrument.root) / 12),
    });
    if (instrument.release) voice.release(at + length * beat, instrument.release);
  }
}
