import { CloseCode } from "@colyseus/core";
import type { PartyView } from "../../../shared/party/view.ts";
import { MAX_UNDOABLE_REMOVALS } from "../../../shared/protocol/limits.ts";
import { MOVED_CLOSE_CODE, SOCKET_CLOSE_CODES } from "../../../shared/protocol/refusals.ts";
import type { RoomSchema } from "../../../shared/protocol/room-schema.ts";
import type { Audience } from "./audience.ts";
import type { Dismissal, Occupant, PartyAnswer } from "./party-sync.ts";
import type { SeatedPlayer, Seats } from "./seats.ts";
import type { JoinTicket } from "./ticket.ts";

const CLOSE_CODES: Record<Dismissal, number> = {
  ...SOCKET_CLOSE_CODES,
  moved: MOVED_CLOSE_CODE,
  left: CloseCode.CONSENTED,
};

interface HostingRoom {
  close(sessionId: string | undefined, code: number, reason: string): void;
  release(player: SeatedPlayer, how: "left" | "expired"): void;
}

/** Those who are in one of a party's rooms, as the party sees them. */
export class PartyGuests {
  constructor(
    private readonly seats: Seats,
    private readonly audience: Audience,
    private readonly room: HostingRoom,
  ) {}

  occupants(now: number): Occupant[] {
    const occupants: Occupant[] = [];
    function add({ party, sessionId, visit }: JoinTicket, silentMs: number, player?: SeatedPlayer): void {
      if (party?.member === undefined) return;
      const [isSeated, isConnected] = [!!player, !player || player.sessionId !== undefined];
      const isIdle = !!player?.activity.isLongStill(now);
      occupants.push({ member: party.member, sessionId, visit, isSeated, isConnected, silentMs, isIdle });
    }
    for (const player of this.seats.all) add(player.ticket, player.activity.silentMs(now), player);
    for (const ticket of this.audience.tickets) add(ticket, this.audience.silentMs(ticket.sessionId, now));
    return occupants;
  }

  /** Sends away whoever belongs elsewhere. */
  dismiss({ dismissals, isFeatured }: PartyAnswer): void {
    for (const player of this.seats.all) {
      const reason = dismissals[player.ticket.sessionId];
      if (!reason) continue;
      this.room.close(player.sessionId, CLOSE_CODES[reason], reason);
      this.room.release(player, reason === "seat-expired" ? "expired" : "left");
    }
    for (const { sessionId, party } of this.audience.tickets) {
      const reason = party?.member === undefined && !isFeatured ? "moved" : dismissals[sessionId];
      if (reason) this.room.close(sessionId, CLOSE_CODES[reason], reason);
    }
  }
}

/** The fields that any room with a host has. */
export function copyPartyToRoom(room: RoomSchema, { settings, members }: PartyView, hostSeat: number): void {
  const { locked, codeHidden, owner } = settings;
  const hostAway = members.find(({ id }) => id === hostSeat)?.status !== "here";
  Object.assign(room, { locked, codeHidden, hostSeat, ownerSeat: owner, hostAway });
  const removed = members.filter(({ status }) => status === "removed").slice(-MAX_UNDOABLE_REMOVALS);
  for (const seat of [...room.removed.keys()])
    if (!removed.some(({ id }) => String(id) === seat)) room.removed.delete(seat);
  for (const { id, name } of removed) room.removed.set(String(id), name);
}
