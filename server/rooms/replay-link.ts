import type { RoomSchema } from "../../shared/protocol/room-schema.ts";
import type { Draft } from "../../shared/replay/types.ts";
import type { Archive, SavedMatch } from "../archive.ts";

export interface ReplayServices {
  archive: Archive;
}

/** Shows the replay of a room's latest match, and only once it is stored. The storing outlives the room. */
export class ReplayLink {
  private matchesEnded = 0;
  private match: SavedMatch | undefined;

  /** `seats` goes from guest ids to seat numbers. */
  constructor(
    private readonly archive: Archive,
    private readonly shown: Pick<RoomSchema, "replayId">,
    private readonly seats: ReadonlyMap<string, number>,
  ) {}

  /** `match` is given if it has a result to save, which then goes first. */
  matchEnded(match?: SavedMatch): void {
    this.matchesEnded++;
    this.match = match;
    this.shown.replayId = "";
  }

  async publish(draft: Draft | undefined): Promise<void> {
    const { match, matchesEnded } = this;
    this.match = undefined;
    const id = draft && (await this.archive.keep(draft, this.seats, match));
    if (id && matchesEnded === this.matchesEnded) this.shown.replayId = id;
  }
}
