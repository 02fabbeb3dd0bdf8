import { NEWCOMERS_PER_ADDRESS } from "../../../shared/protocol/limits.ts";
import type { Config } from "../../config.ts";
import { roomsOf } from "../../matchmaking/directory.ts";
import { within } from "../../patience.ts";
import { Refusal } from "../../refusal.ts";
import type { Store } from "../../store/store.ts";
import { Quota } from "../quota.ts";
import type { Caller } from "./door.ts";
import { Recent } from "./recent.ts";

/** After this, a guest is counted as new. A fight needs no database, and should not wait for one. */
const LOOKUP_WAIT_MS = 500;

async function hasSeat(guestId: string): Promise<boolean> {
  return (await roomsOf(guestId).catch(() => [])).length > 0;
}

/** Counts a token with no profile before it does anything that could make one. So a reward is never refused. */
export class Newcomers {
  private readonly quota: Quota;
  private readonly admitted = new Recent();

  constructor(
    config: Config,
    private readonly store: Store,
  ) {
    this.quota = Quota.perAddress(NEWCOMERS_PER_ADDRESS, "too-many-profiles", config);
  }

  async admit({ address, guestId }: Caller): Promise<void> {
    if (this.admitted.has(guestId)) return;
    const lookUp = this.store.run({ address, guestId }, "lookUp", "findGuest", guestId).then(Boolean);
    const isStored = await within(LOOKUP_WAIT_MS, lookUp).catch(() => undefined);
    if (!isStored) {
      await this.quota.spend(address).catch(async (refusal: unknown) => {
        // Whoever has a seat was counted at the door, by another process.
        if (!(await hasSeat(guestId))) throw isStored === undefined ? new Refusal("storage-down") : refusal;
      });
    }
    this.admitted.add(guestId);
  }
}
