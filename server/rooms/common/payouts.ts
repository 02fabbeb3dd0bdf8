import { RewardSchema, type RoomSchema } from "../../../shared/protocol/room-schema.ts";
import type { MatchResult, ResultSaver } from "../../results/result-saver.ts";
import type { RewardsByGuest } from "../../store/rewards.ts";

interface PaidRoom {
  /** By guest id. */
  seatNumbers: ReadonlyMap<string, number>;
  ownNames: ReadonlyMap<string, string>;
  onProfileDeleted(guestId: string): void;
}

/** Saves a room's match results, and shows the latest one's rewards once they are saved. The saving outlives the room. */
export class Payouts {
  private latestMatchId: string | undefined;
  private unsaved = 0;

  constructor(
    private readonly resultSaver: ResultSaver,
    private readonly shown: RoomSchema["rewards"],
    private readonly room: PaidRoom,
  ) {}

  get isSaving(): boolean {
    return this.unsaved > 0;
  }

  async settle(result: MatchResult): Promise<RewardsByGuest> {
    // A first match makes a profile, which must not get a number that only this room gave its name.
    for (const { guest } of result.players)
      if (guest) guest.name = this.room.ownNames.get(guest.id) ?? guest.name;
    this.clear();
    this.latestMatchId = result.id;
    this.unsaved++;
    const rewards = await this.resultSaver.settle(result).finally(() => this.unsaved--);
    if (this.latestMatchId === result.id) this.show(rewards);
    for (const [guestId, reward] of rewards)
      if (reward === "profile-deleted") this.room.onProfileDeleted(guestId);
    return rewards;
  }

  clear(): void {
    this.shown.clear();
    this.latestMatchId = undefined;
  }

  private show(rewards: RewardsByGuest): void {
    for (const [guestId, seat] of this.room.seatNumbers) {
      const reward = rewards.get(guestId);
      if (reward && reward !== "profile-deleted") this.shown.set(String(seat), new RewardSchema(reward));
    }
  }
}
