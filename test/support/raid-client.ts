import { randomId } from "../../client/net/api.ts";
import { RaidFeed } from "../../client/net/raid-feed.ts";
import { RoomConnection } from "../../client/net/room-connection.ts";
import { NEUTRAL_INPUT } from "../../shared/raid/hero-movement.ts";
import { eventsBetweenFrames } from "../../shared/view/raid-events.ts";

/** The client's own link and feed, with a timer for a screen and a function for hands. */
export class RaidClient {
  status = "connecting";
  failure;
  grant;
  room;
  feed;
  frame;
  sockets = 0;
  messages = [];
  intent = NEUTRAL_INPUT;
  /** Called with each frame and its events. */
  onFrame;
  token;
  link;
  private screen;
  private frameMs;

  constructor(
    origin,
    destination,
    { token = randomId(), name = "Ayla", rename = false, framesPerSecond = 60 } = {},
  ) {
    this.token = token;
    this.link = new RoomConnection({
      origin,
      destination,
      identity: () => ({ token, name, rename }),
      onRoom: (room, grant) => {
        Object.assign(this, { room, grant, feed: new RaidFeed(room, grant.seat), status: "playing" });
        this.sockets++;
        room.onMessage("*", (type, message) => this.messages.push([type, message]));
      },
      onReconnecting: () => (this.status = "reconnecting"),
      onEnd: (failure) => Object.assign(this, { status: "ended", failure }),
    });
    this.frameMs = Math.round(1000 / framesPerSecond);
    this.thaw();
  }

  get seat() {
    return this.grant.seat;
  }

  get code() {
    return this.grant.code;
  }

  /** The player's own hero, as drawn. */
  get hero() {
    return this.frame?.heroes.find(({ seat }) => seat === this.seat);
  }

  /** What the server has shown this player of their reward. */
  get reward() {
    return this.room?.state.room.rewards.get(String(this.seat))?.toJSON();
  }

  get refusals() {
    return this.messages.filter(([type]) => type === "refused").map(([, { reason }]) => reason);
  }

  send(type, payload?) {
    return this.link.send(type, payload);
  }

  /** No more frames and no more inputs, as in a hidden tab. */
  freeze() {
    clearInterval(this.screen);
  }

  /** The tab is shown again. */
  thaw() {
    this.screen = setInterval(() => this.draw(), this.frameMs);
  }

  /** Vanishes without a goodbye, as a page does when it is reloaded. */
  unload() {
    this.freeze();
    this.link.stop();
  }

  private draw() {
    if (this.status !== "playing") return;
    const before = this.frame;
    this.frame = this.feed.frame(performance.now(), { peek: () => this.intent, take: () => this.intent });
    this.onFrame?.(this.frame, eventsBetweenFrames(before, this.frame));
  }
}
