import { matchMaker } from "@colyseus/core";

/** The room with this code, or the one that a party with this code shows its spectators. */
export function roomAt(code) {
  const room = matchMaker.getLocalRoomById(code);
  return room?.roomName === "party" ? matchMaker.getLocalRoomById(room.featuredRoomId()) : room;
}

/** The server's own state. */
export const partyAt = (code) => matchMaker.getLocalRoomById(code)?.party;
