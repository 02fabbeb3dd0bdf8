import { TICK_MS } from "../../shared/math/units.ts";

export const LOAD_SAMPLE_MS = 250;
/** A sample's weight, however long it took. So the figures follow a change within seconds, and no one stall moves them far. */
const SMOOTHING = 0.1;

/** A process is full at either. The rest of its time is for later phases, those who come back, and refusals. */
const FULL = { busy: 0.7, lateMs: TICK_MS / 3 };

/** Until it has measured its raiders, a process takes itself for a slow one. The guess weighs as much as `raiders` do. */
const INITIAL_ESTIMATE = { capacity: 128, raiders: 32 };

/** One party gets in whatever is measured: it is not what makes the machine slow, and has nowhere else to play. */
const SMALL_PARTY = 64;

/** What the thread that rooms tick on has done since the last reading. */
export interface EventLoopSample {
  /** The share of the time that it was not idle. */
  busy: number;
  /** How late a tick began, on average. */
  lateMs: number;
}

/** What rooms cost, counted in raiders: one is a hero in a fighting party of four. */
export interface RoomDemand {
  now: number;
  /** Once everyone has arrived, and every Yeti is awake. */
  soon: number;
}

/** How full a process is: what it measures, and what those whom it has let in are going to add. */
export class ProcessLoad {
  readonly smoothed: EventLoopSample = { busy: 0, lateMs: 0 };
  /** The demand that the smoothed reading reflects. */
  private measuredDemand = 0;
  private soon = 0;

  /** `limit` is the `level` at which it is full. */
  constructor(private readonly limit = 1) {}

  /** 1 when full. */
  get level(): number {
    return this.measured + Math.max(0, this.soon - this.measuredDemand) * this.perRaider;
  }

  /** How many more raiders it can take. Below 0, how many it has too many. */
  get headroom(): number {
    return Math.max((this.limit - this.level) / this.perRaider, SMALL_PARTY - this.soon);
  }

  sample({ busy, lateMs }: EventLoopSample, { now, soon }: RoomDemand): void {
    const { smoothed } = this;
    smoothed.busy += SMOOTHING * (busy - smoothed.busy);
    smoothed.lateMs += SMOOTHING * (Math.min(lateMs, TICK_MS) - smoothed.lateMs);
    this.measuredDemand += SMOOTHING * (now - this.measuredDemand);
    this.soon = soon;
  }

  /** Counts a newcomer at once, since a burst of joins does not wait for the next sample. */
  expect(raiders: number): void {
    this.soon += raiders;
  }

  private get measured(): number {
    return Math.max(this.smoothed.busy / FULL.busy, this.smoothed.lateMs / FULL.lateMs);
  }

  private get perRaider(): number {
    return (
      (this.measured + INITIAL_ESTIMATE.raiders / INITIAL_ESTIMATE.capacity) /
      (this.measuredDemand + INITIAL_ESTIMATE.raiders)
    );
  }
}
