import { matchMaker } from "@colyseus/core";
import type { Redis } from "ioredis";
import { Mutex } from "redis-semaphore";
import { FaultTolerantPresence } from "../library-patches/fault-tolerant-presence.ts";
import { log } from "../log.ts";
import type { LocalListings } from "./listings.ts";
import { configConflict, HEARTBEATS, type Heartbeat, type Peers } from "./peers.ts";
import { connectToRedis, describeRedisError } from "./redis-connection.ts";
import { RedisListings } from "./redis-listings.ts";

/** A lock outlives its holder's death by less than others will wait for it. */
const LOCK = { lockTimeout: 2500, acquireTimeout: 4000, retryInterval: 10, refreshInterval: 0 };
/** Connections that carry none of this many beats back are dead, whatever they say. */
const MAX_LOST_HEARTBEATS = 6;

/** All that goes through Redis: Colyseus's presence, the listings, the processes' beats, and locks. */
export class RedisLink {
  readonly presence: FaultTolerantPresence;
  readonly listings: RedisListings;
  /** This process hears its own beats. */
  isUp = false;

  /** Channels are shared by all of a server's numbered databases. */
  private readonly channel: string;
  private unheard = 0;
  private heardInARow = 0;
  private hasBeenUp = false;
  /** The last that was logged in this outage. */
  private cause: string | undefined;
  private timer: NodeJS.Timeout | undefined;
  private onSettled: (() => void) | undefined;

  static async open(
    url: string,
    own: LocalListings,
    peers: Peers,
    ownBeat: () => Heartbeat,
  ): Promise<RedisLink> {
    return new RedisLink(await connectToRedis(url), own, peers, ownBeat);
  }

  private constructor(
    private readonly redis: Redis,
    own: LocalListings,
    private readonly peers: Peers,
    private readonly ownBeat: () => Heartbeat,
  ) {
    this.channel = `downworld:beats:${redis.options.db ?? 0}`;
    this.presence = new FaultTolerantPresence(redis);
    this.listings = new RedisListings(redis, own);
    for (const connection of this.presence.connections) {
      connection.removeAllListeners("error").on("error", () => undefined);
      connection.on("close", () => this.goDown());
    }
    redis.on("error", (error) => this.explain(error));
  }

  /** Resolves once the other processes have had the time to be heard. */
  async startBeating(): Promise<void> {
    await this.presence.subscribe(this.channel, (beat) => this.hear(beat as Heartbeat));
    this.timer = setInterval(() => void this.beat(), HEARTBEATS.everyMs);
    void this.beat();
    await new Promise<void>((resolve) => (this.onSettled = resolve));
  }

  announce(): Promise<void> {
    return this.presence.publish(this.channel, this.ownBeat());
  }

  /** It goes ahead without a lock that cannot be had: a spare room does less harm than a refusal. */
  async locked<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const lock = new Mutex(this.redis, key, LOCK);
    await lock.acquire().catch(() => undefined);
    try {
      return await work();
    } finally {
      lock.release().catch(() => undefined);
    }
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    this.isUp = false;
    await this.announce();
    for (const connection of this.presence.connections) connection.disconnect();
  }

  /** A beat vouches for this process's listings, so it follows their mending. */
  private async beat(): Promise<void> {
    if (++this.unheard % MAX_LOST_HEARTBEATS === 0) {
      this.goDown();
      for (const connection of this.presence.connections) connection.disconnect(true);
    }
    try {
      const hasHeardAll = this.heardInARow >= HEARTBEATS.untilGone;
      await this.listings.mend((id) => hasHeardAll && this.peers.standingOf(id) === "gone");
      await this.announce();
    } catch {
      // It will not come back, which says enough.
    }
  }

  private hear(beat: Heartbeat): void {
    if (beat.id !== matchMaker.processId) return this.hearPeer(beat);
    if (beat.state === "stopped") return;
    if (!this.isUp && this.hasBeenUp) log.info("Redis is back");
    this.isUp = this.hasBeenUp = true;
    this.unheard = 0;
    this.cause = undefined;
    if (++this.heardInARow === HEARTBEATS.untilSilent) this.onSettled?.();
    for (const { name } of this.peers.passBeat()) log.warn({ peer: name }, "a process stopped answering");
  }

  private hearPeer(beat: Heartbeat): void {
    const clash = this.peers.standingOf(beat.id) === "gone" && configConflict(this.ownBeat(), beat);
    if (clash) log.warn({ peer: beat.name }, clash);
    this.peers.hear(beat);
  }

  /** One line for each cause, and not one for each try. */
  private explain(error: Error): void {
    const cause = describeRedisError(error);
    if (cause !== this.cause) log.warn(`the Redis server ${cause}`);
    this.cause = cause;
  }

  private goDown(): void {
    if (this.isUp) log.warn("Redis is out of reach: matches go on, and no new one can start");
    this.isUp = false;
    this.heardInARow = 0;
    this.listings.isBehind = true;
    this.peers.doubtAll();
  }
}
