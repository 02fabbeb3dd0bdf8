import { setImmediate } from "node:timers/promises";
import { Refusal } from "../errors.ts";

/** Whom some work is for. Anyone can make up tokens, so turns go by address first, where it is known. */
export interface Requester {
  address?: string;
  guestId?: string;
}

export interface QueueLimits {
  concurrency: number;
  /** Of work that waits: more from one guest is refused as `too-fast`, and more in all as `busy`. */
  perGuest: number;
  total: number;
  /** Work that has waited longer is refused as `busy` when its turn comes. */
  waitMs?: number;
}

type Job = () => Promise<void>;

/** Takes from the first entry, which then goes to the back, or goes if it is empty. */
function takeTurn<Queue, Item>(
  queues: Map<string, Queue>,
  take: (queue: Queue) => Item,
  sizeOf: (queue: Queue) => number,
) {
  for (const [key, queue] of queues) {
    const item = take(queue);
    queues.delete(key);
    if (sizeOf(queue) > 0) queues.set(key, queue);
    return item;
  }
  return undefined;
}

/** Runs a few pieces of work at a time. Addresses take turns, and so do the guests of each. */
export class FairQueue {
  private readonly addresses = new Map<string, Map<string, Job[]>>();
  private running = 0;
  private queued = 0;

  constructor(private readonly limits: QueueLimits) {}

  get waiting(): number {
    return this.queued;
  }

  run<Result>({ guestId = "", address = guestId }: Requester, work: () => Promise<Result>): Promise<Result> {
    const { perGuest, total, waitMs = Infinity } = this.limits;
    const guests = this.addresses.get(address) ?? new Map<string, Job[]>();
    const jobs = guests.get(guestId) ?? [];
    if (guestId && jobs.length >= perGuest) return Promise.reject(new Refusal("too-fast"));
    if (this.queued >= total) return Promise.reject(new Refusal("busy"));

    const deadline = performance.now() + waitMs;
    async function inTime(): Promise<Result> {
      if (performance.now() <= deadline) return work();
      // One a turn of the event loop: answering hundreds in a row would hold up the ticks.
      await setImmediate();
      throw new Refusal("busy");
    }
    return new Promise((resolve, reject) => {
      jobs.push(() => inTime().then(resolve, reject));
      this.addresses.set(address, guests.set(guestId, jobs));
      this.queued++;
      this.startNext();
    });
  }

  private startNext(): void {
    if (this.running >= this.limits.concurrency) return;
    const job = takeTurn(
      this.addresses,
      (guests) =>
        takeTurn(
          guests,
          (jobs) => jobs.shift(),
          (jobs) => jobs.length,
        ),
      (guests) => guests.size,
    );
    if (!job) return;
    this.queued--;
    this.running++;
    void job().then(() => {
      this.running--;
      this.startNext();
    });
  }
}
