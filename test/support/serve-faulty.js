// The same as serve-tuned.js, with rooms that fail in the ways that hand secrets to the log.
import { matchMaker } from "@colyseus/core";
import "./serve-tuned.js";

const { prototype } = matchMaker.getRoomClass("raid");
const { onSeat, admit } = prototype;
Object.assign(prototype, {
  // Colyseus attaches the client and its ticket to this error.
  onSeat(seat, ticket, inputs) {
    if (ticket.name === "Jinx") throw new Error("no seat");
    onSeat.call(this, seat, ticket, inputs);
  },
  // And quotes the ticket in the text of this one.
  admit(ticket) {
    return ticket.name === "Lost"
      ? matchMaker.remoteRoomCall("GONE", "admit", [ticket], 1)
      : admit.call(this, ticket);
  },
});
