import { matchMaker } from "@colyseus/core";
import type { PartyRoom } from "../../server/rooms/party/party-room.ts";

/** The room with this code, or the one that a party with this code shows its spectators. */
export function roomAt(code: string) {
  const room = matchMaker.getLocalRoomById(code);
  return room?.roomName === "party"
    ? matchMaker.getLocalRoomById((room as PartyRoom).featuredRoomId() ?? "")
    : room;
}

/** The server's own state. */
export const partyAt = (code: string) =>
  (matchMaker.getLocalRoomById(code) as PartyRoom | undefined)?.["party"];
