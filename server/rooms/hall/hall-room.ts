import { HEARTBEAT_MS } from "../../../shared/protocol/duel-schema.ts";
import { HallSchema } from "../../../shared/protocol/party.ts";
import { SeatedRoom, type RoomOptions, type RoomServices } from "../common/seated-room.ts";
import { Seats } from "../common/seats.ts";

const STEP_MS = 250;

/** Holds those of a party who are in none of its matches, and shows them the party. It has no seats and no game. */
export class HallRoom extends SeatedRoom<HallSchema> {
  override state = new HallSchema();
  protected readonly seats = new Seats(0);

  override onCreate(options: RoomOptions & RoomServices): void {
    super.onCreate(options);
    this.setTimestep(() => this.step(), STEP_MS);
    this.patchRate = null;
  }

  private step(): void {
    const now = Math.round(this.clock.elapsedTime);
    if (now - this.state.clock >= HEARTBEAT_MS) this.state.clock = now;
    if (this.party?.view.duels.some(({ progress }) => progress?.stage === "battle"))
      this.idleTimeout.markActive();
    this.broadcastPatch();
  }
}
