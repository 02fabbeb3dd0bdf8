import { OPEN_ROOMS } from "../../../shared/protocol/limits.ts";
import type { SeatGrant } from "../../../shared/protocol/requests.ts";
import type { Config } from "../../config.ts";
import { listRooms, type Listed } from "../../matchmaking/directory.ts";
import { Refusal } from "../../refusal.ts";
import { scaled } from "../quota.ts";
import type { Caller } from "./door.ts";

/** Rooms that have closed are looked for when the list has grown by this many, and before any refusal. */
const TIDY_EVERY = 1000;

/** Who opened the rooms that are still there. An empty one may linger for minutes, so a rate would not do. */
export class OpenedRooms {
  /** By code. One that is still being opened has a symbol. */
  private readonly openers = new Map<string | symbol, Caller>();
  private readonly perAddress: number;
  private tidyAt = TIDY_EVERY;

  constructor(config: Config) {
    this.perAddress = scaled(OPEN_ROOMS.perAddress, config);
  }

  /** Runs something that may open a room. It leads a guest back to their own, if they have one of the `reused` type. */
  async open(caller: Caller, work: () => Promise<SeatGrant>, reused?: string): Promise<SeatGrant> {
    if (this.hasTooMany(caller) || this.openers.size >= this.tidyAt) {
      const isOwn = ({ name, metadata }: Listed) =>
        name === reused && metadata?.guestIds.includes(caller.guestId);
      if (!(await this.forgetClosed()).some(isOwn) && this.hasTooMany(caller))
        throw new Refusal("too-many-rooms");
    }
    const opening = Symbol();
    this.openers.set(opening, caller);
    try {
      const grant = await work();
      if (grant.code && !(reused && this.openers.has(grant.code))) this.openers.set(grant.code, caller);
      return grant;
    } finally {
      this.openers.delete(opening);
    }
  }

  private hasTooMany({ address, guestId }: Caller): boolean {
    const openers = [...this.openers.values()];
    return (
      openers.filter((opener) => opener.guestId === guestId).length >= OPEN_ROOMS.perGuest ||
      openers.filter((opener) => opener.address === address).length >= this.perAddress
    );
  }

  private async forgetClosed(): Promise<Listed[]> {
    const codes = [...this.openers.keys()].filter((code) => typeof code === "string");
    // First, so that a listing that fails is not asked for by every request.
    this.tidyAt = this.openers.size + TIDY_EVERY;
    const rooms = await listRooms();
    const live = new Set(rooms.map(({ roomId }) => roomId));
    for (const code of codes) if (!live.has(code)) this.openers.delete(code);
    this.tidyAt = this.openers.size + TIDY_EVERY;
    return rooms;
  }
}
