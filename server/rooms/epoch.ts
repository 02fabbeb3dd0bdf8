import { TICK_MS } from "../../shared/math/units.ts";

/**
 * Ties ticks to a room's clock: tick n is due at `ms + n × TICK_MS`. After a long stall Colyseus drops the steps
 * that it owes, and the epoch moves on by the time that was lost.
 */
export class Epoch {
  ms = 0;
  private lastStepAt = 0;

  /** Call before each step, with the tick that was last completed. */
  follow(completedTick: number, now: number): void {
    // Steps that share a reading are catching up, and may yet succeed.
    if (now === this.lastStepAt) return;
    const lateBy = this.lastStepAt - (this.ms + completedTick * TICK_MS);
    if (lateBy > TICK_MS + 1) this.ms += lateBy - TICK_MS / 2;
    this.lastStepAt = now;
  }
}
