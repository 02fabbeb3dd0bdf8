import { log } from "./log.ts";
import { Retries } from "./retries.ts";
import { settleDuel, type DuelResult } from "./store/duels.ts";
import { settleRaid, type RaidResult, type Settlement } from "./store/rewards.ts";
import type { Store } from "./store/store.ts";

export type MatchResult = RaidResult | DuelResult;

/** Gets the results of matches into the database, however long it is down. */
export class Ledger {
  private readonly unsaved = new Map<MatchResult, Promise<Settlement>>();
  private readonly retries = new Retries();

  constructor(private readonly store: Store) {}

  /** Resolves once the result is committed, or with nothing if the server stops first. */
  settle(result: MatchResult): Promise<Settlement> {
    const saved = this.persist(result).finally(() => this.unsaved.delete(result));
    this.unsaved.set(result, saved);
    return saved;
  }

  /** The last chance, when the server stops. What is still unsaved goes to the log, for its host to see. */
  async flush(): Promise<void> {
    await this.retries.flush(this.unsaved.values());
    for (const { id, players } of this.unsaved.keys())
      log.error({ match: id, players: players.length }, "stopped with a match unsaved");
  }

  private async persist(result: MatchResult): Promise<Settlement> {
    const settlement = await this.retries.persist(() =>
      this.store.write((db) => (result.kind === "raid" ? settleRaid(db, result) : settleDuel(db, result))),
    );
    return settlement ?? new Map();
  }
}
