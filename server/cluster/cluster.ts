import { matchMaker, type ServerOptions } from "@colyseus/core";
import { Refusal } from "../errors.ts";
import { ListingDriver } from "./listing-driver.ts";
import { LocalListings, type RoomListings } from "./listings.ts";
import { LoadMonitor, type LoadMonitorSettings } from "./load-monitor.ts";
import type { ProcessLoad } from "./load.ts";
import { Peers, type Heartbeat, type PeerStatus } from "./peers.ts";
import { acceptsNewPlayers, acceptsNewRooms, chooseProcess } from "./placement.ts";
import type { RedisLink } from "./redis-link.ts";

/** A full process takes this many more raiders into the rooms that it has, so that a party is not left half in. */
const HEADROOM_FOR_FRIENDS = 16;

/** This process among the others. Without Redis it is a cluster of one, so that callers need not care. */
class Cluster {
  /** This process's own listings, which need no Redis. */
  own = new LocalListings();

  private name: string | undefined;
  private capacity = new LoadMonitor({ port: 0 });
  private world = 0;
  private state: Heartbeat["state"] = "open";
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

  /** Those of every process. */
  get listings(): RoomListings {
    return this.link?.listings ?? this.own;
  }

  get load(): ProcessLoad {
    return this.capacity.load;
  }

  /** This process opens no room for a newcomer. */
  get isFull(): boolean {
    return !acceptsNewRooms({ ...this.ownBeat(), state: "open" });
  }

  /** Some process would open a room for a newcomer. */
  get opensRooms(): boolean {
    return this.beats.some(acceptsNewRooms);
  }

  /** How many more raiders all the processes can take. */
  get headroom(): number {
    return this.beats.filter(acceptsNewPlayers).reduce((sum, { headroom }) => sum + headroom, 0);
  }

  /** Every process is draining. */
  get isRestarting(): boolean {
    return this.beats.every(({ state }) => state !== "open");
  }

  /** Connects, or throws a `StartError`. Returns what Colyseus needs to be part of the cluster. */
  async connect(settings: LoadMonitorSettings, world: number): Promise<ServerOptions> {
    Object.assign(this, { name: settings.processName, world, state: "open", link: undefined });
    Object.assign(this, {
      own: new LocalListings(),
      peers: new Peers(),
      capacity: new LoadMonitor(settings),
    });
    if (settings.redisUrl) {
      const { RedisLink } = await import("./redis-link.ts");
      this.link = await RedisLink.open(settings.redisUrl, this.own, this.peers, () => this.ownBeat());
    }
    // Colyseus checks on a process only when a call to it has failed. The beats do so all the time.
    matchMaker.setHealthChecksEnabled(false);
    return {
      presence: this.link?.presence,
      driver: new ListingDriver(this.own, this.link?.listings),
      // Not an address: only the way to get the name into each listing.
      publicAddress: settings.processName,
      selectProcessIdToCreateRoom: (_type, { isPromised }: { isPromised?: boolean }) =>
        Promise.resolve(this.placeRoom(isPromised)),
    };
  }

  /** Call once this process can take rooms. */
  async join(): Promise<void> {
    await this.link?.startBeating();
    this.capacity.start();
  }

  drain(): void {
    this.state = "draining";
    void this.link?.announce();
  }

  async leave(): Promise<void> {
    this.state = "stopped";
    this.capacity.stop();
    await this.link?.close();
  }

  standingOf(processId: string): PeerStatus {
    return processId === matchMaker.processId ? "alive" : this.peers.standingOf(processId);
  }

  /** It is alive, and not draining. */
  isOpen(processId: string): boolean {
    return this.beatOf(processId)?.state === "open";
  }

  /** Whether quick play should send anybody to its raids. */
  takesStrangers(processId: string): boolean {
    const beat = this.beatOf(processId);
    return beat !== undefined && acceptsNewPlayers(beat);
  }

  /** How many more raiders may join the rooms that a process has. Of a silent one, a call will tell. */
  headroomIn(processId: string): number {
    return (this.beatOf(processId)?.headroom ?? Infinity) + HEADROOM_FOR_FRIENDS;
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

  private get beats(): Heartbeat[] {
    return [this.ownBeat(), ...this.peers.alive];
  }

  private beatOf(processId: string): Heartbeat | undefined {
    return processId === matchMaker.processId ? this.ownBeat() : this.peers.beatOf(processId);
  }

  private placeRoom(isPromised?: boolean): string {
    this.requireRedis();
    return chooseProcess(this.ownBeat(), this.peers.alive, isPromised).id;
  }

  private ownBeat(): Heartbeat {
    const { name, world, state } = this;
    const { rooms, maxRooms, load } = this.capacity;
    const { level, headroom } = load;
    return { id: matchMaker.processId, name, world, state, rooms, maxRooms, load: level, headroom };
  }
}

/** One for the process, as Colyseus's matchmaker is. */
export const cluster = new Cluster();
