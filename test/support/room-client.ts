import { randomId } from "../../client/net/api.ts";
import { RoomConnection } from "../../client/net/room-connection.ts";

/** The client's own link and nothing more, for a room of any type. */
export class RoomClient {
  status = "connecting";
  failure;
  grant;
  room;
  sockets = 0;
  token;
  link;

  constructor(origin, destination, { token = randomId() } = {}) {
    this.token = token;
    this.link = new RoomConnection({
      origin,
      destination,
      identity: () => ({ token, name: "Ayla" }),
      onRoom: (room, grant) => {
        Object.assign(this, { room, grant, status: "playing", sockets: this.sockets + 1 });
        room.onMessage("*", () => {});
      },
      onReconnecting: () => (this.status = "reconnecting"),
      onEnd: (failure) => Object.assign(this, { status: "ended", failure }),
    });
  }

  get code() {
    return this.grant.code;
  }

  send(type, payload?) {
    return this.link.send(type, payload);
  }

  unload() {
    this.link.stop();
  }
}
