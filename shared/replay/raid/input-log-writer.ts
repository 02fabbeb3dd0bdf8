import type { RunCommand } from "../../descent/state.ts";
import type { InputCommand } from "../../raid/commands.ts";
import type { Track } from "../file/track-format.ts";
import { TrackWriter } from "../file/track-writer.ts";
import { RECORDING_LIMITS } from "../limits.ts";
import { toInputLogRow } from "./input-log.ts";

const TICKS_AT_ONCE = 32;

const isInput = (command: RunCommand): command is InputCommand => command.type === "input";

/**
 * Writes each tick's commands to a track. A server has many tracks, and fetching one from memory costs more than
 * writing to it, so ticks of inputs alone are written in batches. They wait as numbers: if V8 saw inputs live that
 * long, it would allocate every one in its old generation.
 */
export class InputLogWriter {
  /** It has outgrown one of the limits, and is no use as a proof. */
  isFull = false;

  private readonly track = new TrackWriter();
  /** For each tick, how many inputs it has, then their fields. */
  private readonly waiting: number[] = [];
  private waitingEnd = 0;
  private ticks = 0;
  private orders = 0;

  add(commands: readonly RunCommand[]): void {
    if (commands.every(isInput)) this.hold(commands);
    else {
      this.flush();
      this.write(commands);
    }
    if (++this.ticks % TICKS_AT_ONCE === 0) this.flush();
    if (this.ticks > RECORDING_LIMITS.ticks) this.isFull = true;
  }

  finish(): Track {
    this.flush();
    return this.track.finish();
  }

  private hold(inputs: readonly InputCommand[]): void {
    const { waiting } = this;
    let at = this.waitingEnd;
    waiting[at++] = inputs.length;
    for (const input of inputs) {
      waiting[at++] = input.seat;
      waiting[at++] = input.heading;
      waiting[at++] = input.throttle;
      waiting[at++] = input.buttons;
      waiting[at++] = input.clockLag;
      waiting[at++] = input.renderLag;
    }
    this.waitingEnd = at;
  }

  private flush(): void {
    let at = 0;
    const next = () => this.waiting[at++] as number;
    while (at < this.waitingEnd) {
      const inputs: InputCommand[] = [];
      for (let left = next(); left > 0; left--)
        inputs.push({
          type: "input",
          seat: next(),
          heading: next(),
          throttle: next(),
          buttons: next(),
          clockLag: next(),
          renderLag: next(),
        });
      this.write(inputs);
    }
    this.waitingEnd = 0;
  }

  private write(commands: readonly RunCommand[]): void {
    const row = toInputLogRow(commands);
    this.track.add(row);
    this.orders += row.orders.length;
    const isTooBusy =
      this.orders > RECORDING_LIMITS.orders || row.orders.length > RECORDING_LIMITS.ordersInATick;
    this.isFull ||= isTooBusy || this.track.isFull;
  }
}
