import { MAX_OPEN_ROOMS } from "../../../shared/protocol/limits.ts";
import type { RoomIndex } from "../../cluster/indexes.ts";
import type { Config } from "../../config/config.ts";
import { Refusal } from "../../errors.ts";
import { countRooms } from "../../matchmaking/directory.ts";
import { scaleAddressLimit } from "../rate-limiter.ts";
import type { RequestCaller } from "./join-limits.ts";

/** Limits the rooms that somebody has opened and are still there. An empty one may linger for minutes, so a rate would not do. */
export class OpenRoomLimit {
  /** Requests under way, whose rooms may not be listed yet. */
  private readonly opening = new Map<RoomIndex, number>();
  private readonly perAddress: number;

  constructor(config: Config) {
    this.perAddress = scaleAddressLimit(MAX_OPEN_ROOMS.perAddress, config);
  }

  /** Runs something that may open a room. It opens none for a guest who `hasOwn`, but leads them back to that. */
  async open<Result>(
    { guestId, addressId }: RequestCaller,
    hasOwn: () => Promise<unknown>,
    work: () => Promise<Result>,
  ): Promise<Result> {
    const limits = new Map<RoomIndex, number>([
      [`opener:${guestId}`, MAX_OPEN_ROOMS.perGuest],
      [`address:${addressId}`, this.perAddress],
    ]);
    const checks = Array.from(
      limits,
      async ([index, max]) => this.addOpening(index, 1) + (await countRooms(index)) > max,
    );
    try {
      if ((await Promise.all(checks)).includes(true) && !(await hasOwn()))
        throw new Refusal("too-many-rooms");
      return await work();
    } finally {
      for (const index of limits.keys()) this.addOpening(index, -1);
    }
  }

  private addOpening(index: RoomIndex, change: number): number {
    const count = (this.opening.get(index) ?? 0) + change;
    if (count > 0) this.opening.set(index, count);
    else this.opening.delete(index);
    return count;
  }
}
