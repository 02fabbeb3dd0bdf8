import { randomId } from "../../client/net/api.ts";
import { RoomConnection } from "../../client/net/room-connection.ts";

/** A player without a page, in a room of any type, through the client's own connection. */
export class RoomClient {
  status = "connecting";
  failure;
  grant;
  room;
  /** How many it has opened. */
  sockets = 0;
  messages = [];
  token;
  link;

  constructor(origin, destination, { token = randomId(), name = "Ayla", rename = false } = {}) {
    this.token = token;
    this.link = new RoomConnection({
      origin,
      destination,
      identity: () => ({ token, name, rename }),
      onRoom: (room, grant) => {
        Object.assign(this, { room, grant, status: "playing", sockets: this.sockets + 1 });
        room.onMessage("*", (type, message) => this.messages.push([type, message]));
        this.onRoom();
      },
      onReconnecting: () => (this.status = "reconnecting"),
      onEnd: (failure) => Object.assign(this, { status: "ended", failure }),
    });
  }

  /** Called for each new socket. */
  protected onRoom() {}

  get seat() {
    return this.grant.seat;
  }

  get code() {
    return this.grant.code;
  }

  /** What the server has shown this player of their reward. */
  get reward() {
    return this.room?.state.room?.rewards.get(String(this.seat))?.toJSON();
  }

  get refusals() {
    return this.messages.filter(([type]) => type === "refused").map(([, { reason }]) => reason);
  }

  send(type, payload?) {
    return this.link.send(type, payload);
  }

  /** Disconnects without leaving, as a page does when it is reloaded. */
  unload() {
    this.link.stop();
  }
}
