import type { IRoomCache, MatchMakerDriver } from "@colyseus/core";
import type { ListedRoom } from "./indexes.ts";
import type { LocalListings } from "./listings.ts";
import type { RedisListings } from "./redis-listings.ts";

type Changes = Parameters<MatchMakerDriver["update"]>[1];

/**
 * Where Colyseus writes its rooms' listings. Its own drivers have no index, and make each room wait for Redis.
 * Matchmaking reads through `directory.ts`, so a query here sees only this process.
 */
export class ListingDriver implements MatchMakerDriver {
  constructor(
    private readonly own: LocalListings,
    private readonly redisCopy: RedisListings | undefined,
  ) {}

  /** Claims a code. Of two rooms that want one, as when a stalled process answers late, Colyseus drops the second. */
  async insert(room: ListedRoom): Promise<boolean> {
    if (this.has(room.roomId) || (this.redisCopy && !(await this.redisCopy.claim(room)))) return false;
    this.own.put(room);
    return true;
  }

  persist(room: ListedRoom): boolean {
    // A room that is closing has already been unlisted.
    if (this.own.get(room.roomId) !== room) return false;
    this.own.put(room);
    this.redisCopy?.put(room);
    return true;
  }

  /** A room counts nothing but its clients. */
  update(room: ListedRoom, { $set, $inc }: Changes): boolean {
    Object.assign(room, $set).clients += $inc?.clients ?? 0;
    return this.persist(room);
  }

  remove(code: string): boolean {
    if (!this.has(code)) return false;
    this.own.remove(code);
    this.redisCopy?.remove(code);
    return true;
  }

  has(code: string): boolean {
    return this.own.get(code) !== undefined;
  }

  /** Colyseus asks this for the room that has a code that it wanted. */
  async findOne({ roomId = "" }: Partial<IRoomCache>): Promise<IRoomCache> {
    return (this.own.get(roomId) ?? (await this.redisCopy?.get(roomId))) as IRoomCache;
  }

  findByIds(codes: string[]): Promise<Map<string, IRoomCache>> {
    const rooms = codes.flatMap((code) => this.own.get(code) ?? []);
    return Promise.resolve(new Map(rooms.map((room) => [room.roomId, room])));
  }

  query({ name }: Partial<IRoomCache>): IRoomCache[] {
    return this.own.all.filter((room) => name === undefined || room.name === name);
  }

  /** Each room removes its own listing, and the link closes the connection, so these have nothing to do. */
  cleanup = (): Promise<void> => Promise.resolve();
  clear = this.cleanup;
  shutdown = this.cleanup;
}
