import { withTimeout } from "../util/timeout.ts";

const RETRY_MS = { first: 250, longest: 5000 };
/** Leaves time to close the database before the process is ended. */
const FLUSH_MS = 2000;

/** Tries writes again and again, however long the database is down, until the server stops. */
export class WriteRetrier {
  private readonly waiting = new Set<() => void>();
  private state: "open" | "flushing" | "closed" = "open";

  get isClosed(): boolean {
    return this.state === "closed";
  }

  /** Undefined if the server stops first. A commit whose answer was lost is tried again, so it must be safe to repeat. */
  async persist<Result>(write: () => Promise<Result>): Promise<Result | undefined> {
    for (let ms = RETRY_MS.first; this.state !== "closed"; ms = Math.min(2 * ms, RETRY_MS.longest)) {
      try {
        return await write();
      } catch {
        // The store has logged why.
        await this.pause(this.state === "open" ? ms : RETRY_MS.first);
      }
    }
    return undefined;
  }

  /** The last chance for what is `unfinished`. */
  async flush(unfinished: Iterable<Promise<unknown>>): Promise<void> {
    this.state = "flushing";
    for (const wake of this.waiting) wake();
    await withTimeout(FLUSH_MS, Promise.all(unfinished));
    this.state = "closed";
  }

  private pause(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const wake = () => {
        clearTimeout(timer);
        this.waiting.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, ms);
      this.waiting.add(wake);
    });
  }
}
