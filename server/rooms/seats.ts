import type { HeroLook } from "../../shared/content/looks.ts";
import type { DuelTeam } from "../../shared/duel/team.ts";
import { MAX_SPECTATORS, SEAT_GRACE_MS } from "../../shared/protocol/limits.ts";
import type { Appearance, Profile } from "../../shared/protocol/profile.ts";
import type { RequestRefusal } from "../../shared/protocol/refusals.ts";

/** How long a granted place waits for its socket. */
export const ARRIVAL_MS = 15_000;

/** Somebody at a room's door. The HTTP routes write this, never a client. */
export interface Ticket {
  role: "player" | "spectator";
  guestId: string;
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
export type ProfileNews = Appearance & Pick<Ticket, "team" | "rating" | "machine">;

export const newsOf = ({ name, look, team, rating, machine }: Profile): ProfileNews => ({
  name,
  look,
  team,
  rating,
  machine,
});

export interface Player {
  readonly guestId: string;
  readonly seat: number;
  /** The latest ticket: only its socket may take the seat. */
  ticket: Ticket;
  /** The socket that holds the seat now. */
  sessionId: string | undefined;
  /** Has connected at least once. */
  seated: boolean;
  /** When the seat is given up, if no socket holds it. */
  deadline: number;
}

export type Admission = { refusal: RequestRefusal } | { seat: number | undefined };

/** Who plays, who watches and who hosts, for a room of any type. Time comes in as an argument. */
export class Seats {
  locked = false;

  /** In the order that they sat down, by guest id. */
  private readonly players = new Map<string, Player>();
  /** A guest who returns gets the same seat number, and so whatever the game kept under it. */
  private readonly seatNumbers = new Map<string, number>();
  private readonly removed = new Set<string>();
  private readonly watching = new Set<string>();
  /** Spectators on their way, with their deadlines. */
  private readonly expected = new Map<string, number>();

  constructor(private readonly capacity: number) {}

  get all(): Player[] {
    return [...this.players.values()];
  }

  /** The longest-seated player. */
  get host(): Player | undefined {
    return this.all.find((player) => player.seated);
  }

  /** Their session ids. */
  get spectators(): ReadonlySet<string> {
    return this.watching;
  }

  get isEmpty(): boolean {
    return this.players.size + this.watching.size + this.expected.size === 0;
  }

  playerOn(sessionId: string): Player | undefined {
    return this.all.find((player) => player.sessionId === sessionId);
  }

  playerOf(guestId: string): Player | undefined {
    return this.players.get(guestId);
  }

  /** Everyone who has ever had a seat here, with its number. */
  get everSeated(): ReadonlyMap<string, number> {
    return this.seatNumbers;
  }

  admit(ticket: Ticket, now: number): Admission {
    if (this.removed.has(ticket.guestId)) return { refusal: "removed" };
    if (ticket.role === "player") return this.admitPlayer(ticket, now);
    if (this.watching.size + this.expected.size >= MAX_SPECTATORS) return { refusal: "audience-full" };
    this.expected.set(ticket.sessionId, now + ARRIVAL_MS);
    return { seat: undefined };
  }

  private admitPlayer(ticket: Ticket, now: number): Admission {
    const { guestId } = ticket;
    const player = this.players.get(guestId);
    if (player) {
      // Or two tabs would take the seat from each other for ever.
      if (ticket.resume && player.ticket.visit !== ticket.visit) return { refusal: "other-tab" };
      player.ticket = ticket;
      player.deadline = Math.max(player.deadline, now + ARRIVAL_MS);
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
      deadline: now + ARRIVAL_MS,
    });
    return { seat };
  }

  /** The seat that a ticket is still good for. A later ticket of the same guest voids it. */
  playerExpecting({ guestId, sessionId }: Ticket): Player | undefined {
    const player = this.players.get(guestId);
    return player?.ticket.sessionId === sessionId ? player : undefined;
  }

  connect(player: Player): void {
    player.sessionId = player.ticket.sessionId;
    if (player.seated) return;
    player.seated = true;
    // To the back of the line for hosting, behind whoever sat down while this socket was on its way.
    this.players.delete(player.guestId);
    this.players.set(player.guestId, player);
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

  release(player: Player): void {
    this.players.delete(player.guestId);
    // Nobody would be left to open it again.
    if (this.players.size === 0) this.locked = false;
  }

  ban(player: Player): void {
    this.removed.add(player.guestId);
  }

  /** Forgets spectators who never came, and returns the players whose time is up. */
  overdue(now: number): Player[] {
    for (const [sessionId, deadline] of this.expected) if (now >= deadline) this.expected.delete(sessionId);
    return this.all.filter((player) => player.sessionId === undefined && now >= player.deadline);
  }
}
