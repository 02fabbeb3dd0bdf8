import { NEW_GUESTS_PER_ADDRESS } from "../../../shared/protocol/limits.ts";
import type { Config } from "../../config/config.ts";
import { Refusal } from "../../errors.ts";
import { roomsOfGuest } from "../../matchmaking/directory.ts";
import type { Store } from "../../store/store.ts";
import { BoundedSet } from "../../util/bounded-set.ts";
import { withTimeout } from "../../util/timeout.ts";
import { RateLimiter } from "../rate-limiter.ts";
import type { RequestCaller } from "./join-limits.ts";

/** After this, a guest is counted as new. A fight needs no database, and should not wait for one. */
const LOOKUP_TIMEOUT_MS = 500;

async function hasSeat(guestId: string): Promise<boolean> {
  return (await roomsOfGuest(guestId).catch(() => [])).length > 0;
}

/** Counts a token with no profile before it does anything that could make one. So a reward is never refused. */
export class NewProfileLimit {
  private readonly rateLimiter: RateLimiter;
  private readonly admitted = new BoundedSet();

  constructor(
    config: Config,
    private readonly store: Store,
  ) {
    this.rateLimiter = RateLimiter.perAddress(NEW_GUESTS_PER_ADDRESS, "too-many-profiles", config);
  }

  async admit({ address, guestId }: RequestCaller): Promise<void> {
    if (this.admitted.has(guestId)) return;
    const lookUp = this.store.run({ address, guestId }, "lookUp", "findGuest", guestId).then(Boolean);
    const isStored = await withTimeout(LOOKUP_TIMEOUT_MS, lookUp).catch(() => undefined);
    if (!isStored) {
      await this.rateLimiter.spend(address).catch(async (refusal: unknown) => {
        // Whoever has a seat was counted when they joined, by another process.
        if (!(await hasSeat(guestId))) throw isStored === undefined ? new Refusal("storage-down") : refusal;
      });
    }
    this.admitted.add(guestId);
  }
}
