import type { HeroLook } from "../../../shared/content/looks.ts";
import type { DuelTeam } from "../../../shared/duel/team.ts";
import { MAX_SPECTATORS, SEAT_GRACE_MS } from "../../../shared/protocol/limits.ts";
import type { Appearance, Profile } from "../../../shared/protocol/profile.ts";
import type { RequestRefusal } from "../../../shared/protocol/refusals.ts";
import type { Headcount } from "./demand.ts";
import { distinctName } from "./distinct-name.ts";
import { PlayerActivity } from "./player-activity.ts";

/** How long a granted place waits for its socket. */
export const ARRIVAL_TIMEOUT_MS = 15_000;
/** And how long it counts as load meanwhile. Or places that nobody takes would keep everyone out. */
const COUNTED_MS = 4000;

/** Somebody at a room's door. The HTTP routes write this, never a client. */
export interface JoinTicket {
  role: "player" | "spectator";
  guestId: string;
  /** A hash of where the request came from. */
  addressId: string;
  visit: string;
  sessionId: string;
  name: string;
  /** These four are from the profile, and undefined if that could not be read. */
  look: HeroLook | undefined;
  team?: DuelTeam;
  rating?: number;
  machine?: number;
  resume: boolean;
  /** A spectator who came with the watch key, and does not know the code. */
  watchOnly?: boolean;
}

/** What a room needs to know of a profile. */
export type ProfileUpdate = Appearance & Pick<JoinTicket, "team" | "rating" | "machine">;

export const profileUpdateOf = ({ name, look, team, rating, machine }: Profile): ProfileUpdate => ({
  name,
  look,
  team,
  rating,
  machine,
});

export interface SeatedPlayer {
  readonly guestId: string;
  readonly seat: number;
  /** The latest ticket: only its socket may take the seat. */
  ticket: JoinTicket;
  /** The socket that holds the seat now. */
  sessionId: string | undefined;
  /** Has connected at least once. */
  seated: boolean;
  /** When the seat is given up, if no socket holds it. */
  deadline: number;
  readonly attendance: PlayerActivity;
  /** The name that the room shows, and the one of their own that it was made from. Undefined until they sit down. */
  naming: { shown: string; own: string } | undefined;
}

export type AdmissionResult = { refusal: RequestRefusal } | { seat: number | undefined };

/** Who plays, who watches, who is present and who hosts, for a room of any type. Time comes in as an argument. */
export class Seats {
  locked = false;

  /** By guest id. */
  private readonly players = new Map<string, SeatedPlayer>();
  /** A guest who returns gets the same seat number, and so whatever the game kept under it. */
  private readonly seatNumbers = new Map<string, number>();
  /** Guest ids, in the order that they sat down. One who loses their seat by absence keeps their place here. */
  private readonly hostLine = new Set<string>();
  /** Those whom a host has removed, with the names that they had. */
  private readonly removed = new Map<string, { seat: number; name: string }>();
  private readonly watching = new Set<string>();
  /** Spectators on their way, with their deadlines. */
  private readonly expected = new Map<string, number>();

  /** Where a client sends an input each tick, only those show that it is there. Elsewhere an open socket does. */
  constructor(
    private readonly capacity: number,
    private readonly signOfLife: "socket" | "inputs" = "socket",
  ) {}

  get all(): SeatedPlayer[] {
    return [...this.players.values()];
  }

  /** The longest-seated player, who hosts whenever they are present. */
  get owner(): SeatedPlayer | undefined {
    return this.firstInLine(() => true);
  }

  /** The owner, or the next in line who is present, standing in. */
  host(now: number): SeatedPlayer | undefined {
    return this.firstInLine(({ attendance }) => attendance.isPresent(now)) ?? this.owner;
  }

  private firstInLine(qualifies: (player: SeatedPlayer) => boolean): SeatedPlayer | undefined {
    for (const guestId of this.hostLine) {
      const player = this.players.get(guestId);
      if (player?.seated && qualifies(player)) return player;
    }
    return undefined;
  }

  /** The players who are there, are on their way, or have been silent only briefly. */
  present(now: number): SeatedPlayer[] {
    return this.all.filter(({ attendance }) => attendance.isPresent(now));
  }

  /** The latest last. */
  get removals(): { seat: number; name: string }[] {
    return [...this.removed.values()];
  }

  /** Their session ids. */
  get spectators(): ReadonlySet<string> {
    return this.watching;
  }

  get isEmpty(): boolean {
    return this.players.size + this.watching.size + this.expected.size === 0;
  }

  /** Everyone who sat here has chosen to go. */
  get isDeserted(): boolean {
    return this.isEmpty && this.seatNumbers.size > 0 && this.hostLine.size === 0;
  }

  get connected(): Headcount {
    const players = this.all.filter(({ sessionId }) => sessionId !== undefined).length;
    return { players, spectators: this.watching.size };
  }

  /** Those who are connected, may come back to a seat, or have just been let in. */
  counted(now: number): Headcount {
    const isRecent = (deadline: number) => now < deadline - ARRIVAL_TIMEOUT_MS + COUNTED_MS;
    return {
      players: this.all.filter(({ seated, deadline }) => seated || isRecent(deadline)).length,
      spectators: this.watching.size + [...this.expected.values()].filter(isRecent).length,
    };
  }

  /** They sat here, and have not chosen to go, though their seat may have lapsed. */
  hasStayed(guestId: string): boolean {
    return this.hostLine.has(guestId);
  }

  hasRoom(now: number, hasHost: boolean): boolean {
    return this.players.size < this.capacity || this.givingWay(now, hasHost) !== undefined;
  }

  playerOn(sessionId: string): SeatedPlayer | undefined {
    return this.all.find((player) => player.sessionId === sessionId);
  }

  playerOf(guestId: string): SeatedPlayer | undefined {
    return this.players.get(guestId);
  }

  /** Everyone who has ever had a seat here, with its number. */
  get everSeated(): ReadonlyMap<string, number> {
    return this.seatNumbers;
  }

  admit(ticket: JoinTicket, now: number): AdmissionResult {
    if (this.removed.has(ticket.guestId)) return { refusal: "removed" };
    if (ticket.role === "player") return this.admitPlayer(ticket, now);
    if (this.watching.size + this.expected.size >= MAX_SPECTATORS) return { refusal: "audience-full" };
    this.expected.set(ticket.sessionId, now + ARRIVAL_TIMEOUT_MS);
    return { seat: undefined };
  }

  private admitPlayer(ticket: JoinTicket, now: number): AdmissionResult {
    const { guestId } = ticket;
    const player = this.players.get(guestId);
    if (player) {
      // Or two tabs would take the seat from each other for ever.
      if (ticket.resume && player.ticket.visit !== ticket.visit) return { refusal: "other-tab" };
      player.ticket = ticket;
      player.deadline = Math.max(player.deadline, now + ARRIVAL_TIMEOUT_MS);
      player.attendance.hear(now);
      return { seat: player.seat };
    }
    if (ticket.resume) return { refusal: "seat-expired" };
    if (this.locked && !this.seatNumbers.has(guestId)) return { refusal: "locked" };
    if (this.players.size >= this.capacity) return { refusal: "full" };
    const seat = this.seatNumbers.get(guestId) ?? this.seatNumbers.size;
    this.seatNumbers.set(guestId, seat);
    this.players.set(guestId, {
      guestId,
      seat,
      ticket,
      sessionId: undefined,
      seated: false,
      deadline: now + ARRIVAL_TIMEOUT_MS,
      attendance: new PlayerActivity(now),
      naming: undefined,
    });
    return { seat };
  }

  /** Whose seat goes to a newcomer who finds the room full. Never a host's, who may be sending the invitation. */
  givingWay(now: number, hasHost: boolean): SeatedPlayer | undefined {
    const players = this.all.filter((player) => !hasHost || player !== this.owner);
    return (
      players.find(({ attendance }) => attendance.isLongSilent(now)) ??
      players.find(({ attendance }) => attendance.isLongStill(now))
    );
  }

  /** The seat that a ticket is still good for. A later ticket of the same guest voids it. */
  playerExpecting({ guestId, sessionId }: JoinTicket): SeatedPlayer | undefined {
    const player = this.players.get(guestId);
    return player?.ticket.sessionId === sessionId ? player : undefined;
  }

  connect(player: SeatedPlayer, now: number): void {
    player.sessionId = player.ticket.sessionId;
    player.seated = true;
    player.attendance.isHidden = false;
    player.attendance.hear(now);
    this.hostLine.add(player.guestId);
  }

  /** A player's ticket, under a name that nobody else here has. It changes only when they rename themselves. */
  shownTicket(player: SeatedPlayer, otherNames: readonly string[]): JoinTicket {
    const own = player.ticket.name;
    if (own !== player.naming?.own) {
      const taken = this.all.flatMap((other) =>
        other !== player && other.naming ? [other.naming.shown] : [],
      );
      player.naming = { own, shown: distinctName(own, [...taken, ...otherNames]) };
    }
    return { ...player.ticket, name: player.naming.shown };
  }

  connectSpectator(sessionId: string): void {
    this.expected.delete(sessionId);
    this.watching.add(sessionId);
  }

  /** A player's seat is held for a while. A spectator has nothing to hold. */
  disconnect(sessionId: string, now: number): void {
    this.watching.delete(sessionId);
    const player = this.playerOn(sessionId);
    if (!player) return;
    player.sessionId = undefined;
    player.deadline = now + SEAT_GRACE_MS;
  }

  /** Somebody who only `lapsed` did not choose to go, and hosts again when they return. */
  release(player: SeatedPlayer, how: "left" | "lapsed"): void {
    this.players.delete(player.guestId);
    if (how === "left") this.hostLine.delete(player.guestId);
    // Nobody would be left to open it again.
    if (this.players.size === 0) this.locked = false;
  }

  ban({ guestId, seat, naming, ticket }: SeatedPlayer): void {
    this.removed.set(guestId, { seat, name: naming?.shown ?? ticket.name });
  }

  /** Says whether the guest with that seat number had been removed. */
  readmit(seat: number): boolean {
    const [guestId] = [...this.removed].find(([, removal]) => removal.seat === seat) ?? [];
    return guestId !== undefined && this.removed.delete(guestId);
  }

  /** Notes who is there, forgets spectators who never came, and returns the players whose time is up. */
  overdue(now: number, freesSilentSeats: boolean): SeatedPlayer[] {
    if (this.signOfLife === "socket")
      for (const { sessionId, attendance } of this.players.values())
        if (sessionId !== undefined && !attendance.isHidden) attendance.hear(now);
    for (const [sessionId, deadline] of this.expected) if (now >= deadline) this.expected.delete(sessionId);
    return this.all.filter(
      ({ sessionId, deadline, attendance }) =>
        (sessionId === undefined && now >= deadline) || (freesSilentSeats && attendance.isLongSilent(now)),
    );
  }
}
