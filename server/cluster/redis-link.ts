import { matchMaker } from "@colyseus/core";
import type { Redis } from "ioredis";
import { Mutex } from "redis-semaphore";
import { FaultTolerantPresence } from "../library-patches/fault-tolerant-presence.ts";
import { log } from "../log.ts";
import type { LocalListings } from "./listings.ts";
import { configConflict, HEARTBEATS, type Heartbeat, type Peers } from "./peers.ts";
import { connectToRedis, describeRedisError } from "./redis-connection.ts";
import { RedisListings } from "./redis-listings.ts";

/** A dead process's lock expires before the others stop waiting for it. */
const LOCK = { lockTimeout: 2500, acquireTimeout: 4000, retryInterval: 10, refreshInterval: 0 };
/** When this many of its own heartbeats in a row do not come back, the connections are dead, whatever their status. */
const MAX_LOST_HEARTBEATS = 6;

/** All that goes through Redis: Colyseus's presence, the listings, heartbeats, and locks. */
export class RedisLink {
  readonly presence: FaultTolerantPresence;
  readonly listings: RedisListings;
  /** This process receives its own heartbeats. */
  isUp = false;

  /** Channels are shared by all of a server's numbered databases. */
  private readonly channel: string;
  private lostInARow = 0;
  private receivedInARow = 0;
  private hasBeenUp = false;
  /** The last that was logged in this outage. */
  private cause: string | undefined;
  private timer: NodeJS.Timeout | undefined;
  private onPeersKnown: (() => void) | undefined;

  static async open(
    url: string,
    own: LocalListings,
    peers: Peers,
    ownHeartbeat: () => Heartbeat,
  ): Promise<RedisLink> {
    return new RedisLink(await connectToRedis(url), own, peers, ownHeartbeat);
  }

  private constructor(
    private readonly redis: Redis,
    own: LocalListings,
    private readonly peers: Peers,
    private readonly ownHeartbeat: () => Heartbeat,
  ) {
    this.channel = `downworld:beats:${redis.options.db ?? 0}`;
    this.presence = new FaultTolerantPresence(redis);
    this.listings = new RedisListings(redis, own);
    for (const connection of this.presence.connections) {
      connection.removeAllListeners("error").on("error", () => undefined);
      connection.on("close", () => this.markDown());
    }
    redis.on("error", (error) => this.logCause(error));
  }

  /** Resolves once the other processes have had time to send their heartbeats. */
  async startHeartbeats(): Promise<void> {
    await this.presence.subscribe(this.channel, (heartbeat) => this.onHeartbeat(heartbeat as Heartbeat));
    this.timer = setInterval(() => void this.sendHeartbeat(), HEARTBEATS.everyMs);
    void this.sendHeartbeat();
    await new Promise<void>((resolve) => (this.onPeersKnown = resolve));
  }

  publishHeartbeat(): Promise<void> {
    return this.presence.publish(this.channel, this.ownHeartbeat());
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
    await this.publishHeartbeat();
    for (const connection of this.presence.connections) connection.disconnect();
  }

  /** A heartbeat tells the others that this process's listings are complete, so they are repaired first. */
  private async sendHeartbeat(): Promise<void> {
    if (++this.lostInARow % MAX_LOST_HEARTBEATS === 0) {
      this.markDown();
      for (const connection of this.presence.connections) connection.disconnect(true);
    }
    try {
      const knowsAllPeers = this.receivedInARow >= HEARTBEATS.missedUntilGone;
      await this.listings.repair((id) => knowsAllPeers && this.peers.statusOf(id) === "gone");
      await this.publishHeartbeat();
    } catch {
      // The missing heartbeat reports the failure.
    }
  }

  private onHeartbeat(heartbeat: Heartbeat): void {
    if (heartbeat.id !== matchMaker.processId) return this.onPeerHeartbeat(heartbeat);
    if (heartbeat.state === "stopped") return;
    if (!this.isUp && this.hasBeenUp) log.info("Redis is back");
    this.isUp = this.hasBeenUp = true;
    this.lostInARow = 0;
    this.cause = undefined;
    if (++this.receivedInARow === HEARTBEATS.missedUntilSilent) this.onPeersKnown?.();
    for (const { name } of this.peers.countOwnHeartbeat())
      log.warn({ peer: name }, "a process stopped answering");
  }

  private onPeerHeartbeat(heartbeat: Heartbeat): void {
    const conflict =
      this.peers.statusOf(heartbeat.id) === "gone" && configConflict(this.ownHeartbeat(), heartbeat);
    if (conflict) log.warn({ peer: heartbeat.name }, conflict);
    this.peers.record(heartbeat);
  }

  /** One line for each cause, and not one for each try. */
  private logCause(error: Error): void {
    const cause = describeRedisError(error);
    if (cause !== this.cause) log.warn(`the Redis server ${cause}`);
    this.cause = cause;
  }

  private markDown(): void {
    if (this.isUp) log.warn("Redis is out of reach: matches go on, and no new one can start");
    this.isUp = false;
    this.receivedInARow = 0;
    this.listings.isStale = true;
    this.peers.markAllSilent();
  }
}
