import { matchMaker, type IRoomCache, type SortOptions } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import type { Redis } from "ioredis";

/** Where Colyseus's driver keeps the listings. */
const LISTINGS_KEY = "roomcaches";

type Changes = Parameters<RedisDriver["update"]>[1];

/**
 * Redis holds a copy of the listings, and each process the truth of its own. So no room waits for Redis or fails
 * with it, and whatever Redis has missed or forgotten is written again.
 */
export class MendingDriver extends RedisDriver {
  /** A write may have been lost, or a dead process has left its listings. */
  isBehind = true;
  readonly own = new Map<string, IRoomCache>();

  constructor(private readonly redis: Redis) {
    super(redis);
  }

  /** With a new driver each time. One shares its reads, so it can answer from before a write, and keeps a failed one for ever. */
  override query(conditions: Partial<IRoomCache>, sort?: SortOptions): Promise<IRoomCache[]> {
    return new RedisDriver(this.redis).query(conditions, sort);
  }

  /** Claims a code. Of two rooms that want one, as when a stalled process answers late, Colyseus drops the second. */
  async insert(room: IRoomCache): Promise<boolean> {
    const isClaimed = (await this.redis.hsetnx(LISTINGS_KEY, room.roomId, JSON.stringify(room))) === 1;
    if (isClaimed) this.own.set(room.roomId, room);
    return isClaimed;
  }

  override update(room: IRoomCache, changes: Changes): Promise<boolean> {
    return this.inBackground(room.roomId, () => super.update(room, changes));
  }

  override persist(room: IRoomCache): Promise<boolean> {
    return this.inBackground(room.roomId, () => super.persist(room));
  }

  override remove(roomId: string): Promise<boolean> {
    const removed = this.inBackground(roomId, () => super.remove(roomId));
    this.own.delete(roomId);
    return removed;
  }

  /** Each room has removed its own listing by then. */
  override cleanup(): Promise<void> {
    return Promise.resolve();
  }

  override shutdown(): Promise<void> {
    return Promise.resolve();
  }

  /** Writes this process's listings again, and removes those of rooms that are no more. */
  async mend(isDead: (processId: string) => boolean): Promise<void> {
    this.isBehind = false;
    const listed = await this.query({}).catch((error: unknown) => {
      this.isBehind = true;
      throw error;
    });
    const ghosts = listed.filter(({ roomId, processId }) =>
      processId === matchMaker.processId ? !this.own.has(roomId) : isDead(processId),
    );
    for (const { roomId } of ghosts) super.remove(roomId).catch(() => (this.isBehind = true));
    for (const room of this.own.values()) void this.persist(room);
  }

  /** Commands keep their order on the one connection, so a later read or reply still follows the write. */
  private inBackground(roomId: string, write: () => Promise<unknown>): Promise<boolean> {
    if (this.own.has(roomId)) write().catch(() => (this.isBehind = true));
    return Promise.resolve(true);
  }
}
