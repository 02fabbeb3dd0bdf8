import type { InputAccessor } from "@colyseus/core";
import { FULL_TURN } from "../../../shared/math/geometry.ts";
import { clamp, secondsToTicks, tickAt } from "../../../shared/math/units.ts";
import { MAX_CLOCK_LAG, MAX_RENDER_LAG, type InputCommand } from "../../../shared/raid/commands.ts";
import { ALL_BUTTONS, MAX_STICK_TILT, type HeroInput } from "../../../shared/raid/hero-movement.ts";

/** A short queue absorbs jitter. A long one is lag, and it would never drain, since a tick takes one input. */
const QUEUE = { cutTo: 2, cutAbove: 6, lingering: 3, lingeringTicks: secondsToTicks(1) };

const clampToInteger = (value: number, max: number): number =>
  Number.isFinite(value) ? clamp(Math.floor(value), 0, max) : 0;

/** Turns a socket's inputs into one clean command a tick. */
export class InputQueue {
  private longTicks = 0;

  constructor(private readonly seat: number) {}

  take(inputs: InputAccessor<HeroInput>, tick: number, epoch: number): InputCommand | undefined {
    let pressed = 0;
    this.longTicks = inputs.size > QUEUE.lingering ? this.longTicks + 1 : 0;
    if (inputs.size > QUEUE.cutAbove || this.longTicks > QUEUE.lingeringTicks) {
      for (const skipped of inputs.take(inputs.size - QUEUE.cutTo)) pressed |= skipped.buttons;
    }
    const input = inputs.next();
    if (!input) return undefined;

    // Stamps become whole ticks here, so that the rules and their recordings never see a clock.
    const lagOf = (stamp: number, max: number) =>
      stamp > 0 ? clampToInteger(tick - Math.floor(tickAt(stamp, epoch)), max) : 0;
    return {
      type: "input",
      seat: this.seat,
      heading: clampToInteger(input.heading, FULL_TURN - 1),
      throttle: clampToInteger(input.throttle, MAX_STICK_TILT),
      buttons: (input.buttons | pressed) & ALL_BUTTONS,
      clockLag: lagOf(inputs.reckonTime, MAX_CLOCK_LAG),
      renderLag: lagOf(inputs.renderTime, MAX_RENDER_LAG),
    };
  }
}
