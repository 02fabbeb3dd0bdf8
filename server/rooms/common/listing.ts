import type { LiveDuel, LiveRaid } from "../../../shared/protocol/live.ts";
import type { ListedDuel } from "../../../shared/protocol/lobby.ts";

/** What matchmaking can read of a room without calling it. */
export interface RoomMetadata {
  watchKey: string;
  private: boolean;
  /** Its game would take a new player just now. */
  open: boolean;
  /** Who has a seat, connected or not. */
  guestIds: string[];
  /** Though open, it has no seat for a new player, or its process is full. */
  full?: boolean;
  /** The id of a public raid's boss. An earlier release lists none, and has only the default one. */
  boss?: string;
  /** Who was let in first. */
  opener?: { guestId: string; addressId: string };
  /** The queue's whole listing: how many wait in it. */
  queued?: number;
  duel?: DuelListing;
  /** The guest whose valley it is. */
  owner?: string;
  /** Only for a public room with something to watch. */
  live?: (LiveRaid | LiveDuel) & { spectators: number };
}

export interface DuelListing extends ListedDuel {
  /** The guests whom the queue sent here, until their rated duel is over. */
  matched: string[];
}

interface ListableRoom {
  readonly metadata: RoomMetadata;
  setMetadata(metadata: RoomMetadata): Promise<unknown>;
}

const differs = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);

/** Writes a room's metadata only when it changes, since each write goes to Redis. */
export class RoomListing {
  constructor(private readonly room: ListableRoom) {}

  update(changes: Partial<RoomMetadata>): void {
    void this.room.setMetadata({ ...this.room.metadata, ...changes });
  }

  setOpen(open: boolean): void {
    if (open !== this.room.metadata.open) this.update({ open });
  }

  /** `isFull` is asked only of a public, open room, so that quick play has few listings to skip. */
  setSeats(guestIds: string[], isFull: () => boolean): void {
    const { metadata } = this.room;
    const full = !metadata.private && metadata.open && isFull();
    if (guestIds.join() !== metadata.guestIds.join() || full !== (metadata.full ?? false))
      this.update({ guestIds, full });
  }

  setLive(summary: LiveRaid | LiveDuel | undefined, spectators: number): void {
    const live = summary && { ...summary, spectators };
    if (differs(live, this.room.metadata.live)) this.update({ live });
  }

  setDuel({ open, duel }: Pick<RoomMetadata, "open" | "duel">): void {
    const { metadata } = this.room;
    if (open !== metadata.open || differs(duel, metadata.duel)) this.update({ open, duel });
  }
}
