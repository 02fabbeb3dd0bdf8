import { ROOM_IDLE_TIMEOUT_MS, SEAT_GRACE_MS } from "../../../shared/protocol/limits.ts";
import { isActiveInput, type HeroInput } from "../../../shared/raid/hero-movement.ts";

/** How long it is since a player did anything. Reconnecting, standing still and watching do not count. */
export class IdleTimeout {
  private wasActive = false;
  private activeAt = 0;
  private tvSeenAt = -Infinity;

  markActive(): void {
    this.wasActive = true;
  }

  recordInput(input: HeroInput): void {
    if (isActiveInput(input)) this.markActive();
  }

  /** A party's TV stays on without its players, and keeps its code. */
  whoTimedOut(now: number, hasTv: boolean): "players" | "everyone" | undefined {
    if (this.wasActive) this.activeAt = now;
    this.wasActive = false;
    if (hasTv) this.tvSeenAt = now;
    const idleMs = now - this.activeAt;
    if (idleMs < ROOM_IDLE_TIMEOUT_MS.room) return undefined;
    // A TV that has dropped is waited for, as a player is.
    return now - this.tvSeenAt < SEAT_GRACE_MS && idleMs < ROOM_IDLE_TIMEOUT_MS.screen
      ? "players"
      : "everyone";
  }
}
