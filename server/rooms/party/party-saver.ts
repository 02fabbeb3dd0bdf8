import type { Party } from "../../../shared/party/state.ts";
import { storedParty } from "../../../shared/party/stored.ts";
import type { PartyLease } from "../../store/parties.ts";
import type { Store } from "../../store/store.ts";
import type { Requester } from "../../workers/fair-queue.ts";

/** An unchanged party is saved this often all the same, since that is how long ago it was last in use. */
const REFRESH_MS = 60_000;
const RETRY_MS = 2000;

/** Keeps a party's stored copy up to date, one write at a time. */
export class PartySaver {
  /** A party that no member has reached yet is not worth storing. */
  isWanted: boolean;
  /** False once the database has no room for it. */
  isKept = true;
  /** The database has a copy, which another process could wake. */
  private isStored: boolean;
  /** Settles when the latest change has been written, or has failed to be. */
  writing: Promise<void> | undefined;

  private saved = "";
  private dueAt = 0;
  private hasFailed = false;

  constructor(
    private readonly store: Store,
    private readonly lease: PartyLease,
    private readonly party: Party,
    private readonly room: { wasWoken: boolean; requester: Requester; onTakenOver(): void },
  ) {
    this.isStored = this.isWanted = room.wasWoken;
  }

  get isUpToDate(): boolean {
    return this.isStored && !this.hasFailed && !this.writing;
  }

  /** Call after every change. */
  update(): void {
    if (this.writing || this.unsaved() === undefined) return;
    this.writing = this.write().finally(() => (this.writing = undefined));
  }

  /** A last try, whatever failed before. */
  async flush(): Promise<void> {
    await this.writing;
    if (this.hasFailed) this.dueAt = 0;
    this.update();
    await this.writing;
  }

  private unsaved(): string | undefined {
    const isDue = performance.now() >= this.dueAt;
    if (!this.isWanted || this.party.members.length === 0 || (!isDue && (this.hasFailed || !this.isKept)))
      return undefined;
    const json = JSON.stringify(storedParty(this.party));
    return isDue || json !== this.saved ? json : undefined;
  }

  private async write(): Promise<void> {
    for (let json = this.unsaved(); json !== undefined; json = this.unsaved()) {
      // The store has logged why it failed.
      const outcome = await this.store
        .run(this.room.requester, "change", "saveParty", this.lease, json)
        .catch(() => undefined);
      this.saved = json;
      this.hasFailed = outcome === undefined;
      this.dueAt = performance.now() + (outcome ? REFRESH_MS : RETRY_MS);
      if (outcome) this.isKept = outcome === "saved";
      if (outcome === "taken" && this.isStored) this.room.onTakenOver();
      if (outcome) this.isStored = this.isKept;
    }
  }
}
