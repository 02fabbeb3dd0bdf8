import { batch, signal } from "@preact/signals";
import type { Room } from "colyseus.js";
import type { DuelSnapshot } from "../../shared/duel/snapshot.ts";
import type { BrawlRoomSchema } from "../../shared/protocol/brawl.ts";
import type { DuelRoomSchema } from "../../shared/protocol/duel-schema.ts";
import { isArena, ROOM_TYPES, type RoomType } from "../../shared/protocol/lobby.ts";
import type { ServerMessages } from "../../shared/protocol/messages.ts";
import type { RaidRoomSchema } from "../../shared/protocol/raid-schema.ts";
import type { SeatGrant } from "../../shared/protocol/requests.ts";
import type { RoomInfo, RoomSchema } from "../../shared/protocol/room-schema.ts";
import type { PlayerSignal } from "../../shared/protocol/signals.ts";
import type { RunView } from "../../shared/view/run-view.ts";
import type { Destination, KnownRoom } from "../platform/destination.ts";
import type { Failure } from "../platform/problems.ts";
import { guestIdentity } from "./guest.ts";
import { RoomConnection, type MessageSender, type WaitReason } from "./room-connection.ts";

const SIGNAL_SHOWN_MS = 2500;

export const isDuelOrQueue = (type: RoomType | undefined): boolean =>
  type === ROOM_TYPES.duel || type === ROOM_TYPES.queue;

/** A run's room has the screens of a raid's. */
export const screenTypeOf = ({ reservation: { name } }: SeatGrant): RoomType =>
  isArena(name) ? ROOM_TYPES.raid : (name as RoomType);

export interface RoomSocket<State> {
  room: Room<unknown, State>;
  grant: SeatGrant;
  /** By `performance.now()`. */
  openedAt: number;
}

/** Who the visitor is in a room, and how that room is set. */
export interface RoomMembership {
  room: RoomInfo;
  grant: SeatGrant;
}

/** A ping or an emote, for as long as it shows. */
export interface ShownSignal {
  seat: number;
  signal: PlayerSignal;
  at: number;
}

/** For a screen that goes on when its room is lost. A dropped socket needs none: the connection replaces that. */
export interface RetryPolicy {
  delayMs: number;
  /** Where to try next, if anywhere. `failingMs` is undefined for the first failure in a row. */
  destinationAfter(failure: Failure, last: Destination, failingMs?: number): Destination | undefined;
}

/** The queue has no seats to show. */
interface AnyState {
  room?: RoomSchema;
  raid?: RaidRoomSchema["raid"];
  duel?: DuelRoomSchema["duel"];
  playing?: BrawlRoomSchema["playing"];
  party?: RaidRoomSchema["party"];
  poll?: RaidRoomSchema["poll"];
}

const TYPE_ASKED_FOR: Partial<Record<Destination["kind"], RoomType>> = {
  quick: ROOM_TYPES.raid,
  host: ROOM_TYPES.raid,
  screen: ROOM_TYPES.raid,
  practice: ROOM_TYPES.raid,
  daily: ROOM_TYPES.raid,
  descent: ROOM_TYPES.raid,
  duel: ROOM_TYPES.duel,
  queue: ROOM_TYPES.queue,
  brawl: ROOM_TYPES.brawl,
};

/** Every session that has not ended. They share nothing, so a page may be in several rooms at once. */
export const openSessions = new Set<RoomSession>();

/** A visit to a room of any type, as signals for a screen to read. It knows nothing of routes or of screens. */
export class RoomSession implements MessageSender {
  /** A code does not tell its room's type: only the server's answer does. A queue's turns into a duel. */
  readonly type = signal<RoomType | undefined>(undefined);
  readonly socket = signal<RoomSocket<AnyState> | undefined>(undefined);
  /** The last one known, while there is no socket. */
  readonly membership = signal<RoomMembership | undefined>(undefined);
  readonly reconnecting = signal(false);
  /** While it is `reconnecting`: nothing is wrong, and a party is only sending it to another of its rooms. */
  readonly isMoving = signal(false);
  /** Why it has not been let in yet. It is asking again. */
  readonly waiting = signal<WaitReason | undefined>(undefined);
  /** The seats whose signals this visitor does not want. */
  readonly muted = signal<readonly number[]>([]);
  /** Why the room was lost, until there is one again. */
  readonly failure = signal<Failure | undefined>(undefined);
  /** The failure that ended the session for good. */
  readonly end = signal<Failure | undefined>(undefined);
  readonly signals = signal<ShownSignal[]>([]);
  /** The latest batch of the audience's cheers. */
  readonly cheers = signal<ServerMessages["cheers"]>({});
  /** Between playing and watching. */
  readonly isChangingRole = signal(false);
  /** The messages that the server has refused: how many, and why the last. */
  readonly refusals = signal<{ count: number } & Partial<ServerMessages["refused"]>>({ count: 0 });
  /** Called if the visitor leaves before the session has ended. */
  onLeave: (() => void) | undefined;
  /** What the address bar shows in place of the room's own address. */
  readonly ownPath = signal<string | undefined>(undefined);

  private connection: RoomConnection<AnyState>;
  private retrying: { since: number; timer: ReturnType<typeof setTimeout> } | undefined;

  constructor(
    destination: Destination,
    private readonly retry?: RetryPolicy,
  ) {
    this.type.value = TYPE_ASKED_FOR[destination.kind];
    this.connection = this.connect(destination);
    openSessions.add(this);
    document.addEventListener("visibilitychange", this.onVisibilityChange);
  }

  /** Once a place is granted, the room that it is in. */
  get destination(): Destination {
    return this.connection.destination;
  }

  readonly send: MessageSender["send"] = (type, payload) => this.connection.send(type, payload);

  /** Calls back with each socket to a room of this type, and with none in between. Returns the way to stop. */
  follow<State>(type: RoomType, onSocket: (socket: RoomSocket<State> | undefined) => void): () => void {
    return this.socket.subscribe((socket) =>
      onSocket(
        socket && screenTypeOf(socket.grant) === type ? (socket as unknown as RoomSocket<State>) : undefined,
      ),
    );
  }

  /** A raid, a duel or a brawl is being fought, or a run is between two floors. While a socket is being replaced, it may be. */
  isFighting(): boolean {
    if (this.failure.peek()) return false;
    const state = this.socket.peek()?.room.state;
    if (state?.duel) return (JSON.parse(state.duel) as DuelSnapshot).stage === "battle";
    const isInRun = ((JSON.parse(state?.raid?.run ?? "null") as RunView | null)?.depth ?? 0) > 0;
    if (isInRun && state?.raid?.stage === "sleeping") return true;
    return this.reconnecting.peek() || state?.raid?.stage === "fighting" || state?.playing === true;
  }

  leave(): void {
    if (this.close()) this.onLeave?.();
    this.connection.leave();
  }

  /** Takes a seat, or gives it up to watch. It needs the room's code, which a watch key does not give. */
  async changeRole(kind: KnownRoom["kind"]): Promise<Failure | undefined> {
    const code = this.membership.peek()?.grant.code;
    if (!code || this.isChangingRole.peek()) return undefined;
    this.isChangingRole.value = true;
    const failure = await this.connection.changeRole({ kind, code });
    this.isChangingRole.value = false;
    this.waiting.value = undefined;
    return failure;
  }

  private connect(destination: Destination): RoomConnection<AnyState> {
    const guest = guestIdentity();
    return new RoomConnection<AnyState>({
      origin: location.origin,
      destination,
      identity: guest.identity,
      onRoom: (room, grant) => batch(() => this.attach({ room, grant, openedAt: performance.now() })),
      onReconnecting: (isMoving) => batch(() => this.detach(isMoving)),
      onWaiting: (reason) => (this.waiting.value = reason),
      onEnd: (failure) => {
        guest.onEnd(failure);
        batch(() => this.retryOrEnd(failure));
      },
    });
  }

  private retryOrEnd(failure: Failure): void {
    const { retry, retrying } = this;
    const now = performance.now();
    const next = retry?.destinationAfter(failure, this.destination, retrying && now - retrying.since);
    this.detach();
    this.waiting.value = undefined;
    this.failure.value = failure;
    if (retry && next) {
      const timer = setTimeout(() => (this.connection = this.connect(next)), retry.delayMs);
      this.retrying = { since: retrying?.since ?? now, timer };
    } else {
      this.close();
      this.end.value = failure;
    }
  }

  /** Says whether it was still open. */
  private close(): boolean {
    clearTimeout(this.retrying?.timer);
    document.removeEventListener("visibilitychange", this.onVisibilityChange);
    return openSessions.delete(this);
  }

  private readonly onVisibilityChange = (): void => {
    this.reportVisibility();
    if (!document.hidden) this.connection.checkSocket();
  };

  /** Only a raid sends inputs, so nothing else tells a room that a player is looking elsewhere. */
  private reportVisibility(): void {
    const isPlayer = this.destination.kind === "join" || this.type.peek() === ROOM_TYPES.queue;
    if (isPlayer) this.send("away", { away: document.hidden });
  }

  private detach(isMoving = false): void {
    this.isMoving.value = isMoving;
    this.socket.value = undefined;
    this.reconnecting.value = true;
  }

  private attach(socket: RoomSocket<AnyState>): void {
    const { room, grant } = socket;
    this.type.value = screenTypeOf(grant);
    this.socket.value = socket;
    this.retrying = this.failure.value = this.waiting.value = undefined;
    this.reconnecting.value = false;
    this.readMembership(socket);
    if (document.hidden) this.reportVisibility();
    room.onStateChange(() => this.readMembership(socket));
    room.onMessage("signal", (sent: ServerMessages["signal"]) => this.showSignal(sent));
    room.onMessage("cheers", (cheers: ServerMessages["cheers"]) => (this.cheers.value = cheers));
    room.onMessage("refused", ({ reason }: ServerMessages["refused"]) => {
      this.refusals.value = { count: this.refusals.peek().count + 1, reason };
    });
  }

  private readMembership({ room: { state }, grant }: RoomSocket<AnyState>): void {
    const room: RoomInfo | undefined = state.room?.toJSON();
    const before = this.membership.peek();
    if (room && (before?.grant !== grant || JSON.stringify(room) !== JSON.stringify(before.room)))
      this.membership.value = { room, grant };
  }

  private showSignal(sent: ServerMessages["signal"]): void {
    if (this.muted.peek().includes(sent.seat)) return;
    const { signals } = this;
    const shown = { ...sent, at: performance.now() };
    signals.value = [...signals.peek().filter(({ seat }) => seat !== shown.seat), shown];
    setTimeout(() => (signals.value = signals.peek().filter((each) => each !== shown)), SIGNAL_SHOWN_MS);
  }
}
