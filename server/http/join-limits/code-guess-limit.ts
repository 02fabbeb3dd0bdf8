import { ROOM_GUESSES_PER_ADDRESS } from "../../../shared/protocol/limits.ts";
import { ROOM_TYPES } from "../../../shared/protocol/lobby.ts";
import type { SeatGrant } from "../../../shared/protocol/requests.ts";
import type { Config } from "../../config/config.ts";
import { isRefusal } from "../../errors.ts";
import { findRoomByCodeOrKey } from "../../matchmaking/directory.ts";
import { BoundedSet } from "../../util/bounded-set.ts";
import { RateLimiter } from "../rate-limiter.ts";
import type { RequestCaller } from "./join-limits.ts";

const hasSeatIn = (code: string, guestId: string | undefined): Promise<boolean> =>
  findRoomByCodeOrKey(code).then(
    ({ metadata }) => metadata?.guestIds.some((id) => id === guestId) ?? false,
    () => false,
  );

/** After too many wrong codes, an address gets one answer for every room but those that the caller is already in. */
export class CodeGuessLimit {
  private readonly wrongGuesses: RateLimiter;
  /** Who has been admitted to which room. Spectators are in no listing. */
  private readonly admitted = new BoundedSet();

  constructor(config: Config) {
    this.wrongGuesses = RateLimiter.perAddress(ROOM_GUESSES_PER_ADDRESS, "too-many-guesses", config);
  }

  recordGrant({ address, guestId }: RequestCaller, { code, watchKey, reservation }: SeatGrant): void {
    // A roster is read with no token.
    const callers = reservation.name === ROOM_TYPES.brawl ? [guestId, address] : [guestId];
    for (const name of [code, watchKey])
      if (name) for (const caller of callers) this.admitted.add(`${caller} ${name}`);
  }

  /** Runs something whose answer shows whether the room exists. */
  async attempt<Result>(
    { address, guestId }: { address: string; guestId?: string },
    code: string,
    work: () => Promise<Result>,
  ): Promise<Result> {
    if (this.admitted.has(`${guestId ?? address} ${code}`)) return work();
    try {
      return await this.wrongGuesses.limitGuess(address, "no-such-room", work);
    } catch (error) {
      // The seat may have been granted by another process.
      if (isRefusal(error, "too-many-guesses") && (await hasSeatIn(code, guestId))) return work();
      throw error;
    }
  }
}
