import { matchMaker } from "@colyseus/core";
import type { Redis } from "ioredis";
import { indexEntriesOf, parseIndexEntry, type ListedRoom, type RoomIndex } from "./indexes.ts";
import type { ListingQuery, LocalListings, RoomListings } from "./listings.ts";

const KEYS = {
  /** Each room's listing, by code. Colyseus does not read it: the name is kept for rolling updates. */
  listings: "roomcaches",
  /** Each room's entries, by code, so that anyone can take them out of the index. */
  entries: "downworld:entries",
  /** The entries of every index, in one set that is sorted by their text. */
  index: "downworld:index",
  /** The processes that have listings: 1 for one that has written all of its own. */
  processes: "downworld:processes",
};
const PAGE = 64;

const PRELUDE = String.raw`
  local listings, entries, index, processes = unpack(KEYS)
  local function reindex(code, new)
    local old = redis.call('HGET', entries, code) or ''
    if old == new then return end
    for entry in old:gmatch('[^\n]+') do redis.call('ZREM', index, entry) end
    for entry in new:gmatch('[^\n]+') do redis.call('ZADD', index, 0, entry) end
    redis.call('HSET', entries, code, new)
  end
  local function unlist(code)
    reindex(code, '')
    redis.call('HDEL', entries, code)
    redis.call('HDEL', listings, code)
  end
`;

/** Scripts, so that a listing and its entries always change together. */
const SCRIPTS = {
  listRoom: `
    local code, process, listing, new, mode = unpack(ARGV)
    if mode == 'claim' and redis.call('HEXISTS', listings, code) == 1 then return 0 end
    redis.call('HSETNX', processes, process, 0)
    redis.call('HSET', listings, code, listing)
    reindex(code, new)
    return 1`,
  // A party's code may have passed to another process since this one was taken for dead.
  unlistRoom: `
    local code, process = unpack(ARGV)
    local listing = redis.call('HGET', listings, code)
    if not listing or cjson.decode(listing).processId == process then unlist(code) end`,
  unlistProcess: `
    local process, after, before = unpack(ARGV)
    for _, entry in ipairs(redis.call('ZRANGEBYLEX', index, after, before)) do unlist(entry:match('.* (.*)')) end
    redis.call('HDEL', processes, process)`,
};
type Script = keyof typeof SCRIPTS;

declare module "ioredis" {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- a merged declaration repeats the parameter
  interface RedisCommander<Context> {
    listRoom(...args: string[]): Promise<unknown>;
    unlistRoom(...args: string[]): Promise<unknown>;
    unlistProcess(...args: string[]): Promise<unknown>;
  }
}

/** An index's entries are those that begin with its name and a space, and "!" is the next character. */
const rangeOf = (index: RoomIndex): [string, string] => [`(${index} `, `(${index}!`];

/**
 * Redis holds a copy of the listings, and each process is the authority on its own. So no room waits for Redis or fails
 * with it, and whatever Redis has missed or forgotten is written again.
 */
export class RedisListings implements RoomListings {
  /** A write may have been lost. */
  isStale = true;
  /** Rooms that have their code, and do not yet listen for calls. No search must lead to them. */
  private readonly opening = new WeakSet<ListedRoom>();

  constructor(
    private readonly redis: Redis,
    private readonly own: LocalListings,
  ) {
    for (const [name, body] of Object.entries(SCRIPTS))
      redis.defineCommand(name, { numberOfKeys: Object.keys(KEYS).length, lua: PRELUDE + body });
  }

  async get(code: string): Promise<ListedRoom | undefined> {
    return (await this.read([code]))[0];
  }

  async find(index: RoomIndex, search: ListingQuery = {}): Promise<ListedRoom[]> {
    return this.read(await this.codesIn(index, search));
  }

  count(index: RoomIndex): Promise<number> {
    return this.redis.zlexcount(KEYS.index, ...rangeOf(index));
  }

  /** Takes a code for a new room, unless another has it. Searches find the room only after `announce`. */
  async claim(room: ListedRoom): Promise<boolean> {
    this.opening.add(room);
    return (await this.staleOnFailure(this.list(room, "claim"))) === 1;
  }

  announce(room: ListedRoom): void {
    this.opening.delete(room);
    this.put(room);
  }

  /** These two are not awaited. Commands keep their order on the one connection, so a later read or reply follows. */
  put(room: ListedRoom): void {
    void this.staleOnFailure(this.list(room, "overwrite"));
  }

  remove(code: string): void {
    void this.staleOnFailure(this.run("unlistRoom", code, matchMaker.processId));
  }

  /** Removes the listings of dead processes, and writes this one's again if any may be missing. */
  async repair(isDead: (processId: string) => boolean): Promise<void> {
    const { [matchMaker.processId]: ownFlag, ...others } = await this.redis.hgetall(KEYS.processes);
    // The flag is lost when Redis is emptied, and when the others take this process for dead.
    if (this.isStale || ownFlag !== "1") await this.staleOnFailure(this.relist());
    for (const id of Object.keys(others).filter(isDead))
      await this.run("unlistProcess", id, ...rangeOf(`process:${id}`));
  }

  private async relist(): Promise<void> {
    this.isStale = false;
    // First, so that a loss in the middle of the rest takes it too.
    const flagged = this.redis.hset(KEYS.processes, matchMaker.processId, 1);
    for (const room of this.own.all) this.put(room);
    await flagged;
    for (const code of await this.codesIn(`process:${matchMaker.processId}`, {}))
      if (!this.own.get(code)) this.remove(code);
  }

  private async codesIn(
    index: RoomIndex,
    { limit = Infinity, from = () => true }: ListingQuery,
  ): Promise<string[]> {
    const codes = new Set<string>();
    const [start, end] = rangeOf(index);
    for (let after = start; codes.size < limit;) {
      const page = await this.redis.zrangebylex(KEYS.index, after, end, "LIMIT", 0, PAGE);
      for (const { processId, roomId } of page.map(parseIndexEntry)) if (from(processId)) codes.add(roomId);
      if (page.length < PAGE) break;
      after = `(${page.at(-1) ?? ""}`;
    }
    return [...codes].slice(0, limit);
  }

  private async read(codes: string[]): Promise<ListedRoom[]> {
    const copies = codes.length > 0 ? await this.redis.hmget(KEYS.listings, ...codes) : [];
    return copies.flatMap((copy) => (copy ? (JSON.parse(copy) as ListedRoom) : []));
  }

  private list(room: ListedRoom, mode: "claim" | "overwrite"): Promise<unknown> {
    // Its process's entry is there from the start, so that it can be removed if that process dies.
    const entries = indexEntriesOf(room)
      .filter((entry) => !this.opening.has(room) || entry.startsWith("process:"))
      .join("\n");
    return this.run("listRoom", room.roomId, room.processId, JSON.stringify(room), entries, mode);
  }

  private run(script: Script, ...args: string[]): Promise<unknown> {
    return this.redis[script](...Object.values(KEYS), ...args);
  }

  private staleOnFailure<Result>(write: Promise<Result>): Promise<Result> {
    write.catch(() => (this.isStale = true));
    return write;
  }
}
