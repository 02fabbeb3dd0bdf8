import { TICK_MS } from "../../shared/math/units.ts";

/** After a longer stall, the ticks that are owed are dropped: making them up would only put the next ones off. */
const MOST_OWED = 5;

type Listener = (lateByMs: number) => void;

/**
 * One timer for every room that ticks. Colyseus gives each a timer of 33 whole milliseconds, which comes up empty once
 * in a hundred beats, and wakes the process with cold caches each time.
 */
class Metronome {
  private readonly listeners = new Set<Listener>();
  private timer: NodeJS.Timeout | undefined;
  private dueAt = 0;

  get msToNextBeat(): number {
    return this.dueAt - performance.now();
  }

  /** Returns the way to stop. */
  listen(listener: Listener): () => void {
    if (this.listeners.size === 0) {
      this.dueAt = performance.now() + TICK_MS;
      this.wait();
    }
    this.listeners.add(listener);
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size === 0) clearTimeout(this.timer);
    };
  }

  private wait(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.beat(), Math.ceil(this.msToNextBeat));
  }

  /** One beat a turn of the event loop, even when catching up, so that inputs are read in between. */
  private beat(): void {
    const owed = Math.floor(-this.msToNextBeat / TICK_MS);
    if (owed >= MOST_OWED) this.dueAt += owed * TICK_MS;
    for (const listener of this.listeners) listener(-this.msToNextBeat);
    this.dueAt += TICK_MS;
    if (this.listeners.size > 0) this.wait();
  }
}

export const metronome = new Metronome();
