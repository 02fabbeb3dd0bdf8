import { ABSENCE_MS } from "../../../shared/protocol/absence.ts";

/** When one player was last heard from, and when they last did anything. Time comes in as an argument. */
export class PlayerActivity {
  /** Their page has said that it is in the background. */
  isHidden = false;

  private heardAt: number;
  private actedAt: number;

  constructor(now: number) {
    this.heardAt = this.actedAt = now;
  }

  markHeard(now: number): void {
    this.heardAt = now;
  }

  markActed(now: number): void {
    this.heardAt = this.actedAt = now;
  }

  silentMs(now: number): number {
    return now - this.heardAt;
  }

  isPresent(now: number): boolean {
    return now - this.heardAt < ABSENCE_MS.silent.absent;
  }

  isLongSilent(now: number): boolean {
    return now - this.heardAt >= ABSENCE_MS.silent.seatGivesWay;
  }

  isLongStill(now: number): boolean {
    return now - this.actedAt >= ABSENCE_MS.still.seatGivesWay;
  }
}
