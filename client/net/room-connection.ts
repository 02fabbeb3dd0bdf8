import type { Room } from "colyseus.js";
import { PARTY_TIMING } from "../../shared/party/options.ts";
import { SEAT_GRACE_MS } from "../../shared/protocol/limits.ts";
import { ROOM_TYPES } from "../../shared/protocol/lobby.ts";
import type { ClientMessages } from "../../shared/protocol/messages.ts";
import { BRAWL_FULL_DETAIL, closeReasonOf, MOVED_CLOSE_CODE } from "../../shared/protocol/refusals.ts";
import type { SeatGrant } from "../../shared/protocol/requests.ts";
import type { Destination, KnownRoom } from "../platform/destination.ts";
import type { Failure } from "../platform/problems.ts";
import { apiPost, failureOf, isTransient, randomId, RequestError } from "./api.ts";
import { dropSocket, MovedError, openRoom } from "./open-room.ts";

/** All that most of the interface needs of a room. */
export type MessageSender = Pick<RoomConnection<unknown>, "send">;

export type WaitReason = "busy" | "awaiting-approval";

interface Identity {
  token: string;
  name: string;
  rename?: boolean;
}

export interface ConnectionOptions<State> {
  origin: string;
  destination: Destination;
  /** Asked for each time, since the name may change. */
  identity: () => Identity | Promise<Identity>;
  /** Called for the first socket, and for each one that replaces it. */
  onRoom: (room: Room<unknown, State>, grant: SeatGrant) => void;
  /** `isMoving` if nothing is wrong, and a party is only sending it to another of its rooms. */
  onReconnecting: (isMoving: boolean) => void;
  /** The connection asks again by itself, until it gets in or is left. */
  onWaiting?: (reason: WaitReason) => void;
  onEnd: (failure: Failure) => void;
}

interface RetryOptions {
  isWanted?: () => boolean;
  forMs?: number;
  alsoPasses?: (failure: Failure) => boolean;
}

/** A socket is dead after this many checks with no traffic. Checks, not seconds: a frozen page has not been listening. */
const WATCHDOG = { everyMs: 500, silentChecks: 6, checksAfterWaking: 2 };
/** The first try is the only one, and may come while a slow phone is still busy with its first frames. */
const TIMEOUT_MS = { first: 15_000, retried: 5000 };
const RETRY_MS = 1000;
/** The wait after each `busy` grows to `most`. It varies by half, so that a crowd does not come back as one. */
const BUSY_MS = { first: 2000, growth: 1.5, most: 8000 };
export const busyWaitMs = (refusals: number): number =>
  Math.min(BUSY_MS.first * BUSY_MS.growth ** refusals, BUSY_MS.most) * (0.5 + Math.random());

const APPROVAL_RETRY_MS = 2000;
/** After a restart, a party exists for its members once the database answers, and for spectators once a member is back. */
const WAKING_MS = { join: 5000, watch: 20_000 };
/** A party outlives these, as it does a drop. */
const PARTY_PAUSES: readonly Failure[] = ["shutdown", "restarting", "storage-down", "seat-expired"];

const NEW_ROOM_PATHS = {
  quick: "/raids/quick",
  host: "/raids",
  screen: "/raids/screen",
  practice: "/raids/practice",
  daily: "/descents/quick",
  descent: "/descents",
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
 * A connection to one room, over as many sockets as it takes. A seat belongs to a guest, so coming back after a drop
 * is the same request as joining, and there is no token to keep fresh.
 */
export class RoomConnection<State> {
  private readonly visit = randomId();
  /** Once a seat is granted, the room that it is in. */
  destination: Destination;
  private room: Room<unknown, State> | undefined;
  private ended = false;
  private isQueued = false;
  /** It is in a party or a run, which is stored and so outlives its process. */
  private isKept = false;
  private silentChecks = 0;
  private heardAt = 0;
  private readonly watchdog = setInterval(() => this.checkSilence(), WATCHDOG.everyMs);

  constructor(private readonly options: ConnectionOptions<State>) {
    this.destination = options.destination;
    this.connect(false).catch((error: unknown) => {
      const failure = failureOf(error);
      // The queue may find a match, and so close its socket, before that socket is fully open.
      if (this.isQueued && failure === "unreachable") void this.reconnect();
      else if (error instanceof MovedError) void this.reconnect(true);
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
  checkSocket(): void {
    this.silentChecks = Math.max(this.silentChecks, WATCHDOG.silentChecks - WATCHDOG.checksAfterWaking);
    // A duel may send no patch for longer than that.
    this.room?.ping(() => this.noteTraffic());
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
  async changeRole(place: KnownRoom): Promise<Failure | undefined> {
    const formerPlace = this.destination;
    try {
      const grant = await this.waitForPlace(pathTo(place), false, TIMEOUT_MS.retried);
      const former = this.room;
      const room = await openRoom<State>(this.options.origin, grant, TIMEOUT_MS.retried);
      if (!former || former !== this.room) {
        dropSocket(room);
        throw new RequestError("unreachable");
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
    // A new room's other fields are its route's own. JSON leaves out what is undefined.
    const choices = !("code" in destination) && { ...destination, kind: undefined };
    return apiPost(
      options.origin,
      path,
      { ...(await options.identity()), visit, resume, ...choices },
      timeoutMs,
    );
  }

  private async waitForPlace(path: string, resume: boolean, timeoutMs: number): Promise<SeatGrant> {
    for (let refusals = 0; ; refusals++) {
      try {
        return await this.request(path, resume, timeoutMs);
      } catch (error) {
        const failure = failureOf(error);
        // A party that waits behind one address may meet its limit.
        const isBusy = failure === "busy" || (refusals > 0 && failure === "too-fast");
        if (!(isBusy || failure === "awaiting-approval") || this.hasEnded) throw error;
        this.options.onWaiting?.(isBusy ? "busy" : "awaiting-approval");
        await wait(isBusy ? busyWaitMs(refusals) : APPROVAL_RETRY_MS);
        if (this.ended) throw error;
      }
    }
  }

  private async connect(resume: boolean): Promise<void> {
    const timeoutMs = resume ? TIMEOUT_MS.retried : TIMEOUT_MS.first;
    const ask = (destination: Destination, resumes = resume) =>
      this.waitForPlace(pathTo(destination), resumes, timeoutMs);
    const grant = await ask(this.destination).catch((error: unknown) => {
      const { destination } = this;
      // A member who was away too long for their place is given another.
      if (this.isKept && failureOf(error) === "seat-expired") return ask(destination, false);
      if (!(error instanceof RequestError && error.detail === BRAWL_FULL_DETAIL && "code" in destination))
        throw error;
      return ask({ kind: "watch", code: destination.code });
    });
    this.isQueued = grant.reservation.name === ROOM_TYPES.queue;
    this.isKept = grant.party !== undefined || grant.reservation.name === ROOM_TYPES.descent;
    if (!this.isQueued)
      this.destination = {
        kind: (grant.seat ?? grant.party?.member) === undefined ? "watch" : "join",
        code: grant.code ?? grant.watchKey,
      };
    const room = this.ended ? undefined : await openRoom<State>(this.options.origin, grant, timeoutMs);
    if (!room || this.ended) {
      if (room) dropSocket(room);
      return this.giveUpSeat();
    }
    this.adopt(room, grant);
  }

  private adopt(room: Room<unknown, State>, grant: SeatGrant): void {
    this.room = room;
    this.noteTraffic();
    room.onStateChange(() => this.noteTraffic());
    room.onLeave((code) => {
      this.room = undefined;
      const closing = closeReasonOf(code);
      if (closing && !(this.isKept && PARTY_PAUSES.includes(closing))) this.end(closing);
      else void this.reconnect(code === MOVED_CLOSE_CODE);
    });
    this.options.onRoom(room, grant);
  }

  private noteTraffic(): void {
    this.silentChecks = 0;
    this.heardAt = Date.now();
  }

  private checkSilence(): void {
    if (!this.room || ++this.silentChecks < WATCHDOG.silentChecks) return;
    this.dropRoom();
    void this.reconnect();
  }

  private async reconnect(isMoving = false): Promise<void> {
    this.options.onReconnecting(isMoving);
    const { heardAt, isKept, destination } = this;
    let missingSince: number | undefined;
    const isPartyPaused = (failure: Failure) =>
      failure === "no-such-room" && "code" in destination
        ? Date.now() - (missingSince ??= Date.now()) < WAKING_MS[destination.kind]
        : PARTY_PAUSES.includes(failure);
    const failure = await this.retryWhileTransient(() => this.connect(true), {
      isWanted: () => !this.ended,
      ...(isKept && { forMs: PARTY_TIMING.breakMs, alsoPasses: isPartyPaused }),
    });
    // A room holds a seat for longer than this, so it can only have gone down with its process.
    const isHeld = this.destination.kind === "join" && Date.now() - heardAt < SEAT_GRACE_MS;
    if (failure) this.end(failure === "no-such-room" && isHeld ? "room-lost" : failure);
  }

  /** Over HTTP, since the socket may be dead without anyone knowing. */
  private async giveUpSeat(destination = this.destination): Promise<void> {
    if (destination.kind !== "join") return;
    await this.retryWhileTransient(() =>
      this.request(`/rooms/${encodeURIComponent(destination.code)}/leave`, false, TIMEOUT_MS.retried),
    );
  }

  /** Tries until the server gives a real answer, by default for as long as it would hold a seat. */
  private async retryWhileTransient(
    attempt: () => Promise<unknown>,
    { isWanted = () => true, forMs = SEAT_GRACE_MS, alsoPasses }: RetryOptions = {},
  ): Promise<Failure | undefined> {
    const deadline = Date.now() + forMs;
    while (isWanted()) {
      const failure = await attempt().then(() => undefined, failureOf);
      if (!failure || !(isTransient(failure) || alsoPasses?.(failure))) return failure;
      if (Date.now() >= deadline) return "connection-lost";
      await wait(RETRY_MS);
    }
    return undefined;
  }

  private dropRoom(): void {
    if (this.room) dropSocket(this.room);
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
