import type { IncomingMessage } from "node:http";
import { JOINS_PER_ADDRESS, JOINS_PER_GUEST } from "../../../shared/protocol/limits.ts";
import type { Config } from "../../config/config.ts";
import type { Guest } from "../../store/profiles.ts";
import type { Store } from "../../store/store.ts";
import { sha256 } from "../../util/secrets.ts";
import { requestSourceOf } from "../client-address.ts";
import { RateLimiter } from "../rate-limiter.ts";
import { CapacityLimit } from "./capacity-limit.ts";
import { CodeGuessLimit } from "./code-guess-limit.ts";
import { NewProfileLimit } from "./new-profile-limit.ts";
import { OpenRoomLimit } from "./open-room-limit.ts";

export interface RequestCaller {
  address: string;
  /** A hash that replaces the address wherever it leaves this process. */
  addressId: string;
  guestId: string;
}

export function requestCallerOf(request: IncomingMessage, guest: Guest): RequestCaller {
  const { address } = requestSourceOf(request);
  return { address, addressId: sha256(address), guestId: guest.id };
}

/** The limits on profiles and rooms, which several routes share. */
export class JoinLimits {
  readonly capacity = new CapacityLimit();
  readonly codeGuesses: CodeGuessLimit;
  readonly newProfiles: NewProfileLimit;
  readonly openRooms: OpenRoomLimit;
  private readonly guestJoins = new RateLimiter(JOINS_PER_GUEST, "too-fast");
  private readonly addressJoins: RateLimiter;

  constructor(config: Config, store: Store) {
    this.codeGuesses = new CodeGuessLimit(config);
    this.newProfiles = new NewProfileLimit(config, store);
    this.openRooms = new OpenRoomLimit(config);
    this.addressJoins = RateLimiter.perAddress(JOINS_PER_ADDRESS, "too-fast", config);
  }

  /** Coming back to a seat takes no new place, and must not depend on the neighbours. */
  async countJoin({ address, guestId }: RequestCaller, isComingBack: boolean): Promise<void> {
    await this.guestJoins.spend(guestId);
    if (!isComingBack) await this.addressJoins.spend(address);
  }
}
