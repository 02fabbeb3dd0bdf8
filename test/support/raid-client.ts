import { RaidFeed } from "../../client/net/raid-feed.ts";
import { NEUTRAL_INPUT } from "../../shared/raid/hero-movement.ts";
import { eventsBetweenFrames } from "../../shared/view/raid-events.ts";
import { RoomClient } from "./room-client.ts";
import { isArena } from "../../shared/protocol/lobby.ts";

/** A raider without a page: a timer draws its frames, and the test sets its `intent`. */
export class RaidClient extends RoomClient {
  feed;
  frame;
  intent = NEUTRAL_INPUT;
  /** Called with each frame and its events. */
  onFrame;
  private frameTimer;
  private frameMs;

  constructor(origin, destination, { framesPerSecond = 60, ...identity } = {}) {
    super(origin, destination, identity);
    this.frameMs = Math.round(1000 / framesPerSecond);
    this.thaw();
  }

  protected onRoom() {
    this.feed = isArena(this.grant.reservation.name) ? new RaidFeed(this.room, this.seat) : undefined;
  }

  /** The player's own hero, as drawn. */
  get hero() {
    return this.frame?.heroes.find(({ seat }) => seat === this.seat);
  }

  /** No more frames and no more inputs, as in a hidden tab. */
  freeze() {
    clearInterval(this.frameTimer);
  }

  /** The tab is shown again. */
  thaw() {
    this.frameTimer = setInterval(() => this.draw(), this.frameMs);
  }

  unload() {
    this.freeze();
    super.unload();
  }

  private draw() {
    if (this.status !== "playing" || !this.feed) return;
    const before = this.frame;
    this.frame = this.feed.frame(performance.now(), { peek: () => this.intent, take: () => this.intent });
    this.onFrame?.(this.frame, eventsBetweenFrames(before, this.frame));
  }
}
