import { ROOM_IDLE_TIMEOUT_MS, SEAT_GRACE_MS } from "../../../shared/protocol/limits.ts";
import { isActiveInput, type HeroInput } from "../../../shared/raid/hero-movement.ts";

/** How long it is since a player did anything. Coming back after a drop, standing still and watching are nothing. */
export class IdleTimeout {
  private isStirred = false;
  private stirredAt = 0;
  private screenSeenAt = -Infinity;

  stir(): void {
    this.isStirred = true;
  }

  noteInput(input: HeroInput): void {
    if (isActiveInput(input)) this.stir();
  }

  /** Who is to be sent away. A party's big screen stays on without its players, and keeps its code. */
  verdict(now: number, hasScreen: boolean): "players" | "everyone" | undefined {
    if (this.isStirred) this.stirredAt = now;
    this.isStirred = false;
    if (hasScreen) this.screenSeenAt = now;
    const idleMs = now - this.stirredAt;
    if (idleMs < ROOM_IDLE_TIMEOUT_MS.room) return undefined;
    // A screen that has dropped is waited for, as a player is.
    return now - this.screenSeenAt < SEAT_GRACE_MS && idleMs < ROOM_IDLE_TIMEOUT_MS.screen
      ? "players"
      : "everyone";
  }
}
