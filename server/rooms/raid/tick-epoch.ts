import { TICK_MS } from "../../../shared/math/units.ts";

/** The room's clock counts whole milliseconds, and the tick scheduler does not. */
const NOISE_MS = 5;

/** Ties ticks to a room's clock: tick n is due at `ms + n × TICK_MS`. It moves on by the time that a long stall has lost. */
export class TickEpoch {
  ms = 0;

  constructor(private readonly shown: { epoch: number }) {}

  align(tick: number, dueAt: number): void {
    const ms = dueAt - tick * TICK_MS;
    if (Math.abs(ms - this.ms) > NOISE_MS) this.shown.epoch = this.ms = ms;
  }
}
