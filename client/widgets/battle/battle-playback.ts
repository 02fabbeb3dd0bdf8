import { batch, signal, type Signal } from "@preact/signals";
import type { BattleEvent } from "../../../shared/battle/events.ts";
import type { Side } from "../../../shared/battle/fighter.ts";
import type { Bestiary } from "../../../shared/content/bestiary/types.ts";
import { clamp } from "../../../shared/math/units.ts";
import type { BattleFrame, BattleLineup, PlayingEvent } from "../../../shared/view/battle-frame.ts";
import { BattlePlayback, eventDurationMs, playbackDurationMs } from "../../../shared/view/battle-playback.ts";
import type { BattlePlaybackState } from "./battle-canvas.tsx";

/** Any faster, and a turn could not be followed. */
const FASTEST_PACE = 3;

const startsAnAction = ({ event }: PlayingEvent): boolean => "move" in event;

/** A battle's frames for a screen: the canvas takes every one from `next`, and the HUD one a beat from `frame`. */
export interface BattleFrameSource {
  readonly frame: Signal<BattleFrame>;
  /** How many of the log's events have been shown, the current one included. */
  readonly shownEventCount: Signal<number>;
  next(deltaMs: number): BattlePlaybackState;
  /** Live battles only: skips what was missed while the tab was hidden. */
  catchUp?(): void;
}

/** Set once no more events will come. A forfeited battle's log has no `end` event. */
export interface BattleVerdict {
  winner: Side | undefined;
}

export function withVerdict(
  instant: BattlePlaybackState,
  verdict: BattleVerdict | undefined,
): BattlePlaybackState {
  if (!verdict || instant.frame.beat) return instant;
  const outcome = verdict.winner === undefined ? "DRAW" : verdict.winner === 0 ? "PLAYER_WON" : "PLAYER_LOST";
  return { ...instant, frame: { ...instant.frame, outcome } };
}

/** Plays a log that is still growing. */
export class LiveBattlePlayback implements BattleFrameSource {
  readonly frame: Signal<BattleFrame>;
  readonly shownEventCount = signal(0);

  private readonly timeline: BattlePlayback;
  /** Beats that have started since the last `next`. */
  private beats: PlayingEvent[] = [];
  private pace = 1;
  /** How long the log was when its latest turn came, and for how long that has been shown. */
  private latestTurn: { from: number; shownMs: number };

  /** Events that are already in the log are not animated. */
  constructor(
    cast: BattleLineup,
    bestiary: Bestiary,
    private log: readonly BattleEvent[],
  ) {
    this.timeline = new BattlePlayback(cast, bestiary);
    this.frame = signal(this.timeline.frame);
    this.latestTurn = { from: log.length, shownMs: 0 };
    this.catchUp();
  }

  get isPlaying(): boolean {
    return this.frame.value.beat !== undefined;
  }

  /** Takes the log as it has grown. */
  follow(log: readonly BattleEvent[]): void {
    this.log = log;
    if (document.hidden) this.catchUp();
    else this.advance(0);
  }

  /** For a spectator, since players may skip: a new turn starts at once, at the pace of their last one. */
  keepUp(log: readonly BattleEvent[]): void {
    if (log.slice(this.log.length).some(({ type }) => type === "turn")) {
      const { from, shownMs } = this.latestTurn;
      this.pace = clamp(playbackDurationMs(this.log.slice(from)) / Math.max(1, shownMs), 1, FASTEST_PACE);
      this.latestTurn = { from: this.log.length, shownMs: 0 };
      this.catchUp();
    }
    this.follow(log);
  }

  next(deltaMs: number): BattlePlaybackState {
    this.latestTurn.shownMs += deltaMs;
    this.advance(deltaMs * this.pace);
    const { frame } = this.timeline;
    return { frame, beats: this.beats.splice(0), pace: frame.beat ? this.pace : 1 };
  }

  /** Goes on to the next fighter's action. */
  skipAhead(): void {
    let { beat } = this.timeline.frame;
    while (beat) {
      this.beats = this.timeline.advance(
        this.log,
        Math.ceil((1 - beat.progress) * eventDurationMs(beat.event)) + 1,
      );
      beat = this.beats.some(startsAnAction) ? undefined : this.timeline.frame.beat;
    }
    this.publish();
  }

  catchUp(): void {
    this.timeline.advance(this.log, Infinity);
    this.beats = [];
    this.publish();
  }

  private advance(deltaMs: number): void {
    const started = this.timeline.advance(this.log, deltaMs);
    this.beats.push(...started);
    if (started.length > 0 || (this.frame.peek().beat && !this.timeline.frame.beat)) this.publish();
  }

  private publish(): void {
    const { frame } = this.timeline;
    batch(() => {
      this.frame.value = frame;
      this.shownEventCount.value = frame.beat ? frame.beat.index + 1 : this.log.length;
    });
  }
}
