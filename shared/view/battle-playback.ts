import type { BattleEvent } from "../battle/events.ts";
import type { Bestiary } from "../content/bestiary/types.ts";
import type { BattleFrame, BattleLineup, PlayingEvent } from "./battle-frame.ts";
import {
  applyEventEnd,
  applyEventStart,
  clearGuards,
  initialLogState,
  type BattleLogState,
} from "./battle-log-state.ts";

/** How long each event is animated for. The server adds as much to the next deadline. */
export const EVENT_DURATION_MS: Readonly<Record<BattleEvent["type"], number>> = {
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

/** A stun's last turns only block another stun, so their end is not animated. */
export const eventDurationMs = (event: BattleEvent): number =>
  event.type === "recovered" && event.status === "stun" ? 0 : EVENT_DURATION_MS[event.type];

export const playbackDurationMs = (events: readonly BattleEvent[]): number =>
  events.reduce((sum, event) => sum + eventDurationMs(event), 0);

/** Plays a growing log, one event after another. Time comes in as an argument. */
export class BattlePlayback {
  private state: BattleLogState;
  /** How many events have started. */
  private started = 0;
  private current: { event: BattleEvent; elapsedMs: number } | undefined;

  constructor(cast: BattleLineup, bestiary: Bestiary) {
    this.state = initialLogState(cast, bestiary);
  }

  /** Moves on by `deltaMs`, and returns the beats that started. `Infinity` skips to the end of the log. */
  advance(log: readonly BattleEvent[], deltaMs: number): PlayingEvent[] {
    const beats: PlayingEvent[] = [];
    // Time spent waiting for the log to grow does not advance the next event.
    let spareMs = this.current || deltaMs === Infinity ? deltaMs : 0;
    for (;;) {
      if (this.current) {
        const { event, elapsedMs } = this.current;
        this.current.elapsedMs += spareMs;
        if (this.current.elapsedMs < eventDurationMs(event)) return beats;
        spareMs -= eventDurationMs(event) - elapsedMs;
        this.state = applyEventEnd(this.state, event);
        if (this.started === log.length) this.state = clearGuards(this.state);
      }
      const event = log[this.started];
      this.current = event && { event, elapsedMs: 0 };
      if (!event) return beats;
      this.state = applyEventStart(this.state, event);
      beats.push({ event, index: this.started++, progress: 0, moveUse: this.state.moveUse });
    }
  }

  get frame(): BattleFrame {
    const { moveUse, ...state } = this.state;
    if (!this.current) return { ...state, beat: undefined };
    const { event, elapsedMs } = this.current;
    return {
      ...state,
      beat: { event, index: this.started - 1, progress: elapsedMs / eventDurationMs(event), moveUse },
    };
  }
}
