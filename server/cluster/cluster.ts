import { matchMaker, type IRoomCache, type ServerOptions } from "@colyseus/core";
import { MAX_ROOMS } from "../../shared/protocol/limits.ts";
import type { Config } from "../config.ts";
import { Refusal } from "../refusal.ts";
import { Peers, type Beat, type Standing } from "./peers.ts";
import { placeRoom } from "./placement.ts";
import type { RedisLink } from "./redis-link.ts";

type Settings = Pick<Config, "redisUrl" | "processName" | "maxRooms">;

/** This process among the others. Without Redis it is a cluster of one, so that callers need not care. */
class Cluster {
  private settings: Settings = {};
  private world = 0;
  private state: Beat["state"] = "open";
  private peers = new Peers();
  private link: RedisLink | undefined;
  private readonly lines = new Map<string, Promise<unknown>>();

  get redis(): "none" | "up" | "down" {
    if (!this.link) return "none";
    return this.link.isUp ? "up" : "down";
  }

  get isDraining(): boolean {
    return this.state !== "open";
  }

  get processCount(): number {
    return this.peers.count + 1;
  }

  /** Every process is accounted for, so a room that is not listed does not exist. */
  get isWhole(): boolean {
    return this.redis !== "down" && this.peers.alive.length === this.peers.count;
  }

  /** This process's own listings, which need no Redis. */
  get ownListings(): IRoomCache[] {
    return [...(this.link?.driver.own.values() ?? [])];
  }

  /** Connects, or throws a `StartError`. Returns what Colyseus needs to be part of the cluster. */
  async connect(settings: Settings, world: number): Promise<ServerOptions> {
    Object.assign(this, { settings, world, state: "open", peers: new Peers(), link: undefined });
    if (settings.redisUrl) {
      const { RedisLink } = await import("./redis-link.ts");
      this.link = await RedisLink.open(settings.redisUrl, this.peers, () => this.ownBeat());
    }
    // Colyseus checks on a process only when a call to it has failed. The beats do so all the time.
    matchMaker.setHealthChecksEnabled(false);
    return {
      presence: this.link?.presence,
      driver: this.link?.driver,
      // Not an address: only the way to get the name into each listing.
      publicAddress: settings.processName,
      selectProcessIdToCreateRoom: () => Promise.resolve(this.placeRoom()),
    };
  }

  /** Call once this process can take rooms. */
  async join(): Promise<void> {
    await this.link?.startBeating();
  }

  drain(): void {
    this.state = "draining";
    void this.link?.announce();
  }

  async leave(): Promise<void> {
    this.state = "stopped";
    await this.link?.close();
  }

  standingOf(processId: string): Standing {
    return processId === matchMaker.processId ? "alive" : this.peers.standingOf(processId);
  }

  /** Whether strangers should be sent to its rooms. */
  isWelcoming(processId: string): boolean {
    return [this.ownBeat(), ...this.peers.alive].some(
      ({ id, state }) => id === processId && state === "open",
    );
  }

  doubt(processId: string): void {
    this.peers.doubt(processId);
  }

  requireRedis(): void {
    if (this.redis === "down") throw new Refusal("rooms-down");
  }

  /** One piece of work at a time for each key, in this process. */
  inLine<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const done = (this.lines.get(key) ?? Promise.resolve()).then(work);
    const forget = () => this.lines.get(key) === line && this.lines.delete(key);
    const line: Promise<unknown> = done.then(forget, forget);
    this.lines.set(key, line);
    return done;
  }

  /** The same, across all processes. */
  exclusively<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    return this.inLine(`lock:${key}`, () => (this.link ? this.link.locked(key, work) : work()));
  }

  private placeRoom(): string {
    this.requireRedis();
    const chosen = placeRoom(this.ownBeat(), this.peers.alive);
    // Its next beat will say so, but a rush does not wait for that.
    chosen.rooms++;
    return chosen.id;
  }

  private ownBeat(): Beat {
    const { processName: name, maxRooms = MAX_ROOMS } = this.settings;
    return {
      id: matchMaker.processId,
      name,
      world: this.world,
      rooms: matchMaker.stats.local.roomCount,
      maxRooms,
      state: this.state,
    };
  }
}

/** One for the process, as Colyseus's matchmaker is. */
export const cluster = new Cluster();
