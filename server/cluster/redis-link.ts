import { once } from "node:events";
import { matchMaker } from "@colyseus/core";
import { Redis, type RedisOptions } from "ioredis";
import { Mutex } from "redis-semaphore";
import { StartError } from "../config.ts";
import { log } from "../log.ts";
import { MendingDriver } from "./driver.ts";
import { BEATS, clashOf, type Beat, type Peers } from "./peers.ts";
import { HushedPresence } from "./presence.ts";

/** Fail at once, and keep trying to connect: a command that waited out an outage would be stale. */
const IMPATIENT = {
  enableOfflineQueue: false,
  autoResendUnfulfilledCommands: false,
  maxRetriesPerRequest: 0,
  commandTimeout: 2000,
  connectTimeout: 2000,
  retryStrategy: () => 250,
} satisfies RedisOptions;

/** A lock outlives its holder's death by less than others will wait for it. */
const LOCK = { lockTimeout: 2500, acquireTimeout: 4000, retryInterval: 10, refreshInterval: 0 };
/** Connections that carry none of this many beats back are dead, whatever they say. */
const LOST_BEATS = 6;
/** Less than the others take to write a process off, so one that wakes from a stall lists its rooms before it beats. */
const MEND_EVERY_MS = BEATS.everyMs * (BEATS.untilGone - 2);

/** In words of our own: the driver's may quote a password. */
function explain(error: unknown): StartError {
  const { code = "no answer", message = "" } = error as Partial<NodeJS.ErrnoException>;
  const fault = /NOAUTH|WRONGPASS|AUTH/.test(message)
    ? "refused the password"
    : `cannot be reached (${code})`;
  return new StartError(`The Redis server in REDIS_URL ${fault}.`);
}

/** All that goes through Redis: Colyseus's presence and driver, the processes' beats, and locks. */
export class RedisLink {
  readonly presence: HushedPresence;
  readonly driver: MendingDriver;
  /** This process hears its own beats. */
  isUp = false;

  /** Channels are shared by all of a server's numbered databases. */
  private readonly channel: string;
  private unheard = 0;
  private heardInARow = 0;
  private hasBeenUp = false;
  private mendedAt = 0;
  private timer: NodeJS.Timeout | undefined;
  private onSettled: (() => void) | undefined;

  static async open(url: string, peers: Peers, ownBeat: () => Beat): Promise<RedisLink> {
    const redis = new Redis(url, IMPATIENT);
    try {
      await once(redis, "ready");
    } catch (error) {
      redis.on("error", () => undefined).disconnect();
      throw explain(error);
    }
    return new RedisLink(redis, peers, ownBeat);
  }

  private constructor(
    private readonly redis: Redis,
    private readonly peers: Peers,
    private readonly ownBeat: () => Beat,
  ) {
    this.channel = `downworld:beats:${redis.options.db ?? 0}`;
    this.presence = new HushedPresence(redis);
    this.driver = new MendingDriver(redis);
    for (const connection of this.presence.connections) {
      // One line for an outage, and not one for each try.
      connection.removeAllListeners("error").on("error", () => undefined);
      connection.on("close", () => this.goDown());
    }
  }

  /** Resolves once the other processes have had the time to be heard. */
  async startBeating(): Promise<void> {
    await this.presence.subscribe(this.channel, (beat) => this.hear(beat as Beat));
    this.timer = setInterval(() => void this.beat(), BEATS.everyMs);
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
    if (++this.unheard % LOST_BEATS === 0) {
      this.goDown();
      for (const connection of this.presence.connections) connection.disconnect(true);
    }
    try {
      const hasHeardAll = this.heardInARow >= BEATS.untilGone;
      if (this.driver.isBehind || performance.now() - this.mendedAt >= MEND_EVERY_MS) {
        this.mendedAt = performance.now();
        await this.driver.mend((id) => hasHeardAll && this.peers.standingOf(id) === "gone");
      }
      await this.announce();
    } catch {
      // It will not come back, which says enough.
    }
  }

  private hear(beat: Beat): void {
    if (beat.id !== matchMaker.processId) return this.hearPeer(beat);
    if (beat.state === "stopped") return;
    if (!this.isUp && this.hasBeenUp) log.info("Redis is back");
    this.isUp = this.hasBeenUp = true;
    this.unheard = 0;
    if (++this.heardInARow === BEATS.untilSilent) this.onSettled?.();
    for (const { name } of this.peers.passBeat()) {
      log.warn({ peer: name }, "a process stopped answering");
      this.driver.isBehind = true;
    }
  }

  private hearPeer(beat: Beat): void {
    const clash = this.peers.standingOf(beat.id) === "gone" && clashOf(this.ownBeat(), beat);
    if (clash) log.warn({ peer: beat.name }, clash);
    this.peers.hear(beat);
  }

  private goDown(): void {
    if (this.isUp) log.warn("Redis is out of reach: matches go on, and no new one can start");
    this.isUp = false;
    this.heardInARow = 0;
    this.driver.isBehind = true;
    this.peers.doubtAll();
  }
}
