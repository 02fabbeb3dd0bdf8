import type { JournalSlot } from "../../results/journal.ts";
import type { ResultSaver } from "../../results/result-saver.ts";
import { isoTimestamp } from "../../store/tables.ts";
import type { WildsLease, WildsSave, WildsSaveResult, WildsWin } from "../../store/wilds.ts";

/** Keeps one room's progress in the database: one write at a time, and always of the latest. It outlives the room. */
export class WildsSaver {
  /** What has been asked for and is not known to be committed. */
  private pending: WildsSave | undefined;
  private readonly journalSlot: JournalSlot;

  /** `latest` is the progress that needs no saving. `onSaved` is told which win the save paid, if any. */
  constructor(
    private readonly resultSaver: ResultSaver,
    private readonly hold: WildsLease,
    private latest: string,
    private readonly onSaved: (saved: WildsSaveResult, win: WildsWin | undefined) => void,
  ) {
    this.journalSlot = resultSaver.newJournalSlot();
  }

  get isIdle(): boolean {
    return this.pending === undefined;
  }

  /** Does nothing if nothing has changed. There is one unsaved win at most, since the room waits for each. */
  save(progress: string, win?: WildsWin): void {
    if (progress === this.latest && !win) return;
    this.latest = progress;
    this.enqueue({ progress, at: isoTimestamp(), ...(win && { win }) });
  }

  /** Reads the profile again, in turn with the saves, so that an older level never follows a newer one. */
  refresh(): void {
    this.enqueue({});
  }

  private enqueue(more: WildsSave): void {
    const { isIdle } = this;
    this.pending = { ...this.pending, ...more };
    if (more.progress) this.journalSlot.set({ kind: "wilds", hold: this.hold, save: this.pending });
    if (isIdle) void this.resultSaver.track(this.writePending(), this.journalSlot);
  }

  private async writePending(): Promise<void> {
    const { resultSaver, hold, journalSlot } = this;
    while (this.pending) {
      let tried = this.pending;
      const saved = await resultSaver.persist(journalSlot, () =>
        resultSaver.store.run(
          { guestId: hold.guestId },
          "settle",
          "saveWilds",
          hold,
          (tried = this.pending ?? tried),
        ),
      );
      if (!saved) return;
      const { win, ...rest } = this.pending;
      this.pending = this.pending === tried ? undefined : win === tried.win ? rest : this.pending;
      if (!this.pending) journalSlot.set(undefined);
      this.onSaved(saved, tried.win);
    }
  }
}
