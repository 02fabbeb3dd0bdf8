import { clamp, secondsToTicks, tickAt } from "../../../shared/math/units.ts";
import { MAX_CLOCK_LAG, MAX_RENDER_LAG, type InputCommand } from "../../../shared/raid/commands.ts";
import { ALL_BUTTONS, MAX_STICK_TILT } from "../../../shared/raid/hero-movement.ts";
import type { InputBuffer } from "../../library-patches/input-buffer.ts";

/** A short queue absorbs jitter. A longer one is lag: it is caught up, or else dropped. */
const QUEUE = { cutTo: 2, cutAbove: 6, catchesUpAbove: 4, lingering: 2, lingeringTicks: secondsToTicks(1) };

/** Stamps become whole ticks here, so that the rules and their recordings never see a clock. */
const lagOf = (stamp: number, tick: number, epoch: number, max: number): number =>
  stamp > 0 ? clamp(tick - Math.floor(tickAt(stamp, epoch)), 0, max) : 0;

/** Turns a socket's inputs into clean commands: one a tick, or two after a stall. */
export class InputQueue {
  private longTicks = 0;

  constructor(
    readonly seat: number,
    readonly inputs: InputBuffer,
  ) {}

  /** `owedSteps` is how many more inputs than ticks the rules will still take. */
  take(tick: number, epoch: number, owedSteps = 0): InputCommand[] {
    const { inputs } = this;
    this.longTicks = inputs.size > QUEUE.lingering ? this.longTicks + 1 : 0;
    const lingers = this.longTicks > QUEUE.lingeringTicks;
    // So a lasting lag goes by one step a second, which others hardly see.
    if (lingers) this.longTicks = 0;
    const surplus = inputs.size - owedSteps;
    let pressed = 0;
    if (surplus > QUEUE.cutAbove || (lingers && surplus > QUEUE.cutTo + 1))
      for (let left = surplus; left > QUEUE.cutTo; left--) pressed |= inputs.next()?.buttons ?? 0;
    const catchesUp = owedSteps > 0 && (lingers || inputs.size > QUEUE.catchesUpAbove);
    const first = this.next(tick, epoch, pressed);
    const second = catchesUp && !!first?.clockLag && this.next(tick, epoch, 0);
    return first && second ? [first, second] : first ? [first] : [];
  }

  private next(tick: number, epoch: number, pressed: number): InputCommand | undefined {
    const input = this.inputs.next();
    if (!input) return undefined;
    return {
      type: "input",
      seat: this.seat,
      // Every byte is a heading.
      heading: input.heading,
      throttle: Math.min(input.throttle, MAX_STICK_TILT),
      buttons: (input.buttons | pressed) & ALL_BUTTONS,
      clockLag: lagOf(input.reckonTime, tick, epoch, MAX_CLOCK_LAG),
      renderLag: lagOf(input.renderTime, tick, epoch, MAX_RENDER_LAG),
    };
  }
}
