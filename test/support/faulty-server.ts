// The real `serve`, with a Yeti that falls to one blow, and rooms that fail in the ways that hand secrets to the log.
import { matchMaker } from "@colyseus/core";
import { RaidRoom } from "../../server/rooms/raid/raid-room.ts";

const { onSeat, admit } = RaidRoom.prototype;
Object.assign(RaidRoom.prototype, {
  // Colyseus hangs the client and its ticket on this error.
  onSeat(seat, ticket) {
    if (ticket.name === "Jinx") throw new Error("no seat");
    onSeat.call(this, seat, ticket);
  },
  // And quotes the ticket in the text of this one.
  admit(ticket) {
    return ticket.name === "Lost"
      ? matchMaker.remoteRoomCall("GONE", "admit", [ticket], 1)
      : admit.call(this, ticket);
  },
});
await import("./weak-yeti-server.ts");
