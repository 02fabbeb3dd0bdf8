import { setMaxListeners } from "node:events";
import pRetry from "p-retry";
import { withTimeout } from "../util/timeout.ts";

const BACKOFF = { retries: Infinity, minTimeout: 250, maxTimeout: 5000 };
/** Leaves time to close the database before the process is ended. */
const FLUSH_MS = 2000;

/** Tries writes again and again, however long the database is down, until the server stops. */
export class WriteRetrier {
  isClosed = false;

  private readonly flushing = new AbortController();

  constructor() {
    // Every write that waits listens to it.
    setMaxListeners(0, this.flushing.signal);
  }

  /** Undefined if the server stops first. A write that succeeded may be tried again, so it must be safe to repeat. */
  persist<Result>(write: () => Promise<Result>): Promise<Result | undefined> {
    // The store logs each failure. A flush cuts the wait short, and the last tries do not back off.
    return pRetry(write, { ...BACKOFF, signal: this.flushing.signal }).catch(() =>
      pRetry(() => (this.isClosed ? undefined : write()), { ...BACKOFF, factor: 1 }),
    );
  }

  /** The last chance for what is `unfinished`. */
  async flush(unfinished: Iterable<Promise<unknown>>): Promise<void> {
    this.flushing.abort();
    await withTimeout(FLUSH_MS, Promise.all(unfinished));
    this.isClosed = true;
  }
}
