import type { IncomingMessage } from "node:http";
import { JOINS_PER_ADDRESS, JOINS_PER_GUEST } from "../../../shared/protocol/limits.ts";
import type { Config } from "../../config.ts";
import { hashOf } from "../../secrets.ts";
import type { Guest } from "../../store/profiles.ts";
import type { Store } from "../../store/store.ts";
import { sourceOf } from "../client-address.ts";
import { Quota } from "../quota.ts";
import { Admission } from "./admission.ts";
import { CodeGuesses } from "./code-guesses.ts";
import { Newcomers } from "./newcomers.ts";
import { OpenedRooms } from "./opened-rooms.ts";

export interface Caller {
  address: string;
  /** Stands for the address wherever it leaves this process. */
  addressId: string;
  guestId: string;
}

export function callerOf(request: IncomingMessage, guest: Guest): Caller {
  const { address } = sourceOf(request);
  return { address, addressId: hashOf(address), guestId: guest.id };
}

/** The limits on profiles and rooms, which several routes share. */
export class Door {
  readonly admission = new Admission();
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
