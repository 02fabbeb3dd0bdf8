import { MAX_UNDOABLE_REMOVALS } from "../../../shared/protocol/limits.ts";
import { MODERATION_MESSAGES } from "../../../shared/protocol/party.ts";
import type { RoomSchema } from "../../../shared/protocol/room-schema.ts";
import type { MessageRouter } from "./message-router.ts";
import type { SeatedPlayer, Seats } from "./seats.ts";

interface ModeratedRoom {
  hasHost(): boolean;
  allowsRemoval(): boolean;
  nameOf(player: SeatedPlayer): string;
  expel(player: SeatedPlayer): void;
}

/** The host's role in a room that is no party's: who has it, and their powers to lock the room, hide its code, and remove or readmit a player. */
export class Moderation {
  /** By guest id, the latest last. */
  private readonly removed = new Map<string, { seat: number; name: string }>();

  constructor(
    private readonly state: RoomSchema,
    private readonly seats: Seats,
    router: MessageRouter,
    private readonly room: ModeratedRoom,
  ) {
    router.fromHost("lock", MODERATION_MESSAGES.lock, (_host, { locked }) => {
      state.locked = seats.locked = locked;
    });
    router.fromHost("hideCode", MODERATION_MESSAGES.hideCode, (_host, { hidden }) => {
      state.codeHidden = hidden;
    });
    router.fromHost("remove", MODERATION_MESSAGES.remove, (host, { seat }) => {
      const player = seats.all.find((other) => other.seat === seat && seat !== host);
      if (!player || player === seats.owner || !room.allowsRemoval()) return "not-now";
      this.remove(player);
      this.writeRemovals();
      return undefined;
    });
    router.fromHost("readmit", MODERATION_MESSAGES.readmit, (_host, { seat }) => {
      const [guestId] = [...this.removed].find(([, removal]) => removal.seat === seat) ?? [];
      if (guestId === undefined) return "not-now";
      this.removed.delete(guestId);
      this.writeRemovals();
      return undefined;
    });
  }

  remove(player: SeatedPlayer): void {
    this.removed.set(player.guestId, { seat: player.seat, name: this.room.nameOf(player) });
    this.room.expel(player);
  }

  isRemoved(guestId: string): boolean {
    return this.removed.has(guestId);
  }

  /** Call whenever the seats, or who is present, may have changed. */
  update(now: number): void {
    const { state, seats } = this;
    state.locked = seats.locked;
    if (!this.room.hasHost()) return;
    const host = seats.host(now);
    state.hostSeat = host?.seat ?? -1;
    state.ownerSeat = seats.owner?.seat ?? -1;
    state.hostAway = !host?.activity.isPresent(now);
  }

  private writeRemovals(): void {
    this.state.removed.clear();
    for (const { seat, name } of [...this.removed.values()].slice(-MAX_UNDOABLE_REMOVALS))
      this.state.removed.set(String(seat), name);
  }
}
