import type { Duel, DuelEnding } from "../../../shared/duel/state.ts";
import { DuelRecorder } from "../../../shared/replay/duel/recorder.ts";
import { recordMatchEnded } from "../../ops/counters.ts";
import type { DuelResult } from "../../store/duels.ts";
import { isoTimestamp } from "../../store/tables.ts";
import type { Payouts } from "../common/payouts.ts";
import { ReplayPublisher } from "../common/replay-publisher.ts";
import { duelResultOf } from "./duel-result.ts";

interface SavingRoom {
  payouts: Payouts;
  replayPublisher: ReplayPublisher;
  /** By guest id. */
  seatNumbers: ReadonlyMap<string, number>;
  onRated(guestId: string, rating: number): void;
}

/** Records each round of a duel, and saves its result and its replay when it ends. */
export class DuelRoundSaver {
  private seen = { round: 0, isOver: false };
  private startedAt = isoTimestamp();
  /** Undefined between rounds. */
  private recorder: DuelRecorder | undefined;

  constructor(
    private readonly duel: Duel,
    private readonly room: SavingRoom,
  ) {}

  /** Call after every change to the duel. */
  update(): void {
    const { round, stage, currentRound, ending } = this.duel;
    const isOver = stage === "over";
    if (round !== this.seen.round || isOver !== this.seen.isOver) {
      if (round !== this.seen.round) {
        this.startedAt = isoTimestamp();
        this.recorder = currentRound && new DuelRecorder(currentRound);
      }
      this.seen = { round, isOver };
      this.room.payouts.clear();
      if (currentRound && ending) {
        const match = duelResultOf(
          { ...this.duel, currentRound, ending },
          this.room.seatNumbers,
          this.startedAt,
        );
        recordMatchEnded("duel", { match: match.id, outcome: ending.reason });
        this.room.replayPublisher.matchEnded({ id: match.id, saved: this.save(match) });
        this.publishReplay(ending);
      }
    }
    this.recorder?.recordShown();
  }

  /** Only a server that is stopping closes a room in mid-round. */
  close(): void {
    this.publishReplay({ winner: undefined, reason: "abandoned" });
  }

  private publishReplay(ending: DuelEnding): void {
    const { recorder } = this;
    this.recorder = undefined;
    if (recorder) void this.room.replayPublisher.publish(recorder.finish(this.duel, ending));
  }

  private async save(result: DuelResult): Promise<void> {
    for (const [guestId, reward] of await this.room.payouts.settle(result))
      if (reward !== "profile-deleted" && reward.ratingAfter > 0)
        this.room.onRated(guestId, reward.ratingAfter);
  }
}
