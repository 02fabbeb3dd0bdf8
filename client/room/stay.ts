import { batch, signal } from "@preact/signals";
import type { Room } from "colyseus.js";
import type { DuelSnapshot } from "../../shared/duel/snapshot.ts";
import type { BrawlRoomSchema } from "../../shared/protocol/brawl.ts";
import type { DuelRoomSchema } from "../../shared/protocol/duel-schema.ts";
import { ROOM_TYPES } from "../../shared/protocol/lobby.ts";
import type { ServerMessages } from "../../shared/protocol/messages.ts";
import type { RaidRoomSchema } from "../../shared/protocol/raid-schema.ts";

import type { SeatGrant } from "../../shared/protocol/requests.ts";
import type { RoomInfo, RoomSchema } from "../../shared/protocol/room-schema.ts";
import type { Signal } from "../../shared/protocol/signals.ts";
import { visitor } from "../app/guest.ts";
import { expireSeat, forgetSeat, holdSeat } from "../app/held-seat.ts";
import { sound } from "../app/sound.ts";
import { explain } from "../i18n/failures.ts";
import { texts } from "../i18n/index.ts";
import type { Failure } from "../net/api.ts";
import { RoomLink, type Destination, type KnownRoom } from "../net/room-link.ts";
import { toast } from "../ui/toast.tsx";

const CALL_SHOWN_MS = 2500;

export type RoomType = keyof typeof ROOM_TYPES;

export const isDuelling = (type: RoomType | undefined): boolean =>
  type === ROOM_TYPES.duel || type === ROOM_TYPES.queue;

export interface Socket<State> {
  room: Room<unknown, State>;
  grant: SeatGrant;
}

/** Who the visitor is in a room, and how that room is set. */
export interface Presence {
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
  onEnd: (failure: Failure) => void;
}

/** The queue has no seats to show. */
interface AnyState {
  room?: RoomSchema;
  raid?: RaidRoomSchema["raid"];
  duel?: DuelRoomSchema["duel"];
  playing?: BrawlRoomSchema["playing"];
}

const TYPE_ASKED_FOR: Partial<Record<Destination["kind"], RoomType>> = {
  quick: ROOM_TYPES.raid,
  host: ROOM_TYPES.raid,
  screen: ROOM_TYPES.raid,
  duel: ROOM_TYPES.duel,
  queue: ROOM_TYPES.queue,
  brawl: ROOM_TYPES.brawl,
};

/** A stay in a room of any type, as the interface sees it. */
export class Stay {
  /** A page is in one room at a time. */
  static latest: Stay | undefined;

  /** A code does not tell its room's type: only the server's answer does. A queue's turns into a duel. */
  readonly type = signal<RoomType | undefined>(undefined);
  /** The last one known, while the link is down. */
  readonly presence = signal<Presence | undefined>(undefined);
  readonly reconnecting = signal(false);
  /** The server is full, and the link is asking again. */
  readonly isWaiting = signal(false);
  readonly calls = signal<Call[]>([]);
  /** The latest batch of the audience's cheers. */
  readonly cheers = signal<ServerMessages["cheers"]>({});
  /** Between a seat and the stands. */
  readonly isMoving = signal(false);
  /** Counts the messages that the server has refused. */
  readonly refusals = signal(0);
  readonly link: RoomLink<AnyState>;

  private attachedAt = 0;
  private readonly socket = signal<Socket<AnyState> | undefined>(undefined);

  constructor(
    destination: Destination,
    private readonly listener: Listener,
  ) {
    Stay.latest = this;
    const guest = visitor();
    this.type.value = TYPE_ASKED_FOR[destination.kind];
    this.link = new RoomLink<AnyState>({
      origin: location.origin,
      destination,
      identity: guest.identity,
      onRoom: (room, grant) => batch(() => this.attach({ room, grant })),
      onReconnecting: () => {
        this.socket.value = undefined;
        this.reconnecting.value = true;
      },
      onBusy: () => (this.isWaiting.value = true),
      onEnd: (failure) => {
        guest.onEnd(failure);
        const place = this.link.destination;
        if (place.kind === "join" && failure !== "other-tab") expireSeat(place.code);
        listener.onEnd(failure);
      },
    });
  }

  /** Calls back with each socket to a room of this type, and with none in between. Returns the way to stop. */
  follow<State>(type: RoomType, onSocket: (socket: Socket<State> | undefined) => void): () => void {
    return this.socket.subscribe((socket) =>
      onSocket(socket?.grant.reservation.name === type ? (socket as unknown as Socket<State>) : undefined),
    );
  }

  /** The synced state, for a caller who knows the room's type. Undefined while the link is down. */
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- as for `follow`
  stateNow<State>(): State | undefined {
    return this.socket.peek()?.room.state as State | undefined;
  }

  /** A raid, a duel or a brawl is being fought. While the link is down, it may be. */
  isFighting(): boolean {
    if (this.link.hasEnded) return false;
    const state = this.stateNow<AnyState>();
    if (state?.duel) return (JSON.parse(state.duel) as DuelSnapshot).stage === "battle";
    return this.reconnecting.peek() || state?.raid?.stage === "fighting" || state?.playing === true;
  }

  leave(): void {
    const { destination, hasEnded } = this.link;
    if (!hasEnded && destination.kind === "join") forgetSeat(destination.code);
    this.link.leave();
  }

  /** Duels and brawls send no inputs, so nothing else tells the room that a player is looking elsewhere. */
  noteVisibility(): void {
    const socket = this.socket.peek();
    if (socket?.grant.seat !== undefined) this.link.send("away", { away: document.hidden });
  }

  /** To a seat or to the stands. It takes the room's code, which a watch key does not give. */
  async moveTo(kind: KnownRoom["kind"]): Promise<void> {
    const code = this.presence.peek()?.grant.code;
    if (!code || this.isMoving.peek()) return;
    this.isMoving.value = true;
    const failure = await this.link.changePlace({ kind, code });
    this.isMoving.value = false;
    if (failure) toast(explain(failure)[0] ?? "");
    else if (kind === "watch") forgetSeat(code);
  }

  private attach(socket: Socket<AnyState>): void {
    const { room, grant } = socket;
    this.type.value = grant.reservation.name as RoomType;
    this.attachedAt = performance.now();
    this.socket.value = socket;
    this.reconnecting.value = this.isWaiting.value = false;
    this.read(socket);
    if (document.hidden) this.noteVisibility();
    room.onStateChange(() => this.read(socket));
    room.onMessage("signal", (call: ServerMessages["signal"]) => this.hear(call));
    room.onMessage("cheers", (cheers: ServerMessages["cheers"]) => (this.cheers.value = cheers));
    room.onMessage("refused", ({ reason }: ServerMessages["refused"]) => {
      this.refusals.value++;
      toast(texts.peek().refusals[reason]);
      sound.cue("refused");
    });
  }

  private read({ room: { state }, grant }: Socket<AnyState>): void {
    if (grant.seat !== undefined) holdSeat(grant, performance.now() - this.attachedAt);
    const room: RoomInfo | undefined = state.room?.toJSON();
    const before = this.presence.peek();
    const isNewSocket = before?.grant !== grant;
    if (!room || (!isNewSocket && JSON.stringify(room) === JSON.stringify(before.room))) return;
    this.presence.value = { room, grant };

    const { destination } = this.link;
    if ("code" in destination && (isNewSocket || room.codeHidden !== before.room.codeHidden))
      this.listener.onPlace(destination, room.codeHidden);
    if (before && room.hostSeat !== before.room.hostSeat && room.hostSeat === grant.seat)
      toast(texts.peek().host.youAreHost);
    if (room.lastMatch && !before?.room.lastMatch) toast(texts.peek().refusals["last-match"]);
  }

  private hear(heard: ServerMessages["signal"]): void {
    const call = { ...heard, at: performance.now() };
    this.calls.value = [...this.calls.peek().filter(({ seat }) => seat !== call.seat), call];
    setTimeout(() => (this.calls.value = this.calls.peek().filter((each) => each !== call)), CALL_SHOWN_MS);
    sound.cue("ping");
  }
}
