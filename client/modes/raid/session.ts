import { signal } from "@preact/signals";
import type { RaidRoomSchema } from "../../../shared/protocol/raid-schema.ts";
import type { RaidFrame } from "../../../shared/view/raid-frame.ts";
import { RaidFeed } from "../../net/raid-feed.ts";
import type { RoomMembership, RoomSession, RoomSocket } from "../../net/room-session.ts";
import type { IntentSource } from "../../platform/controls/intent-source.ts";

/** Text and bars need far fewer updates than the scene. */
const HUD_EVERY_MS = 100;
const PING_EVERY_MS = 2000;
const KEEP_SEAT_EVERY_MS = 5000;

/** What the HUD shows. */
export interface RaidView extends RoomMembership {
  frame: RaidFrame;
}

const sessions = new WeakMap<RoomSession, RaidSession>();

/** The frames of a room's raid. It has none if the session turns out to be in another type of room. */
export class RaidSession {
  /** Undefined until there is something to show: for a player, until their hero can move. */
  readonly view = signal<RaidView | undefined>(undefined);
  readonly pingMs = signal<number | undefined>(undefined);

  private live: (RoomSocket<RaidRoomSchema> & { feed: RaidFeed }) | undefined;
  private lastFrame: RaidFrame | undefined;
  private shownAt = -Infinity;
  private pingedAt = -Infinity;
  private heardAt = performance.now();

  /** The same one each time: a raid's screen is put away while its replay is watched. */
  static of(roomSession: RoomSession): RaidSession {
    const session = sessions.get(roomSession) ?? new RaidSession(roomSession);
    sessions.set(roomSession, session);
    return session;
  }

  private constructor(readonly roomSession: RoomSession) {
    roomSession.follow<RaidRoomSchema>("raid", (socket) => {
      this.live = socket && { ...socket, feed: new RaidFeed(socket.room, socket.grant.seat) };
      if (socket?.grant.seat !== undefined) socket.room.onStateChange(() => this.keepSeat());
    });
  }

  /** A player who watches a replay sends no inputs, and would be marked as away. */
  private keepSeat(): void {
    const now = performance.now();
    if (document.hidden || now - this.heardAt < KEEP_SEAT_EVERY_MS) return;
    this.heardAt = now;
    this.roomSession.send("away", { away: false });
  }

  get seat(): number | undefined {
    return this.view.peek()?.grant.seat;
  }

  /** The frame to draw now. While the socket is being replaced, the last one stays. */
  frame(now: number, controls: IntentSource): RaidFrame | undefined {
    const membership = this.roomSession.membership.peek();
    if (!this.live || !membership) return this.lastFrame;
    const { room, feed, grant } = this.live;
    this.heardAt = now;
    const frame = feed.frame(now, controls);
    if (grant.seat !== undefined && !feed.own) return this.lastFrame;

    if (now - this.shownAt >= HUD_EVERY_MS) {
      this.shownAt = now;
      this.view.value = { ...membership, frame };
    }
    if (now - this.pingedAt >= PING_EVERY_MS) {
      this.pingedAt = now;
      room.ping((ms) => (this.pingMs.value = ms));
    }
    return (this.lastFrame = frame);
  }
}
