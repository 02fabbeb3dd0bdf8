import { RateLimiterMemory } from "rate-limiter-flexible";
import { PLAYERS_PER_ADDRESS } from "../../shared/protocol/limits.ts";
import type { RequestRefusal } from "../../shared/protocol/refusals.ts";
import type { Config } from "../config/config.ts";
import { isRefusal, Refusal } from "../errors.ts";

export interface RateLimit {
  count: number;
  seconds: number;
}

/** A limit for one address, grown to the crowd that the host expects behind one. */
export const scaleAddressLimit = (
  count: number,
  { playersPerAddress = PLAYERS_PER_ADDRESS }: Config,
): number => Math.ceil((count * playersPerAddress) / PLAYERS_PER_ADDRESS);

/** Counts uses by a key, in this process's memory. */
export class RateLimiter {
  private readonly limiter: RateLimiterMemory;

  constructor(
    { count, seconds }: RateLimit,
    private readonly reason: RequestRefusal,
  ) {
    this.limiter = new RateLimiterMemory({ points: count, duration: seconds });
  }

  static perAddress({ count, seconds }: RateLimit, reason: RequestRefusal, config: Config): RateLimiter {
    return new RateLimiter({ count: scaleAddressLimit(count, config), seconds }, reason);
  }

  /** Takes one use, or throws the refusal. */
  async spend(key: string): Promise<void> {
    const { consumedPoints, msBeforeNext } = await this.limiter.penalty(key);
    if (consumedPoints <= this.limiter.points) return;
    await this.refund(key);
    throw new Refusal(this.reason, `Try again in ${Math.ceil(msBeforeNext / 1000)} s.`);
  }

  /** Counts a try before it is made, so that many at once gain nothing, and gives it back unless it is `wrong`. */
  async limitGuess<Result>(
    key: string,
    wrongReason: RequestRefusal,
    attempt: () => Promise<Result>,
  ): Promise<Result> {
    await this.spend(key);
    let wasWrong = false;
    try {
      return await attempt();
    } catch (error) {
      wasWrong = isRefusal(error, wrongReason);
      throw error;
    } finally {
      if (!wasWrong) await this.refund(key);
    }
  }

  private async refund(key: string): Promise<void> {
    // Refunding a use from a period that has ended would raise the next one's limit.
    if ((await this.limiter.get(key))?.consumedPoints) await this.limiter.reward(key);
  }
}
