import { signal } from "@preact/signals";
import type { Room } from "colyseus.js";
import type { ServerMessages } from "../../shared/protocol/messages.ts";
import type { RaidRoomSchema } from "../../shared/protocol/raid-schema.ts";
import { isRevocation } from "../../shared/protocol/refusals.ts";
import type { SeatGrant } from "../../shared/protocol/requests.ts";
import type { RoomInfo } from "../../shared/protocol/room-schema.ts";
import type { Signal } from "../../shared/protocol/signals.ts";
import type { RaidFrame } from "../../shared/view/frame.ts";
import { guestName, guestToken, isNameUnsaved, startAfresh } from "../app/guest.ts";
import { sound } from "../app/sound.ts";
import { texts } from "../i18n/index.ts";
import type { Failure } from "../net/api.ts";
import { RaidFeed, type IntentSource } from "../net/raid-feed.ts";
import { RoomLink, type Destination, type KnownRoom } from "../net/room-link.ts";
import { toast } from "../ui/toast.tsx";

/** Text and bars need far fewer updates than the scene. */
const HUD_EVERY_MS = 100;
const PING_EVERY_MS = 2000;
const CALL_SHOWN_MS = 2500;

/** What the HUD shows. */
export interface RaidView {
  frame: RaidFrame;
  room: RoomInfo;
  grant: SeatGrant;
}

/** A ping or an emote, for as long as it shows. */
export interface Call {
  seat: number;
  signal: Signal;
  at: number;
}

interface Listener {
  onPlace: (room: KnownRoom, codeHidden: boolean) => void;
  onEnd: (failure: Failure, destination: Destination) => void;
}

/** A stay in one raid room, as the interface sees it. */
export class RaidSession {
  /** Undefined until there is something to show: for a player, until their hero can move. */
  readonly view = signal<RaidView | undefined>(undefined);
  readonly reconnecting = signal(false);
  readonly pingMs = signal<number | undefined>(undefined);
  readonly calls = signal<Call[]>([]);
  readonly link: RoomLink<RaidRoomSchema>;

  private live: { room: Room<unknown, RaidRoomSchema>; feed: RaidFeed; grant: SeatGrant } | undefined;
  private lastFrame: RaidFrame | undefined;
  private shownAt = -Infinity;
  private pingedAt = -Infinity;

  constructor(
    destination: Destination,
    private readonly listener: Listener,
  ) {
    const token = guestToken();
    this.link = new RoomLink<RaidRoomSchema>({
      origin: location.origin,
      destination,
      identity: () => ({ token, name: guestName.peek(), rename: isNameUnsaved() }),
      onRoom: (room, grant) => this.attach(room, grant),
      onReconnecting: () => {
        this.live = undefined;
        this.reconnecting.value = true;
      },
      onEnd: (failure) => {
        if (isRevocation(failure)) startAfresh(token);
        listener.onEnd(failure, this.link.destination);
      },
    });
  }

  get seat(): number | undefined {
    return this.view.peek()?.grant.seat;
  }

  /** The frame to draw now. While the link is down, the last one stays. */
  frame(now: number, controls: IntentSource): RaidFrame | undefined {
    if (!this.live) return this.lastFrame;
    const { room, feed, grant } = this.live;
    const frame = feed.frame(now, controls);
    if (grant.seat !== undefined && !feed.own) return this.lastFrame;

    if (now - this.shownAt >= HUD_EVERY_MS) {
      this.shownAt = now;
      this.show({ frame, grant, room: room.state.room.toJSON() });
      const fresh = this.calls.peek().filter(({ at }) => now - at < CALL_SHOWN_MS);
      if (fresh.length < this.calls.peek().length) this.calls.value = fresh;
    }
    if (now - this.pingedAt >= PING_EVERY_MS) {
      this.pingedAt = now;
      room.ping((ms) => (this.pingMs.value = ms));
    }
    return (this.lastFrame = frame);
  }

  leave(): void {
    this.link.leave();
  }

  private attach(room: Room<unknown, RaidRoomSchema>, grant: SeatGrant): void {
    this.live = { room, grant, feed: new RaidFeed(room, grant.seat) };
    this.reconnecting.value = false;
    this.announcePlace(room.state.room.codeHidden);
    room.onMessage("signal", (call: ServerMessages["signal"]) => {
      const others = this.calls.peek().filter(({ seat }) => seat !== call.seat);
      this.calls.value = [...others, { ...call, at: performance.now() }];
      sound.cue("ping");
    });
    room.onMessage("refused", ({ reason }: ServerMessages["refused"]) => {
      toast(texts.peek().refusals[reason]);
      sound.cue("refused");
    });
  }

  private show(view: RaidView): void {
    const before = this.view.peek()?.room ?? view.room;
    const { codeHidden, hostSeat } = view.room;
    if (codeHidden !== before.codeHidden) this.announcePlace(codeHidden);
    if (hostSeat !== before.hostSeat && hostSeat === view.grant.seat) toast(texts.peek().host.youAreHost);
    this.view.value = view;
  }

  private announcePlace(codeHidden: boolean): void {
    const { destination } = this.link;
    if ("code" in destination) this.listener.onPlace(destination, codeHidden);
  }
}
