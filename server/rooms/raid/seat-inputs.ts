import type { InputCommand } from "../../../shared/raid/commands.ts";
import { isActiveInput } from "../../../shared/raid/hero-movement.ts";
import { heroInSeat, type RaidState } from "../../../shared/raid/state.ts";
import type { InputBuffer } from "../../library-patches/input-buffer.ts";
import type { IdleTimeout } from "../common/idle-timeout.ts";
import { InputQueue } from "../common/input-queue.ts";
import type { PlayerActivity } from "../common/player-activity.ts";
import type { SeatedPlayer } from "../common/seats.ts";

/** The inputs of a raid's connected players. They also show who is there, and who is playing. */
export class SeatInputs {
  private senders: { queue: InputQueue; activity: PlayerActivity }[] = [];

  constructor(private readonly idleTimeout: IdleTimeout) {}

  connect({ seat, activity }: SeatedPlayer, inputs: InputBuffer): void {
    this.disconnect(seat);
    this.senders.push({ queue: new InputQueue(seat, inputs), activity });
  }

  disconnect(seat: number): void {
    this.senders = this.senders.filter(({ queue }) => queue.seat !== seat);
  }

  /** Those for the raid's next tick. */
  take(raid: RaidState, epoch: number, now: number): InputCommand[] {
    const taken = [];
    for (const { queue, activity } of this.senders)
      for (const input of queue.take(raid.tick + 1, epoch, heroInSeat(raid, queue.seat)?.owedSteps)) {
        taken.push(input);
        if (isActiveInput(input)) {
          activity.markActed(now);
          this.idleTimeout.markActive();
        } else activity.markHeard(now);
      }
    return taken;
  }
}
