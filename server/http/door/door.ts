import type { IncomingMessage } from "node:http";
import { JOINS_PER_ADDRESS, JOINS_PER_GUEST } from "../../../shared/protocol/limits.ts";
import type { Config } from "../../config.ts";
import type { Guest } from "../../store/profiles.ts";
import type { Store } from "../../store/store.ts";
import { sourceOf } from "../client-address.ts";
import { Quota } from "../quota.ts";
import { CodeGuesses } from "./code-guesses.ts";
import { Newcomers } from "./newcomers.ts";
import { OpenedRooms } from "./opened-rooms.ts";

export interface Caller {
  address: string;
  guestId: string;
}

export const callerOf = (request: IncomingMessage, guest: Guest): Caller => ({
  address: sourceOf(request).address,
  guestId: guest.id,
});

/** The limits on profiles and rooms, which several routes share. */
export class Door {
  readonly codes: CodeGuesses;
  readonly newcomers: Newcomers;
  readonly rooms: OpenedRooms;
  private readonly guestJoins = new Quota(JOINS_PER_GUEST, "too-fast");
  private readonly addressJoins: Quota;

  constructor(config: Config, store: Store) {
    this.codes = new CodeGuesses(config);
    this.newcomers = new Newcomers(config, store);
    this.rooms = new OpenedRooms(config);
    this.addressJoins = Quota.perAddress(JOINS_PER_ADDRESS, "too-fast", config);
  }

  /** Coming back to a seat takes no new place, and must not depend on the neighbours. */
  async countJoin({ address, guestId }: Caller, isComingBack: boolean): Promise<void> {
    await this.guestJoins.spend(guestId);
    if (!isComingBack) await this.addressJoins.spend(address);
  }
}
