import { signal } from "@preact/signals";
import type { RaidRoomSchema } from "../../shared/protocol/raid-schema.ts";
import type { RaidFrame } from "../../shared/view/frame.ts";
import { RaidFeed, type IntentSource } from "../net/raid-feed.ts";
import type { Presence, Socket, Stay } from "../room/stay.ts";

/** Text and bars need far fewer updates than the scene. */
const HUD_EVERY_MS = 100;
const PING_EVERY_MS = 2000;
const KEEP_SEAT_EVERY_MS = 5000;

/** What the HUD shows. */
export interface RaidView extends Presence {
  frame: RaidFrame;
}

/** The frames of a stay's raid. It has none if that stay turns out to be in another type of room. */
export class RaidSession {
  /** Undefined until there is something to show: for a player, until their hero can move. */
  readonly view = signal<RaidView | undefined>(undefined);
  readonly pingMs = signal<number | undefined>(undefined);

  private live: (Socket<RaidRoomSchema> & { feed: RaidFeed }) | undefined;
  private lastFrame: RaidFrame | undefined;
  private shownAt = -Infinity;
  private pingedAt = -Infinity;
  private heardAt = performance.now();

  constructor(readonly stay: Stay) {
    stay.follow<RaidRoomSchema>("raid", (socket) => {
      this.live = socket && { ...socket, feed: new RaidFeed(socket.room, socket.grant.seat) };
      if (socket?.grant.seat !== undefined) socket.room.onStateChange(() => this.keepSeat());
    });
  }

  /** A player who watches a replay sends no inputs, and would be taken for silent. */
  private keepSeat(): void {
    const now = performance.now();
    if (document.hidden || now - this.heardAt < KEEP_SEAT_EVERY_MS) return;
    this.heardAt = now;
    this.stay.link.send("away", { away: false });
  }

  get seat(): number | undefined {
    return this.view.peek()?.grant.seat;
  }

  /** The frame to draw now. While the link is down, the last one stays. */
  frame(now: number, controls: IntentSource): RaidFrame | undefined {
    const presence = this.stay.presence.peek();
    if (!this.live || !presence) return this.lastFrame;
    const { room, feed, grant } = this.live;
    this.heardAt = now;
    const frame = feed.frame(now, controls);
    if (grant.seat !== undefined && !feed.own) return this.lastFrame;

    if (now - this.shownAt >= HUD_EVERY_MS) {
      this.shownAt = now;
      this.view.value = { ...presence, frame };
    }
    if (now - this.pingedAt >= PING_EVERY_MS) {
      this.pingedAt = now;
      room.ping((ms) => (this.pingMs.value = ms));
    }
    return (this.lastFrame = frame);
  }
}
