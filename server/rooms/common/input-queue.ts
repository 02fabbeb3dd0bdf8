import type { InputAccessor } from "@colyseus/core";
import { FULL_TURN } from "../../../shared/math/geometry.ts";
import { clamp, secondsToTicks, tickAt } from "../../../shared/math/units.ts";
import { MAX_CLOCK_LAG, MAX_RENDER_LAG, type InputCommand } from "../../../shared/raid/commands.ts";
import { ALL_BUTTONS, MAX_STICK_TILT, type HeroInput } from "../../../shared/raid/hero-movement.ts";

/** A short queue absorbs jitter. A longer one is lag: it is caught up, or else dropped. */
const QUEUE = { cutTo: 2, cutAbove: 6, catchesUpAbove: 4, lingering: 2, lingeringTicks: secondsToTicks(1) };

const clampToInteger = (value: number, max: number): number =>
  Number.isFinite(value) ? clamp(Math.floor(value), 0, max) : 0;

/** Turns a socket's inputs into clean commands: one a tick, or two after a stall. */
export class InputQueue {
  private longTicks = 0;

  constructor(private readonly seat: number) {}

  /** `owedSteps` is how many more inputs than ticks the rules will still take. */
  take(inputs: InputAccessor<HeroInput>, tick: number, epoch: number, owedSteps = 0): InputCommand[] {
    this.longTicks = inputs.size > QUEUE.lingering ? this.longTicks + 1 : 0;
    const lingers = this.longTicks > QUEUE.lingeringTicks;
    // So a lasting lag goes by one step a second, which others hardly see.
    if (lingers) this.longTicks = 0;
    const surplus = inputs.size - owedSteps;
    let pressed = 0;
    if (surplus > QUEUE.cutAbove || (lingers && surplus > QUEUE.cutTo + 1))
      for (const skipped of inputs.take(surplus - QUEUE.cutTo)) pressed |= skipped.buttons;
    const catchesUp = owedSteps > 0 && (lingers || inputs.size > QUEUE.catchesUpAbove);
    const first = this.next(inputs, tick, epoch, pressed);
    const second = catchesUp && !!first?.clockLag && this.next(inputs, tick, epoch, 0);
    return first && second ? [first, second] : first ? [first] : [];
  }

  private next(
    inputs: InputAccessor<HeroInput>,
    tick: number,
    epoch: number,
    pressed: number,
  ): InputCommand | undefined {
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
