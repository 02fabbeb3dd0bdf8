import { log } from "../log.ts";
import type { RewardsByGuest } from "../store/rewards.ts";
import type { Store } from "../store/store.ts";
import { withTimeout } from "../util/timeout.ts";
import {
  JournalSlot,
  toJournalRecord,
  type Journal,
  type JournalEntry,
  type MatchResult,
} from "./journal.ts";
import { WriteRetrier } from "./write-retrier.ts";

export type { MatchResult };

/** A start waits this long for the journal to be saved, and for one of its files. The rest goes on behind it. */
const RECOVERY_MS = { all: 30_000, file: 1000 };
/** A disk that hangs must not keep a result from a database elsewhere. */
const JOURNAL_WAIT_MS = 1000;

/** Writes what players have earned to the journal, and then to the database, however long that is down. */
export class ResultSaver {
  private readonly unsaved = new Map<Promise<unknown>, JournalSlot | undefined>();
  private readonly retrier = new WriteRetrier();
  private readonly logged = new WeakSet<JournalEntry>();

  constructor(
    readonly store: Store,
    private readonly journal: Journal,
  ) {}

  /** How many results and saves the database has yet to take. */
  get waiting(): number {
    return this.unsaved.size;
  }

  /** Whether some of those are not in the journal either. */
  get isAtRisk(): boolean {
    return [...this.unsaved.values()].some((slot) => slot?.atRisk);
  }

  newJournalSlot(): JournalSlot {
    return new JournalSlot(this.journal);
  }

  /** Resolves once the result is committed, or with nothing if the server stops first. */
  async settle(result: MatchResult): Promise<RewardsByGuest> {
    const slot = this.newJournalSlot();
    slot.set(result);
    const saving = this.persist(slot, () => this.saveMatch(result)).then((rewards) => {
      if (rewards) slot.set(undefined);
      return rewards;
    });
    return (await this.track(saving, slot)) ?? new Map();
  }

  /** Tries a write until it is committed, so it must be safe to repeat. Undefined if the server stops first. */
  persist<Result>(slot: JournalSlot, write: () => Promise<Result>): Promise<Result | undefined> {
    return this.retrier.persist(async () => {
      const entry = slot.atRisk;
      await withTimeout(JOURNAL_WAIT_MS, slot.write());
      return write().catch((error: unknown) => {
        // A newer entry may still be on its way to the journal.
        if (slot.atRisk === entry) this.logIfAtRisk(slot);
        throw error;
      });
    });
  }

  /** Has a stopping server wait for some work. */
  track<Result>(work: Promise<Result>, slot?: JournalSlot): Promise<Result> {
    const done: Promise<Result> = work.then(async (result) => {
      await slot?.write();
      // What a stop has cut short stays listed, for the exit code.
      if (!this.retrier.isClosed) this.unsaved.delete(done);
      return result;
    });
    this.unsaved.set(done, slot);
    return work;
  }

  /** Saves what earlier runs left in the journal. */
  async recover(): Promise<void> {
    const saveAll = async () => {
      let results = 0;
      for await (const { entries, remove } of this.journal.files()) {
        await withTimeout(RECOVERY_MS.file, this.track(this.saveRecovered(entries, remove)));
        results += entries.length;
      }
      if (results > 0) log.info({ results }, "results were recovered from the journal");
    };
    await withTimeout(RECOVERY_MS.all, saveAll());
  }

  /** The last chance, when the server stops. */
  async flush(): Promise<void> {
    await this.retrier.flush(this.unsaved.keys());
    for (const slot of this.unsaved.values()) this.logIfAtRisk(slot);
    if (this.waiting > 0 && !this.isAtRisk)
      log.warn({ results: this.waiting }, "results wait in the journal, and will be saved at the next start");
  }

  /** The match's id is its requester, so that each has its own turn in the queue. */
  private saveMatch(result: MatchResult): Promise<RewardsByGuest> {
    return result.kind === "raid"
      ? this.store.run({ guestId: result.id }, "settle", "settleRaid", result)
      : this.store.run({ guestId: result.id }, "settle", "settleDuel", result);
  }

  private async saveRecovered(entries: JournalEntry[], remove: () => Promise<void>): Promise<void> {
    for (const entry of entries) {
      const isSaved = await this.retrier.persist(async () => {
        if (entry.kind === "wilds")
          await this.store.run({}, "settle", "recoverWilds", entry.hold, entry.save);
        else await this.saveMatch(entry);
        return true;
      });
      if (!isSaved) return;
    }
    await remove();
  }

  private logIfAtRisk(slot: JournalSlot | undefined): void {
    const entry = slot?.atRisk;
    if (!entry || this.logged.has(entry)) return;
    this.logged.add(entry);
    log.error(
      toJournalRecord(entry),
      "a result is in neither the database nor the journal: to restore it, put this line in a file in DATA_DIR/journal, and restart",
    );
  }
}
