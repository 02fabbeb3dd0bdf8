import { TICK_MS } from "../../../shared/math/units.ts";

/** After a longer stall, the ticks that are owed are dropped: making them up would only put the next ones off. */
const MAX_OWED_TICKS = 5;

/** Runs one part of a room's tick. It gets the time when the tick was due, by `performance.now()`. */
type Listener = (part: number, dueAt: number) => void;

/**
 * One timer for every room that ticks. Colyseus gives each a timer of 33 whole milliseconds, which comes up empty once
 * in a hundred ticks, and wakes the process with cold caches each time.
 */
class TickScheduler {
  private readonly listeners = new Set<Listener>();
  private timer: NodeJS.Timeout | undefined;
  private dueAt = 0;
  private maxParts = 0;
  private lastTickEndedAt = 0;
  private late = { ms: 0, ticks: 0 };

  get msToNextTick(): number {
    return this.dueAt - performance.now();
  }

  /** How late the ticks since the last call began, on average. */
  takeLateness(): number {
    const { ms, ticks } = this.late;
    this.late = { ms: 0, ticks: 0 };
    return ticks > 0 ? ms / ticks : 0;
  }

  /** Returns a function that stops it. */
  listen(parts: number, listener: Listener): () => void {
    if (this.listeners.size === 0) {
      this.lastTickEndedAt = performance.now();
      this.dueAt = this.lastTickEndedAt + TICK_MS;
      this.schedule();
    }
    this.listeners.add(listener);
    this.maxParts = Math.max(this.maxParts, parts);
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size === 0) clearTimeout(this.timer);
    };
  }

  /**
   * Node reads every socket that is ready before it runs a timer, however many there are. Called between them, this
   * runs a tick that is due, while leaving them half of the time.
   */
  keepUp(): void {
    const now = performance.now();
    if (this.listeners.size > 0 && now >= Math.max(this.dueAt, this.lastTickEndedAt + TICK_MS / 2))
      this.runTick();
  }

  private schedule(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.runTick(), Math.max(0, Math.ceil(this.msToNextTick)));
  }

  /** One tick a turn of the event loop, even when catching up, so that inputs are read in between. */
  private runTick(): void {
    this.late.ms += Math.max(0, -this.msToNextTick);
    this.late.ticks++;
    const owed = Math.floor(-this.msToNextTick / TICK_MS);
    if (owed >= MAX_OWED_TICKS) this.dueAt += owed * TICK_MS;
    // Every room's first part, then every room's second: the same code, run many times over, stays in the cache.
    for (let part = 0; part < this.maxParts; part++)
      for (const listener of this.listeners) listener(part, this.dueAt);
    this.dueAt += TICK_MS;
    this.lastTickEndedAt = performance.now();
    if (this.listeners.size > 0) this.schedule();
  }
}

export const tickScheduler = new TickScheduler();
