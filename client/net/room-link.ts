import type { Room } from "colyseus.js";
import type { FormatName } from "../../shared/duel/formats.ts";
import { SEAT_GRACE_MS } from "../../shared/protocol/limits.ts";
import { ROOM_TYPES } from "../../shared/protocol/lobby.ts";
import type { ClientMessages } from "../../shared/protocol/messages.ts";
import { closingOf, WATCH_ONLY } from "../../shared/protocol/refusals.ts";
import type { DuelRequest, SeatGrant } from "../../shared/protocol/requests.ts";
import { failureOf, isPassing, LinkError, post, randomId, type Failure } from "./api.ts";
import { abandon, openRoom } from "./open-room.ts";

export interface KnownRoom {
  kind: "join" | "watch";
  code: string;
}
/** A new duel: against a bot, as a private challenge, or at an open table. */
export interface NewDuel {
  kind: "duel";
  opponent: DuelRequest["opponent"];
  format: FormatName;
}
/** `queue` is the ranked queue, whose link goes on to the duel by itself. `screen` hosts a raid without a seat. */
export type Destination =
  { kind: "quick" | "host" | "queue" | "screen" | "brawl" | "wilds" } | NewDuel | KnownRoom;

/** All that a piece of interface needs of a link. */
export type Outbox = Pick<RoomLink<unknown>, "send">;

interface Identity {
  token: string;
  name: string;
  rename?: boolean;
}

export interface LinkOptions<State> {
  origin: string;
  destination: Destination;
  /** Asked for each time, since the name may change. */
  identity: () => Identity | Promise<Identity>;
  /** Called for the first socket, and for each one that replaces it. */
  onRoom: (room: Room<unknown, State>, grant: SeatGrant) => void;
  onReconnecting: () => void;
  /** The server is full. The link asks again by itself, until it gets in or is left. */
  onBusy?: () => void;
  onEnd: (failure: Failure) => void;
}

/** A socket is dead after this many silent beats. Beats, not seconds: a frozen page has not been listening. */
const WATCHDOG = { beatMs: 500, silentBeats: 6, beatsAfterWaking: 2 };
/** The first try is the only one, and may come while a slow phone is still busy with its first frames. */
const TIMEOUT_MS = { first: 15_000, retried: 5000 };
const RETRY_MS = 1000;
/** The wait after each `busy` grows to `most`. It varies by half, so that a crowd does not come back as one. */
const BUSY_MS = { first: 2000, growth: 1.5, most: 8000 };

const NEW_ROOM_PATHS = {
  quick: "/raids/quick",
  host: "/raids",
  screen: "/raids/screen",
  queue: "/duels/queue",
  duel: "/duels",
  brawl: "/brawls",
  wilds: "/wilds",
};

const wait = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

function pathTo(destination: Destination): string {
  if ("code" in destination) return `/rooms/${encodeURIComponent(destination.code)}/${destination.kind}`;
  return NEW_ROOM_PATHS[destination.kind];
}

/**
 * One stay in a room, over as many sockets as it takes. A seat belongs to a guest, so coming back after a drop
 * is the same request as joining, and there is no token to keep fresh.
 */
export class RoomLink<State> {
  private readonly visit = randomId();
  /** Once a seat is granted, the room that it is in. */
  destination: Destination;
  private room: Room<unknown, State> | undefined;
  private ended = false;
  private isQueued = false;
  private silentBeats = 0;
  private heardAt = 0;
  private readonly watchdog = setInterval(() => this.beat(), WATCHDOG.beatMs);

  constructor(private readonly options: LinkOptions<State>) {
    this.destination = options.destination;
    this.connect(false).catch((error: unknown) => {
      const failure = failureOf(error);
      // The queue may find a match, and so close its socket, before that socket is fully open.
      if (this.isQueued && failure === "unreachable") void this.comeBack();
      else this.end(failure);
    });
  }

  get hasEnded(): boolean {
    return this.ended;
  }

  /** Says whether the message went out. None is kept for later, when it would be stale. */
  send<Type extends keyof ClientMessages>(type: Type, payload?: ClientMessages[Type]): boolean {
    if (!this.room?.connection.isOpen) return false;
    this.room.send(type, payload);
    return true;
  }

  /** Call when the page is shown again: a phone that was locked has often lost its socket. */
  wake(): void {
    this.silentBeats = Math.max(this.silentBeats, WATCHDOG.silentBeats - WATCHDOG.beatsAfterWaking);
    // A duel may have nothing to say for longer than that.
    this.room?.ping(() => this.hear());
  }

  /** Ends at once, whatever the state of the network. */
  leave(): void {
    if (this.ended) return;
    this.stop();
    void this.giveUpSeat();
  }

  /**
   * Takes a seat in the same room, or gives one up to watch. The old socket stays until the new one is open, so the
   * room is never empty, and a failure changes nothing.
   */
  async changePlace(place: KnownRoom): Promise<Failure | undefined> {
    const { room: former, destination: formerPlace } = this;
    try {
      const grant = await this.request<SeatGrant>(pathTo(place), false, TIMEOUT_MS.retried);
      const room = await openRoom<State>(this.options.origin, grant, TIMEOUT_MS.retried);
      if (!former || former !== this.room) {
        abandon(room);
        throw new LinkError("unreachable");
      }
      this.dropRoom();
      this.destination = place;
      this.adopt(room, grant);
    } catch (error) {
      await this.giveUpSeat(place);
      return failureOf(error);
    }
    await this.giveUpSeat(formerPlace);
    return undefined;
  }

  private async request<Answer>(path: string, resume: boolean, timeoutMs: number): Promise<Answer> {
    const { destination, options, visit } = this;
    const duel = destination.kind === "duel" && {
      opponent: destination.opponent,
      format: destination.format,
    };
    return post(options.origin, path, { ...(await options.identity()), visit, resume, ...duel }, timeoutMs);
  }

  private async waitForPlace(path: string, resume: boolean, timeoutMs: number): Promise<SeatGrant> {
    for (let refusals = 0; ; refusals++) {
      try {
        return await this.request(path, resume, timeoutMs);
      } catch (error) {
        const failure = failureOf(error);
        // A party that waits behind one address may meet its limit.
        const mayPass = failure === "busy" || (refusals > 0 && failure === "too-fast");
        if (!mayPass || this.hasEnded) throw error;
        this.options.onBusy?.();
        await wait(
          Math.min(BUSY_MS.first * BUSY_MS.growth ** refusals, BUSY_MS.most) * (0.5 + Math.random()),
        );
        if (this.ended) throw error;
      }
    }
  }

  private async connect(resume: boolean): Promise<void> {
    const timeoutMs = resume ? TIMEOUT_MS.retried : TIMEOUT_MS.first;
    const ask = (destination: Destination) => this.waitForPlace(pathTo(destination), resume, timeoutMs);
    const grant = await ask(this.destination).catch((error: unknown) => {
      const { destination } = this;
      if (!(error instanceof LinkError && error.detail === WATCH_ONLY && "code" in destination)) throw error;
      return ask({ kind: "watch", code: destination.code });
    });
    this.isQueued = grant.reservation.name === ROOM_TYPES.queue;
    if (!this.isQueued)
      this.destination = {
        kind: grant.seat === undefined ? "watch" : "join",
        code: grant.code ?? grant.watchKey,
      };
    const room = this.ended ? undefined : await openRoom<State>(this.options.origin, grant, timeoutMs);
    if (!room || this.ended) {
      if (room) abandon(room);
      return this.giveUpSeat();
    }
    this.adopt(room, grant);
  }

  private adopt(room: Room<unknown, State>, grant: SeatGrant): void {
    this.room = room;
    this.hear();
    room.onStateChange(() => this.hear());
    room.onLeave((code) => {
      this.room = undefined;
      const closing = closingOf(code);
      if (closing) this.end(closing);
      else void this.comeBack();
    });
    this.options.onRoom(room, grant);
  }

  private hear(): void {
    this.silentBeats = 0;
    this.heardAt = Date.now();
  }

  private beat(): void {
    if (!this.room || ++this.silentBeats < WATCHDOG.silentBeats) return;
    this.dropRoom();
    void this.comeBack();
  }

  private async comeBack(): Promise<void> {
    this.options.onReconnecting();
    const { heardAt } = this;
    const failure = await this.persist(
      () => this.connect(true),
      () => !this.ended,
    );
    // A room holds a seat for longer than this, so it can only have gone down with its process.
    const isHeld = this.destination.kind === "join" && Date.now() - heardAt < SEAT_GRACE_MS;
    if (failure) this.end(failure === "no-such-room" && isHeld ? "room-lost" : failure);
  }

  /** Over HTTP, since the socket may be dead without anyone knowing. */
  private async giveUpSeat(destination = this.destination): Promise<void> {
    if (destination.kind !== "join") return;
    await this.persist(() =>
      this.request(`/rooms/${encodeURIComponent(destination.code)}/leave`, false, TIMEOUT_MS.retried),
    );
  }

  /** Tries until the server gives a real answer, for as long as it would hold a seat. */
  private async persist(
    attempt: () => Promise<unknown>,
    isWanted = () => true,
  ): Promise<Failure | undefined> {
    const deadline = Date.now() + SEAT_GRACE_MS;
    while (isWanted()) {
      const failure = await attempt().then(() => undefined, failureOf);
      if (!failure || !isPassing(failure)) return failure;
      if (Date.now() >= deadline) return "connection-lost";
      await wait(RETRY_MS);
    }
    return undefined;
  }

  private dropRoom(): void {
    if (this.room) abandon(this.room);
    this.room = undefined;
  }

  private stop(): void {
    this.ended = true;
    clearInterval(this.watchdog);
    this.dropRoom();
  }

  private end(failure: Failure): void {
    if (this.ended) return;
    this.stop();
    this.options.onEnd(failure);
  }
}
