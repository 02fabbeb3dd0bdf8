import { SOCKET_RATE_LIMITS } from "../../../shared/protocol/limits.ts";

const { burst, perSecond } = SOCKET_RATE_LIMITS.cheers;
/** Cheers come back this much slower than on the server, where the network may bring two closer together. */
const MARGIN = 0.2;

/** The client's copy of the server's rate limit on cheers. */
export class CheerRateLimit {
  private left: number = burst;
  private spentAt = 0;

  /** From 0 to the whole burst, with fractions. */
  leftAt(now: number): number {
    return Math.min(burst, this.left + ((now - this.spentAt) * perSecond * (1 - MARGIN)) / 1000);
  }

  spend(now: number): boolean {
    const left = this.leftAt(now);
    if (left < 1) return false;
    this.left = left - 1;
    this.spentAt = now;
    return true;
  }
}
