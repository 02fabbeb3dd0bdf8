import type { JournalSlot } from "../../results/journal.ts";
import type { ResultSaver } from "../../results/result-saver.ts";
import { isoTimestamp } from "../../store/tables.ts";
import type { WildsLease, WildsSave, WildsSaveResult, WildsWin } from "../../store/wilds.ts";

/** Keeps one room's progress in the database: one write at a time, and always of the latest. It outlives the room. */
export class WildsSaver {
  /** What has been asked for and is not known to be committed. */
  private wanted: WildsSave | undefined;
  private readonly copy: JournalSlot;

  /** `latest` is the progress that needs no saving. `onSaved` is told which win the save paid, if any. */
  constructor(
    private readonly resultSaver: ResultSaver,
    private readonly hold: WildsLease,
    private latest: string,
    private readonly onSaved: (saved: WildsSaveResult, win: WildsWin | undefined) => void,
  ) {
    this.copy = resultSaver.newCopy();
  }

  get isIdle(): boolean {
    return this.wanted === undefined;
  }

  /** Does nothing if nothing has changed. There is one unsaved win at most, since the room waits for each. */
  save(progress: string, win?: WildsWin): void {
    if (progress === this.latest && !win) return;
    this.latest = progress;
    this.want({ progress, at: isoTimestamp(), ...(win && { win }) });
  }

  /** Reads the profile again, in turn with the saves, so that an older level never follows a newer one. */
  refresh(): void {
    this.want({});
  }

  private want(more: WildsSave): void {
    const { isIdle } = this;
    this.wanted = { ...this.wanted, ...more };
    if (more.progress) this.copy.set({ kind: "wilds", hold: this.hold, save: this.wanted });
    if (isIdle) void this.resultSaver.track(this.drain(), this.copy);
  }

  private async drain(): Promise<void> {
    const { resultSaver, hold, copy } = this;
    while (this.wanted) {
      let tried = this.wanted;
      const saved = await resultSaver.persist(copy, () =>
        resultSaver.store.run(
          { guestId: hold.guestId },
          "settle",
          "saveWilds",
          hold,
          (tried = this.wanted ?? tried),
        ),
      );
      if (!saved) return;
      const { win, ...rest } = this.wanted;
      this.wanted = this.wanted === tried ? undefined : win === tried.win ? rest : this.wanted;
      if (!this.wanted) copy.set(undefined);
      this.onSaved(saved, tried.win);
    }
  }
}
