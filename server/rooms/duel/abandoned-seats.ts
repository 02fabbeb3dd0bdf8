import { isOpenTable } from "../../../shared/duel/policy.ts";
import type { Duel } from "../../../shared/duel/state.ts";
import { ABSENCE_MS } from "../../../shared/protocol/absence.ts";
import { ROOM_IDLE_TIMEOUT_MS } from "../../../shared/protocol/limits.ts";
import type { SeatedPlayer } from "../common/seats.ts";

const { seatGivesWay, idleBeforeFight } = ABSENCE_MS.still;

/** Finds who has abandoned their seat at an open table. The room's idle timeout cannot: every visitor restarts it. */
export class AbandonedSeats {
  /** The seat of a player who is ready and waits for the other, and since when. */
  private waiting: { seat: number; since: number } | undefined;

  /** Call at every step of the room. */
  find(seated: readonly SeatedPlayer[], duel: Duel, now: number): SeatedPlayer[] {
    const [ready, other] = duel.players.filter((player) => player?.ready && player.awaySince === undefined);
    const isWaiting = ready && !other && seated.length > 1 && duel.stage !== "battle";
    if (!isWaiting) this.waiting = undefined;
    else if (ready.seat !== this.waiting?.seat) this.waiting = { seat: ready.seat, since: now };
    if (!isOpenTable(duel.policy) || duel.stage === "battle") return [];

    const { waiting } = this;
    return seated.filter(({ seat, activity }) => {
      const keepsWaiting = waiting && waiting.seat !== seat && now - waiting.since >= idleBeforeFight;
      if (keepsWaiting) return activity.isLongSilent(now) || activity.isLongStill(now);
      // Otherwise they have as long as a room that nobody visits.
      return activity.isLongStill(now - (ROOM_IDLE_TIMEOUT_MS.room - seatGivesWay));
    });
  }
}
