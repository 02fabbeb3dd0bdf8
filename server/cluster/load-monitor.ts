import { matchMaker, type Room } from "@colyseus/core";
import { EMPTY_ROOMS_PER_ADDRESS, MAX_ROOMS } from "../../shared/protocol/limits.ts";
import type { Config } from "../config/config.ts";
import { scaleAddressLimit } from "../http/rate-limiter.ts";
import { createThreadReader } from "./event-loop-load.ts";
import type { LocalListings } from "./listings.ts";
import { LOAD_SAMPLE_MS, ProcessLoad, type EventLoopSample, type RoomDemand } from "./load.ts";
import { localRooms } from "./local-rooms.ts";
import { roomsToEvict, type EvictableRoom } from "./room-eviction.ts";

/** Empty rooms are closed from this near to either limit, so that a newcomer need not wait for that. */
const CROWDED = { headroom: 16, shareOfRooms: 0.9 };

/** Set by the program that starts the server. No client can reach these. */
export interface LoadOptions {
  /** The level at which the process is full, in place of 1. */
  limit?: number;
  /** In place of measuring the thread, which does not follow a simulated clock. */
  read?: () => EventLoopSample;
}

export type LoadMonitorSettings = Config & { load?: LoadOptions };

/** Rooms of every type implement this. */
export interface LoadReportingRoom {
  demand(): RoomDemand;
  asEvictable?(): EvictableRoom | undefined;
}

/** Keeps this process's load up to date, and closes empty rooms when it is crowded. */
export class LoadMonitor {
  readonly load: ProcessLoad;
  readonly maxRooms: number;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly settings: LoadMonitorSettings,
    private readonly listings: LocalListings,
  ) {
    this.load = new ProcessLoad(settings.load?.limit);
    this.maxRooms = settings.maxRooms ?? MAX_ROOMS;
  }

  /** A party counts as the rooms that it plays in. */
  get rooms(): number {
    return matchMaker.stats.local.roomCount - this.listings.count("parties");
  }

  start(): void {
    const read = this.settings.load?.read ?? createThreadReader();
    this.timer = setInterval(() => this.sample(read()), LOAD_SAMPLE_MS).unref();
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private sample(reading: EventLoopSample): void {
    const rooms = localRooms() as (Room & LoadReportingRoom)[];
    const total = { now: 0, soon: 0 };
    for (const { now, soon } of rooms.map((room) => room.demand())) {
      total.now += now;
      total.soon += soon;
    }
    this.load.sample(reading, total);
    if (this.load.headroom >= CROWDED.headroom && this.rooms < CROWDED.shareOfRooms * this.maxRooms) return;
    const evictable = rooms.flatMap((room) => room.asEvictable?.() ?? []);
    for (const room of roomsToEvict(evictable, scaleAddressLimit(EMPTY_ROOMS_PER_ADDRESS, this.settings)))
      room.close();
  }
}
