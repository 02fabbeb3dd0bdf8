import { log } from "./log.ts";
import { within } from "./patience.ts";
import { settleDuel, type DuelResult } from "./store/duels.ts";
import { settleRaid, type RaidResult, type Settlement } from "./store/rewards.ts";
import type { Store } from "./store/store.ts";

export type MatchResult = RaidResult | DuelResult;

const RETRY_MS = { first: 250, longest: 5000 };
/** Leaves time to close the database before the process is ended. */
const FLUSH_MS = 2000;

/** Gets the results of matches into the database, however long it is down. */
export class Ledger {
  private readonly unsaved = new Map<MatchResult, Promise<Settlement>>();
  private readonly waiting = new Set<() => void>();
  private state: "open" | "flushing" | "closed" = "open";

  constructor(private readonly store: Store) {}

  /** Resolves once the result is committed, or with nothing if the server stops first. */
  settle(result: MatchResult): Promise<Settlement> {
    const saved = this.persist(result).finally(() => this.unsaved.delete(result));
    this.unsaved.set(result, saved);
    return saved;
  }

  /** The last chance, when the server stops. What is still unsaved goes to the log, for its host to see. */
  async flush(): Promise<void> {
    this.state = "flushing";
    for (const wake of this.waiting) wake();
    await within(FLUSH_MS, Promise.all(this.unsaved.values()));
    this.state = "closed";
    for (const { id, players } of this.unsaved.keys())
      log.error({ match: id, players: players.length }, "stopped with a match unsaved");
  }

  private async persist(result: MatchResult): Promise<Settlement> {
    for (let ms = RETRY_MS.first; this.state !== "closed"; ms = Math.min(2 * ms, RETRY_MS.longest)) {
      try {
        return await this.store.write((db) =>
          result.kind === "raid" ? settleRaid(db, result) : settleDuel(db, result),
        );
      } catch {
        // The store has logged why. A commit whose answer was lost is found by the next try, and not made twice.
        await this.pause(this.state === "open" ? ms : RETRY_MS.first);
      }
    }
    return new Map();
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
