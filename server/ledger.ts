import { log } from "./log.ts";
import { Retries } from "./retries.ts";
import { settleDuel, type DuelResult } from "./store/duels.ts";
import { settleRaid, type RaidResult, type Settlement } from "./store/rewards.ts";
import type { Store } from "./store/store.ts";
import type { Db } from "./store/tables.ts";

export type MatchResult = RaidResult | DuelResult;

/** A transaction that is tried until it is committed, so it must be safe to repeat. Undefined if the server stops first. */
export type Write = <Result>(work: (db: Db) => Promise<Result>) => Promise<Result | undefined>;

/** What to tell the host of some work, should it be lost. */
type About = { match: string; players: number } | { wildsOf: string };

/** Gets what players have earned into the database, however long it is down. */
export class Ledger {
  private readonly unsaved = new Map<Promise<unknown>, About>();
  private readonly retries = new Retries();

  constructor(private readonly store: Store) {}

  /** How many results and saves the database has yet to take. */
  get waiting(): number {
    return this.unsaved.size;
  }

  /** Resolves once the result is committed, or with nothing if the server stops first. */
  async settle(result: MatchResult): Promise<Settlement> {
    const settlement = await this.keep({ match: result.id, players: result.players.length }, (write) =>
      write((db) => (result.kind === "raid" ? settleRaid(db, result) : settleDuel(db, result))),
    );
    return settlement ?? new Map();
  }

  /** Runs work that a stopping server waits for. */
  keep<Result>(about: About, work: (write: Write) => Promise<Result>): Promise<Result> {
    const write: Write = (transaction) => this.retries.persist(() => this.store.write(transaction));
    const saved: Promise<Result> = work(write).finally(() => this.unsaved.delete(saved));
    this.unsaved.set(saved, about);
    return saved;
  }

  /** The last chance, when the server stops. What is still unsaved goes to the log, for its host to see. */
  async flush(): Promise<void> {
    await this.retries.flush(this.unsaved.keys());
    for (const about of this.unsaved.values())
      log.error(about, `stopped with ${"match" in about ? "a match" : "progress in the Wilds"} unsaved`);
  }
}
