import { promisify } from "node:util";
import { deflateRaw } from "node:zlib";
import { packBody } from "../../shared/replay/file/body.ts";
import { REPLAY_ID_LENGTH } from "../../shared/replay/limits.ts";
import { currentRulesStamp } from "../../shared/replay/rules-version.ts";
import { asFloor } from "../../shared/replay/run/floors.ts";
import type { ReplayDraft, ReplayMetadata } from "../../shared/replay/types.ts";
import type { ReplaySettings } from "../config/config.ts";
import { log } from "../log.ts";
import type { SweepCursor } from "../store/replay-retention.ts";
import type { NewReplay } from "../store/replays.ts";
import type { Store } from "../store/store.ts";
import { isoTimestamp } from "../store/tables.ts";
import { randomCode } from "../util/secrets.ts";
import { FairQueue } from "../workers/fair-queue.ts";
import { WriteRetrier } from "./write-retrier.ts";

const deflate = promisify(deflateRaw);

/** Replays that wait to be compressed, and then for the database, take no more memory than this. */
export const MAX_WAITING_BYTES = { packed: 256 * 1024 * 1024, compressed: 64 * 1024 * 1024 };
/** Old replays are cleared out this often, and whenever this share of the total has been added. */
const SWEEP = { everyMs: 60 * 60_000, afterShare: 0.05, replaysAtOnce: 20 };

/** A match whose result is being saved. */
export interface PendingMatchSave {
  id: string;
  saved: Promise<unknown>;
}

/** Writes replays to the database, after their rewards and one at a time, and clears out old ones. */
export class ReplaySaver {
  private readonly retrier = new WriteRetrier();
  /** One at a time, or a burst would take every core, and the threads that write the journal. */
  private readonly compressing = new FairQueue({ concurrency: 1, perGuest: Infinity, total: Infinity });
  private readonly unsaved = new Set<Promise<unknown>>();
  private readonly rules = currentRulesStamp();
  private readonly timer: NodeJS.Timeout;
  private readonly waitingBytes = { packed: 0, compressed: 0 };
  private unsweptBytes = 0;
  private isStopping = false;

  constructor(
    private readonly store: Store,
    private readonly settings: ReplaySettings,
  ) {
    this.timer = setInterval(() => void this.sweep(), SWEEP.everyMs).unref();
  }

  get waiting(): number {
    return this.unsaved.size;
  }

  /** Resolves with its id once it is stored, or with nothing if it never will be. `seats` goes from guest ids to seats. */
  keep(
    draft: ReplayDraft,
    seats: ReadonlyMap<string, number>,
    match?: PendingMatchSave,
  ): Promise<string | undefined> {
    const players = [...seats].flatMap(([guestId, seat]) => {
      const name = draft.names[seat];
      return name === undefined ? [] : [{ guestId, seat, name }];
    });
    const label = {
      id: draft.floor?.runId ?? randomCode(REPLAY_ID_LENGTH),
      endedAt: isoTimestamp(),
      rules: this.rules,
    };
    const { id, endedAt } = label;
    const saving = this.compress(draft, label)
      .then(
        (body) =>
          body &&
          this.save(
            { id, endedAt, matchId: match?.id ?? null, body, players, isFloor: !!draft.floor },
            match?.saved,
          ),
      )
      .catch((error: unknown) => {
        log.error({ err: error }, "fault in saving a replay");
        return undefined;
      })
      .finally(() => this.unsaved.delete(saving));
    this.unsaved.add(saving);
    return saving;
  }

  /** Deletes what is too old or too much, a few at a time so that no reward waits long. A failed sweep waits for the next. */
  async sweep(): Promise<void> {
    this.unsweptBytes = 0;
    try {
      let cursor: SweepCursor | undefined;
      do {
        const { ids, next } = await this.store.run({}, "browse", "replaysToDelete", this.settings, cursor);
        while (ids.length > 0 && !this.isStopping)
          await this.store.run({}, "upkeep", "deleteReplays", ids.splice(0, SWEEP.replaysAtOnce));
        cursor = next;
      } while (cursor && !this.isStopping);
    } catch {
      // The store has logged why.
    }
  }

  async flush(): Promise<void> {
    this.isStopping = true;
    clearInterval(this.timer);
    await this.retrier.flush(this.unsaved);
    if (this.unsaved.size > 0) log.warn({ replays: this.unsaved.size }, "stopped with replays unsaved");
  }

  /** On another thread. One that is over the cap does without its proof, if that is enough. */
  private async compress(
    { head, tracks, floor }: ReplayDraft,
    label: ReplayMetadata,
  ): Promise<Uint8Array | undefined> {
    const whole = { head, tracks };
    const withoutProof = {
      head: { ...head, proof: undefined },
      tracks: { ...tracks, proof: undefined },
    };
    for (const match of [whole, withoutProof]) {
      const body = floor ? asFloor(match, floor.depth) : match;
      const packed = packBody({ ...body, head: { ...label, ...body.head } });
      const deflated = await this.ifThereIsRoom("packed", packed, () =>
        this.compressing.run({}, () => deflate(packed)),
      );
      if (!deflated || deflated.length <= this.settings.maxBytes) return deflated;
    }
    log.warn("a replay was larger than REPLAY_MAX_KB, and was not stored");
    return undefined;
  }

  private async save(replay: NewReplay, after?: Promise<unknown>): Promise<string | undefined> {
    const id = await this.ifThereIsRoom("compressed", replay.body, async () => {
      await Promise.allSettled([after]);
      return this.retrier.persist(() => this.store.run({}, "upkeep", "saveReplay", replay));
    });
    if (id) this.unsweptBytes += replay.body.length;
    if (this.unsweptBytes >= SWEEP.afterShare * this.settings.totalBytes && !this.isStopping)
      void this.sweep();
    return id;
  }

  private async ifThereIsRoom<Result>(
    stage: keyof typeof MAX_WAITING_BYTES,
    { length }: Uint8Array,
    work: () => Promise<Result>,
  ): Promise<Result | undefined> {
    if (this.waitingBytes[stage] + length > MAX_WAITING_BYTES[stage]) {
      log.warn({ stage }, "too many replays are waiting to be stored, and one was dropped");
      return undefined;
    }
    this.waitingBytes[stage] += length;
    return work().finally(() => (this.waitingBytes[stage] -= length));
  }
}
