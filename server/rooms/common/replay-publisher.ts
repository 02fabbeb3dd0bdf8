import type { RoomSchema } from "../../../shared/protocol/room-schema.ts";
import type { ReplayDraft } from "../../../shared/replay/types.ts";
import type { PendingMatchSave, ReplaySaver } from "../../results/replay-saver.ts";

export interface ReplayServices {
  replaySaver: ReplaySaver;
}

/** Shows the replay of a room's latest match, and only once it is stored. The storing outlives the room. */
export class ReplayPublisher {
  private matchesEnded = 0;
  private match: PendingMatchSave | undefined;

  /** `seats` goes from guest ids to seat numbers. */
  constructor(
    private readonly replaySaver: ReplaySaver,
    private readonly shown: Pick<RoomSchema, "replayId">,
    private readonly seats: ReadonlyMap<string, number>,
  ) {}

  /** `match` is given if it has a result to save, which then goes first. */
  matchEnded(match?: PendingMatchSave): void {
    this.matchesEnded++;
    this.match = match;
    this.shown.replayId = "";
  }

  async publish(draft: ReplayDraft | undefined): Promise<void> {
    const { match, matchesEnded } = this;
    this.match = undefined;
    const id = draft && (await this.replaySaver.keep(draft, this.seats, match));
    if (id && matchesEnded === this.matchesEnded) this.shown.replayId = id;
  }
}
