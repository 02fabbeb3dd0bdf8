import type { BattleEvent } from "../battle/events.ts";
import { afterEvent, duringEvent, lowerGuards, openingBoard, type Board } from "./battle-board.ts";
import type { BattleFrame, Beat, Cast } from "./battle-frame.ts";

/** How long each event is acted out for. The server adds as much to the next deadline. */
export const BEAT_MS: Readonly<Record<BattleEvent["type"], number>> = {
  turn: 0,
  suddenDeath: 1800,
  sky: 0,
  forecast: 1200,
  weather: 1400,
  marked: 500,
  bolt: 350,
  enter: 800,
  withdraw: 500,
  windUp: 1400,
  move: 900,
  hit: 700,
  avoided: 800,
  guard: 600,
  takeOff: 700,
  land: 300,
  stunned: 1000,
  interrupted: 800,
  dispelled: 700,
  harm: 750,
  heal: 750,
  afflicted: 750,
  immune: 700,
  recovered: 500,
  stage: 700,
  faint: 1200,
  spoils: 0,
  end: 900,
};

/** A stun's last turns only keep another away, so their end is nothing to see. */
export const beatMs = (event: BattleEvent): number =>
  event.type === "recovered" && event.status === "stun" ? 0 : BEAT_MS[event.type];

export const playbackMs = (events: readonly BattleEvent[]): number =>
  events.reduce((sum, event) => sum + beatMs(event), 0);

/** Acts out a growing log, one event after another. Time comes in as an argument. */
export class Playback {
  private board: Board;
  /** How many events have started. */
  private started = 0;
  private current: { event: BattleEvent; elapsedMs: number } | undefined;

  constructor(cast: Cast) {
    this.board = openingBoard(cast);
  }

  /** Moves on by `deltaMs`, and returns the beats that started. `Infinity` skips to the end of the log. */
  advance(log: readonly BattleEvent[], deltaMs: number): Beat[] {
    const beats: Beat[] = [];
    // Time spent waiting for the log to grow is not owed to it.
    let spareMs = this.current || deltaMs === Infinity ? deltaMs : 0;
    for (;;) {
      if (this.current) {
        const { event, elapsedMs } = this.current;
        this.current.elapsedMs += spareMs;
        if (this.current.elapsedMs < beatMs(event)) return beats;
        spareMs -= beatMs(event) - elapsedMs;
        this.board = afterEvent(this.board, event);
        if (this.started === log.length) this.board = lowerGuards(this.board);
      }
      const event = log[this.started];
      this.current = event && { event, elapsedMs: 0 };
      if (!event) return beats;
      this.board = duringEvent(this.board, event);
      beats.push({ event, index: this.started++, progress: 0, deed: this.board.deed });
    }
  }

  get frame(): BattleFrame {
    const { deed, ...board } = this.board;
    if (!this.current) return { ...board, beat: undefined };
    const { event, elapsedMs } = this.current;
    return { ...board, beat: { event, index: this.started - 1, progress: elapsedMs / beatMs(event), deed } };
  }
}
