import { RewardSchema, type RoomSchema } from "../../../shared/protocol/room-schema.ts";
import type { MatchResult, ResultSaver } from "../../results/result-saver.ts";
import type { RewardsByGuest } from "../../store/rewards.ts";

/** Shows the rewards of a room's latest match, and only once they are saved. The saving outlives the room. */
export class Payouts {
  private latestMatchId: string | undefined;
  private unsaved = 0;

  /** `seats` goes from guest ids to seat numbers. */
  constructor(
    private readonly ledger: ResultSaver,
    private readonly shown: RoomSchema["rewards"],
    private readonly seats: ReadonlyMap<string, number>,
  ) {}

  get isSaving(): boolean {
    return this.unsaved > 0;
  }

  async settle(result: MatchResult): Promise<RewardsByGuest> {
    this.clear();
    this.latestMatchId = result.id;
    this.unsaved++;
    const rewards = await this.ledger.settle(result).finally(() => this.unsaved--);
    if (this.latestMatchId !== result.id) return rewards;
    for (const [guestId, seat] of this.seats) {
      const reward = rewards.get(guestId);
      if (reward && reward !== "profile-deleted") this.shown.set(String(seat), new RewardSchema(reward));
    }
    return rewards;
  }

  clear(): void {
    this.shown.clear();
    this.latestMatchId = undefined;
  }
}
