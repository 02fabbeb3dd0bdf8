import { signal } from "@preact/signals";
import { clamp } from "../../../shared/math/units.ts";
import type { ReplayTiming } from "../../../shared/view/timing.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4] as const;
/** The seek bar needs far fewer updates than the scene. */
const SHOWN_EVERY_MS = 100;
/** A stall, or a hidden tab, costs the viewer no more of the match than this. */
const LONGEST_STEP_MS = 250;

/** A replay's clock. Time comes in as an argument. */
export class ReplayClock {
  /** For the controls: it lags `ms` a little during play. */
  readonly shownMs = signal(0);
  readonly isPlaying = signal(true);
  readonly speed = signal<number>(1);
  ms = 0;
  /** The seek bar is being dragged, which pauses the clock. */
  isScrubbing = false;
  private isSought = true;

  constructor(
    readonly durationMs: number,
    startMs = 0,
  ) {
    this.seek(startMs);
  }

  get hasEnded(): boolean {
    return this.shownMs.value >= this.durationMs;
  }

  seek(ms: number): void {
    this.shownMs.value = this.ms = clamp(ms, 0, this.durationMs);
    this.isSought = true;
  }

  playFrom(ms: number): void {
    this.seek(ms);
    this.isPlaying.value = true;
  }

  restart(): void {
    this.playFrom(0);
  }

  toggle(): void {
    if (this.hasEnded) return this.restart();
    this.isPlaying.value = !this.isPlaying.value;
    this.shownMs.value = this.ms;
  }

  /** Cycles through the speeds, or with `stops` stays at the last. */
  changeSpeed(by: 1 | -1, stops = false): void {
    const next = SPEEDS.findIndex((speed) => speed === this.speed.value) + by;
    this.speed.value = SPEEDS.at(stops ? clamp(next, 0, SPEEDS.length - 1) : next % SPEEDS.length) ?? 1;
  }

  /** Call once a frame. Past the end, the weather goes on. */
  advance(deltaMs: number): Required<ReplayTiming> {
    const sought = this.isSought;
    this.isSought = false;
    const pace = this.isPlaying.peek() && !this.isScrubbing ? this.speed.peek() : 0;
    if (!sought) this.ms = Math.min(this.durationMs, this.ms + Math.min(deltaMs, LONGEST_STEP_MS) * pace);
    const isOver = this.ms === this.durationMs;
    if (isOver || this.ms - this.shownMs.peek() >= SHOWN_EVERY_MS * Math.max(1, pace))
      this.shownMs.value = this.ms;
    return { sought, pace: isOver ? 1 : pace };
  }
}
