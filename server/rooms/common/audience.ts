import { PARTY_SIZE } from "../../../shared/party/options.ts";
import { MAX_SPECTATORS } from "../../../shared/protocol/limits.ts";
import { AUDIENCE_MESSAGES, type ServerMessages } from "../../../shared/protocol/messages.ts";
import type { RoomSchema } from "../../../shared/protocol/room-schema.ts";
import type { MessageRouter } from "./message-router.ts";
import { ARRIVAL_TIMEOUT_MS, isRecentlyAdmitted, type AdmissionResult, type JoinTicket } from "./ticket.ts";

/** A room's spectators, with a party's members who are not playing: their cheers and the TV's music. None of it reaches the game. */
export class Audience {
  /** These four are by session id. */
  private readonly connected = new Map<string, JoinTicket>();
  private readonly arrivalDeadlines = new Map<string, number>();
  private readonly playingMusic = new Set<string>();
  private readonly hiddenSince = new Map<string, number>();
  private cheers: ServerMessages["cheers"] | undefined;

  constructor(
    private readonly state: Pick<RoomSchema, "private" | "spectators" | "screenMusic">,
    router: MessageRouter,
  ) {
    router.fromSpectators("cheer", AUDIENCE_MESSAGES.cheer, (_ticket, { cheer }) => {
      this.cheers = { ...this.cheers, [cheer]: (this.cheers?.[cheer] ?? 0) + 1 };
    });
    router.fromSpectators("music", AUDIENCE_MESSAGES.music, (ticket, { playing }) => {
      // Or any stranger could silence the players' phones.
      if (!this.isTv(ticket)) return "not-now";
      this.playingMusic[playing ? "add" : "delete"](ticket.sessionId);
      this.writeState();
      return undefined;
    });
  }

  get tickets(): JoinTicket[] {
    return [...this.connected.values()];
  }

  get connectedCount(): number {
    return this.connected.size;
  }

  /** Also counts those who have just been admitted. */
  expectedCount(now: number): number {
    const arriving = [...this.arrivalDeadlines.values()].filter((deadline) =>
      isRecentlyAdmitted(deadline, now),
    );
    return this.connected.size + arriving.length;
  }

  get isEmpty(): boolean {
    return this.connected.size + this.arrivalDeadlines.size === 0;
  }

  get hasTv(): boolean {
    return this.state.private && this.tickets.some((ticket) => this.isTv(ticket));
  }

  admit({ sessionId, party }: JoinTicket, now: number): AdmissionResult {
    // Or spectators could keep a party's own members and TV out.
    const isOwn = party?.member !== undefined || party?.isScreen;
    const places = MAX_SPECTATORS + (isOwn ? 2 * PARTY_SIZE.attending : 0);
    if (this.connected.size + this.arrivalDeadlines.size >= places) return { refusal: "audience-full" };
    this.arrivalDeadlines.set(sessionId, now + ARRIVAL_TIMEOUT_MS);
    return { seat: undefined };
  }

  connect(ticket: JoinTicket): void {
    this.arrivalDeadlines.delete(ticket.sessionId);
    this.connected.set(ticket.sessionId, ticket);
    this.writeState();
  }

  disconnect(sessionId: string): void {
    this.connected.delete(sessionId);
    this.playingMusic.delete(sessionId);
    this.hiddenSince.delete(sessionId);
    this.writeState();
  }

  setHidden(sessionId: string, isHidden: boolean, now: number): void {
    if (isHidden) this.hiddenSince.set(sessionId, this.hiddenSince.get(sessionId) ?? now);
    else this.hiddenSince.delete(sessionId);
  }

  /** For how long their page has been in the background. */
  silentMs(sessionId: string, now: number): number {
    return now - (this.hiddenSince.get(sessionId) ?? now);
  }

  forgetOverdue(now: number): void {
    for (const [sessionId, deadline] of this.arrivalDeadlines)
      if (now >= deadline) this.arrivalDeadlines.delete(sessionId);
  }

  /** The cheers since the last call, if there were any. */
  takeCheers(): ServerMessages["cheers"] | undefined {
    const { cheers } = this;
    this.cheers = undefined;
    return cheers;
  }

  /** A spectator who knows a private room's code is taken for the party's own TV. */
  private isTv({ watchOnly, party }: JoinTicket): boolean {
    return this.state.private && !watchOnly && party?.member === undefined;
  }

  private writeState(): void {
    this.state.spectators = this.connected.size;
    this.state.screenMusic = this.playingMusic.size > 0;
  }
}
