import { TICK_MS } from "../../../shared/math/units.ts";

/** After a longer stall, the ticks that are owed are dropped: making them up would only put the next ones off. */
const MAX_OWED_TICKS = 5;

/** The parts of one room's tick, in order. Each is told when the beat was due, by `performance.now()`. */
type Listener = readonly ((dueAt: number) => void)[];

/**
 * One timer for every room that ticks. Colyseus gives each a timer of 33 whole milliseconds, which comes up empty once
 * in a hundred beats, and wakes the process with cold caches each time.
 */
class TickScheduler {
  private readonly listeners = new Set<Listener>();
  private timer: NodeJS.Timeout | undefined;
  private dueAt = 0;
  private mostParts = 0;
  private restedSince = 0;
  private late = { ms: 0, beats: 0 };

  get msToNextBeat(): number {
    return this.dueAt - performance.now();
  }

  /** How late the beats since the last call began, on average. */
  takeLateness(): number {
    const { ms, beats } = this.late;
    this.late = { ms: 0, beats: 0 };
    return beats > 0 ? ms / beats : 0;
  }

  /** Returns the way to stop. */
  listen(listener: Listener): () => void {
    if (this.listeners.size === 0) {
      this.restedSince = performance.now();
      this.dueAt = this.restedSince + TICK_MS;
      this.wait();
    }
    this.listeners.add(listener);
    this.mostParts = Math.max(this.mostParts, listener.length);
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size === 0) clearTimeout(this.timer);
    };
  }

  /**
   * Node reads every socket that is ready before it runs a timer, however many there are. Called between them, this
   * plays a beat that is due, while leaving them half of the time.
   */
  keepUp(): void {
    const now = performance.now();
    if (this.listeners.size > 0 && now >= Math.max(this.dueAt, this.restedSince + TICK_MS / 2)) this.beat();
  }

  private wait(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.beat(), Math.max(0, Math.ceil(this.msToNextBeat)));
  }

  /** One beat a turn of the event loop, even when catching up, so that inputs are read in between. */
  private beat(): void {
    this.late.ms += Math.max(0, -this.msToNextBeat);
    this.late.beats++;
    const owed = Math.floor(-this.msToNextBeat / TICK_MS);
    if (owed >= MAX_OWED_TICKS) this.dueAt += owed * TICK_MS;
    // Every room's first part, then every room's second: the same code, run many times over, stays in the cache.
    for (let part = 0; part < this.mostParts; part++)
      for (const listener of this.listeners) listener[part]?.(this.dueAt);
    this.dueAt += TICK_MS;
    this.restedSince = performance.now();
    if (this.listeners.size > 0) this.wait();
  }
}

export const tickScheduler = new TickScheduler();
