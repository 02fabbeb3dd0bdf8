import { matchMaker, type ServerOptions } from "@colyseus/core";
import type { BossCatalogue } from "../content/boss-catalogue.ts";
import { Refusal } from "../errors.ts";
import { ListingDriver } from "./listing-driver.ts";
import { LocalListings, type RoomListings } from "./listings.ts";
import { LoadMonitor, type LoadMonitorSettings } from "./load-monitor.ts";
import type { ProcessLoad } from "./load.ts";
import { Peers, type Heartbeat, type PeerStatus } from "./peers.ts";
import { acceptsNewPlayers, acceptsNewRooms, chooseProcess, hasBoss, type RoomNeeds } from "./placement.ts";
import type { RedisLink } from "./redis-link.ts";

/** A full process takes this many more raiders into the rooms that it has, so that a party is not left half in. */
const HEADROOM_FOR_FRIENDS = 16;

/** This process among the others. Without Redis it is a cluster of one, so that callers need not care. */
class Cluster {
  /** This process's own listings, which need no Redis. */
  localListings = new LocalListings();

  private name: string | undefined;
  private loadMonitor = new LoadMonitor({ port: 0 }, this.localListings);
  private world = 0;
  private bosses: BossCatalogue | undefined;
  private state: Heartbeat["state"] = "open";
  private peers = new Peers();
  private redisLink: RedisLink | undefined;
  private readonly serialQueues = new Map<string, Promise<unknown>>();

  get redis(): "none" | "up" | "down" {
    if (!this.redisLink) return "none";
    return this.redisLink.isUp ? "up" : "down";
  }

  get isDraining(): boolean {
    return this.state !== "open";
  }

  get processCount(): number {
    return this.peers.count + 1;
  }

  /** Every process is accounted for, so a room that is not listed does not exist. */
  get isComplete(): boolean {
    return this.redis !== "down" && this.peers.alive.length === this.peers.count;
  }

  /** Those of every process. */
  get listings(): RoomListings {
    return this.redisLink?.listings ?? this.localListings;
  }

  get load(): ProcessLoad {
    return this.loadMonitor.load;
  }

  /** This process opens no room for a newcomer. */
  get isFull(): boolean {
    return !acceptsNewRooms({ ...this.ownHeartbeat(), state: "open" });
  }

  /** Some process would open a room for a newcomer. */
  get acceptsNewRooms(): boolean {
    return this.heartbeats.some(acceptsNewRooms);
  }

  /** How many more raiders all the processes can take. */
  get headroom(): number {
    return this.heartbeats.filter(acceptsNewPlayers).reduce((sum, { headroom }) => sum + headroom, 0);
  }

  /** Every process is draining. */
  get isRestarting(): boolean {
    return this.heartbeats.every(({ state }) => state !== "open");
  }

  /** Connects, or throws a `StartError`. Returns what Colyseus needs to be part of the cluster. */
  async connect(settings: LoadMonitorSettings, world: number, bosses: BossCatalogue): Promise<ServerOptions> {
    Object.assign(this, { name: settings.processName, world, bosses, state: "open", redisLink: undefined });
    Object.assign(this, { localListings: new LocalListings(), peers: new Peers() });
    this.loadMonitor = new LoadMonitor(settings, this.localListings);
    if (settings.redisUrl) {
      const { RedisLink } = await import("./redis-link.ts");
      this.redisLink = await RedisLink.open(settings.redisUrl, this.localListings, this.peers, () =>
        this.ownHeartbeat(),
      );
    }
    // Colyseus checks on a process only when a call to it has failed. Heartbeats do so all the time.
    matchMaker.setHealthChecksEnabled(false);
    return {
      presence: this.redisLink?.presence,
      driver: new ListingDriver(this.localListings, this.redisLink?.listings),
      // Not an address: only the way to get the name into each listing.
      publicAddress: settings.processName,
      selectProcessIdToCreateRoom: (_type, needs: RoomNeeds) => Promise.resolve(this.placeRoom(needs)),
    };
  }

  /** Call once this process can take rooms. */
  async join(): Promise<void> {
    await this.redisLink?.startHeartbeats();
    this.loadMonitor.start();
  }

  /** Call once a new room listens for calls. Colyseus records a room before it subscribes to its channel. */
  announce(code: string): void {
    const room = this.localListings.get(code);
    if (room) this.redisLink?.listings.announce(room);
  }

  drain(): void {
    this.state = "draining";
    void this.redisLink?.publishHeartbeat();
  }

  async leave(): Promise<void> {
    this.state = "stopped";
    this.loadMonitor.stop();
    await this.redisLink?.close();
  }

  statusOf(processId: string): PeerStatus {
    return processId === matchMaker.processId ? "alive" : this.peers.statusOf(processId);
  }

  /** It is alive, and not draining. */
  isOpen(processId: string): boolean {
    return this.heartbeatOf(processId)?.state === "open";
  }

  /** Whether quick play should send anybody to its raids. */
  acceptsNewPlayers(processId: string): boolean {
    const heartbeat = this.heartbeatOf(processId);
    return heartbeat !== undefined && acceptsNewPlayers(heartbeat);
  }

  /** How many more raiders may join the rooms that a process has. A silent one is not refused here: the call to it decides. */
  headroomIn(processId: string): number {
    return (this.heartbeatOf(processId)?.headroom ?? Infinity) + HEADROOM_FOR_FRIENDS;
  }

  /** Whether any process that is alive has it. */
  hasBoss(boss: string): boolean {
    return this.heartbeats.some((heartbeat) => hasBoss(heartbeat, boss));
  }

  markSilent(processId: string): void {
    this.peers.markSilent(processId);
  }

  requireRedis(): void {
    if (this.redis === "down") throw new Refusal("rooms-down");
  }

  /** Runs one piece of work at a time for each key, in this process. */
  serialized<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const done = (this.serialQueues.get(key) ?? Promise.resolve()).then(work);
    const forget = () => this.serialQueues.get(key) === tail && this.serialQueues.delete(key);
    const tail: Promise<unknown> = done.then(forget, forget);
    this.serialQueues.set(key, tail);
    return done;
  }

  /** The same, across all processes. */
  exclusively<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    return this.serialized(`lock:${key}`, () => (this.redisLink ? this.redisLink.locked(key, work) : work()));
  }

  private get heartbeats(): Heartbeat[] {
    return [this.ownHeartbeat(), ...this.peers.alive];
  }

  private heartbeatOf(processId: string): Heartbeat | undefined {
    return processId === matchMaker.processId ? this.ownHeartbeat() : this.peers.heartbeatOf(processId);
  }

  private placeRoom(needs: RoomNeeds): string {
    this.requireRedis();
    return chooseProcess(this.ownHeartbeat(), this.peers.alive, needs).id;
  }

  private ownHeartbeat(): Heartbeat {
    const { name, world, state } = this;
    const { rooms, maxRooms, load } = this.loadMonitor;
    const { level, headroom } = load;
    const bosses = this.bosses?.all().map(({ id }) => id);
    return { id: matchMaker.processId, name, world, state, rooms, maxRooms, load: level, headroom, bosses };
  }
}

/** One for the process, as Colyseus's matchmaker is. */
export const cluster = new Cluster();
