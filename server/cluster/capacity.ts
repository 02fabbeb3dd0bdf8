import { matchMaker, type Room } from "@colyseus/core";
import { KEPT_ROOMS_PER_ADDRESS, MAX_ROOMS } from "../../shared/protocol/limits.ts";
import type { Config } from "../config.ts";
import { scaled } from "../http/quota.ts";
import { Load, SAMPLE_MS, type Demand, type Reading } from "./load.ts";
import { localRooms } from "./local-rooms.ts";
import { spareRooms, type Vacancy } from "./spare-rooms.ts";
import { watchThread } from "./thread.ts";

/** Empty rooms start to give way this near to either limit, so that a newcomer need not wait for them to. */
const CROWDED = { headroom: 16, shareOfRooms: 0.9 };

/** Set by the program that starts the server. No client can reach these. */
export interface LoadOptions {
  /** The level at which the process is full, in place of 1. */
  limit?: number;
  /** In place of measuring the thread, which does not follow a simulated clock. */
  read?: () => Reading;
}

export type CapacitySettings = Config & { load?: LoadOptions };

/** What rooms of every type say of themselves. */
export interface Tenant {
  demand(): Demand;
  vacancy?(): Vacancy | undefined;
}

/** Keeps this process's load up to date, and closes empty rooms when it is crowded. */
export class Capacity {
  readonly load: Load;
  readonly maxRooms: number;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly settings: CapacitySettings) {
    this.load = new Load(settings.load?.limit);
    this.maxRooms = settings.maxRooms ?? MAX_ROOMS;
  }

  get rooms(): number {
    return matchMaker.stats.local.roomCount;
  }

  start(): void {
    const read = this.settings.load?.read ?? watchThread();
    this.timer = setInterval(() => this.sample(read()), SAMPLE_MS).unref();
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private sample(reading: Reading): void {
    const tenants = localRooms() as (Room & Tenant)[];
    const total = { now: 0, soon: 0 };
    for (const { now, soon } of tenants.map((room) => room.demand())) {
      total.now += now;
      total.soon += soon;
    }
    this.load.sample(reading, total);
    if (this.load.headroom >= CROWDED.headroom && this.rooms < CROWDED.shareOfRooms * this.maxRooms) return;
    const vacancies = tenants.flatMap((room) => room.vacancy?.() ?? []);
    for (const spare of spareRooms(vacancies, scaled(KEPT_ROOMS_PER_ADDRESS, this.settings))) spare.close();
  }
}
