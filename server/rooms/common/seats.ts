import { SEAT_GRACE_MS } from "../../../shared/protocol/limits.ts";
import { PlayerActivity } from "./player-activity.ts";
import { ARRIVAL_TIMEOUT_MS, isRecentlyAdmitted, type AdmissionResult, type JoinTicket } from "./ticket.ts";

export interface SeatedPlayer {
  readonly guestId: string;
  readonly seat: number;
  /** The latest ticket: only its socket may take the seat. */
  ticket: JoinTicket;
  /** The socket that holds the seat now. */
  sessionId: string | undefined;
  hasConnected: boolean;
  /** When the seat expires, if no socket holds it. */
  deadline: number;
  readonly activity: PlayerActivity;
}

/** A room's players: who holds which seat, who hosts, and when a seat expires. Time comes in as an argument. */
export class Seats {
  locked = false;
  /** It is replaced and never changed, so a loop over it may release seats. */
  all: readonly SeatedPlayer[] = [];

  private nextNumber = 0;
  /** By guest id. */
  private readonly players = new Map<string, SeatedPlayer>();
  private readonly numbers = new Map<string, number>();
  /** Guest ids, in the order that they sat down. A guest whose seat expires keeps their place here. */
  private readonly hostOrder = new Set<string>();

  /** Where a client sends an input each tick, only inputs show that it is there. Elsewhere an open socket does. */
  constructor(
    private readonly capacity: number,
    private readonly presenceShownBy: "socket" | "inputs" = "socket",
  ) {}

  get isEmpty(): boolean {
    return this.players.size === 0;
  }

  /** By guest id, for everyone who has sat here. A returning guest gets the same number, and what the game kept under it. */
  get seatNumbers(): ReadonlyMap<string, number> {
    return this.numbers;
  }

  /** Somebody sat here, and all who did chose to leave. */
  get haveAllLeft(): boolean {
    return this.numbers.size > 0 && this.hostOrder.size === 0;
  }

  get connectedCount(): number {
    return this.all.filter(({ sessionId }) => sessionId !== undefined).length;
  }

  /** Also counts those who may reconnect, or have just been admitted. */
  expectedCount(now: number): number {
    return this.all.filter(({ hasConnected, deadline }) => hasConnected || isRecentlyAdmitted(deadline, now))
      .length;
  }

  /** The longest-seated player, who hosts whenever they are present. */
  get owner(): SeatedPlayer | undefined {
    return this.firstInHostOrder(() => true);
  }

  /** The owner, or while they are absent the next player who is present. */
  host(now: number): SeatedPlayer | undefined {
    return this.firstInHostOrder(({ activity }) => activity.isPresent(now)) ?? this.owner;
  }

  /** The players who are there, are on their way, or have been silent only briefly. */
  present(now: number): SeatedPlayer[] {
    return this.all.filter(({ activity }) => activity.isPresent(now));
  }

  /** The guest sat here and did not choose to leave, though their seat may have expired. */
  hasStayed(guestId: string): boolean {
    return this.hostOrder.has(guestId);
  }

  hasSeatForNewcomer(now: number, hasHost: boolean): boolean {
    return this.players.size < this.capacity || this.replaceablePlayer(now, hasHost) !== undefined;
  }

  /** Whose seat goes to a newcomer who finds the room full. Never a host's, who may be sending the invitation. */
  replaceablePlayer(now: number, hasHost: boolean): SeatedPlayer | undefined {
    const players = this.all.filter((player) => !hasHost || player !== this.owner);
    return (
      players.find(({ activity }) => activity.isLongSilent(now)) ??
      players.find(({ activity }) => activity.isLongStill(now))
    );
  }

  bySession(sessionId: string): SeatedPlayer | undefined {
    return this.all.find((player) => player.sessionId === sessionId);
  }

  byGuest(guestId: string): SeatedPlayer | undefined {
    return this.players.get(guestId);
  }

  /** No newcomer gets this number, but for that guest. */
  keepNumber(seat: number, guestId?: string): void {
    if (guestId) this.numbers.set(guestId, seat);
    this.nextNumber = Math.max(this.nextNumber, seat + 1);
  }

  /** A later ticket of the same guest voids this one. */
  byTicket({ guestId, sessionId }: JoinTicket): SeatedPlayer | undefined {
    const player = this.players.get(guestId);
    return player?.ticket.sessionId === sessionId ? player : undefined;
  }

  admit(ticket: JoinTicket, now: number): AdmissionResult {
    const { guestId } = ticket;
    const player = this.players.get(guestId);
    if (player) {
      // Or two tabs would take the seat from each other for ever.
      if (ticket.resume && player.ticket.visit !== ticket.visit) return { refusal: "other-tab" };
      player.ticket = ticket;
      player.deadline = Math.max(player.deadline, now + ARRIVAL_TIMEOUT_MS);
      player.activity.markHeard(now);
      return { seat: player.seat };
    }
    // A party has decided who may come back.
    if (ticket.resume && !ticket.party) return { refusal: "seat-expired" };
    if (this.locked && !this.numbers.has(guestId)) return { refusal: "locked" };
    if (this.players.size >= this.capacity) return { refusal: "full" };
    const seat = ticket.party?.member ?? this.numbers.get(guestId) ?? this.nextNumber;
    this.keepNumber(seat, guestId);
    this.players.set(guestId, {
      guestId,
      seat,
      ticket,
      sessionId: undefined,
      hasConnected: false,
      deadline: now + ARRIVAL_TIMEOUT_MS,
      activity: new PlayerActivity(now),
    });
    this.all = [...this.players.values()];
    return { seat };
  }

  connect(player: SeatedPlayer, now: number): void {
    player.sessionId = player.ticket.sessionId;
    player.hasConnected = true;
    player.activity.isHidden = false;
    player.activity.markHeard(now);
    this.hostOrder.add(player.guestId);
  }

  /** The seat is held for a grace period. */
  disconnect(player: SeatedPlayer, now: number): void {
    player.sessionId = undefined;
    player.deadline = now + SEAT_GRACE_MS;
  }

  /** A player whose seat `expired` did not choose to go, and hosts again when they return. */
  release(player: SeatedPlayer, how: "left" | "expired"): void {
    this.players.delete(player.guestId);
    this.all = [...this.players.values()];
    if (how === "left") this.hostOrder.delete(player.guestId);
    // Nobody would be left to unlock it.
    if (this.players.size === 0) this.locked = false;
  }

  /** Updates who is present, and returns the players whose seats have expired. */
  findExpired(now: number, freesSilentSeats: boolean): SeatedPlayer[] {
    if (this.presenceShownBy === "socket")
      for (const { sessionId, activity } of this.players.values())
        if (sessionId !== undefined && !activity.isHidden) activity.markHeard(now);
    return this.all.filter(
      ({ sessionId, deadline, activity }) =>
        (sessionId === undefined && now >= deadline) || (freesSilentSeats && activity.isLongSilent(now)),
    );
  }

  private firstInHostOrder(qualifies: (player: SeatedPlayer) => boolean): SeatedPlayer | undefined {
    for (const guestId of this.hostOrder) {
      const player = this.players.get(guestId);
      if (player?.hasConnected && qualifies(player)) return player;
    }
    return undefined;
  }
}
