import { CloseCode, matchMaker, Room, type Client } from "@colyseus/core";
import {
  EMPTY_PRIVATE_ROOM_MS,
  MAX_UNDOABLE_REMOVALS,
  SOCKET_RATE_LIMITS,
} from "../../../shared/protocol/limits.ts";
import { CHEER_BATCH_MS, type LiveDuel, type LiveRaid } from "../../../shared/protocol/live.ts";
import { AUDIENCE_MESSAGES, ROOM_MESSAGES, type ServerMessages } from "../../../shared/protocol/messages.ts";
import { CLOSE_CODES, type CloseReason, type EvictionReason } from "../../../shared/protocol/refusals.ts";
import type { RoomSchema } from "../../../shared/protocol/room-schema.ts";
import { cluster } from "../../cluster/cluster.ts";
import type { RoomDemand } from "../../cluster/load.ts";
import type { EvictableRoom } from "../../cluster/room-eviction.ts";
import { log } from "../../log.ts";
import { countRefusal } from "../../ops/counters.ts";
import type { MatchResult, ResultSaver } from "../../results/result-saver.ts";
import type { RewardsByGuest } from "../../store/rewards.ts";
import { TokenBucket } from "../../util/token-bucket.ts";
import { Audience } from "./audience.ts";
import { estimateDemand } from "./demand.ts";
import { IdleTimeout } from "./idle-timeout.ts";
import { LastMatch } from "./last-match.ts";
import type { RoomMetadata } from "./listing.ts";
import { MessageRouter } from "./message-router.ts";
import { Payouts } from "./payouts.ts";
import {
  ARRIVAL_TIMEOUT_MS,
  type AdmissionResult,
  type JoinTicket,
  type ProfileUpdate,
  type SeatedPlayer,
  type Seats,
} from "./seats.ts";
import { tickScheduler } from "./tick-scheduler.ts";
import { codesByWatchKey } from "./watch-keys.ts";

const SWEEP_MS = 250;
const RELIST_MS = 1000;

export interface RoomOptions {
  code: string;
  watchKey: string;
  private: boolean;
}

/** What the process hands to each of its rooms. */
export interface RoomServices {
  ledger: ResultSaver;
}

type RoomClient = Client<{
  auth: JoinTicket;
  userData: { ticket: JoinTicket; messages: TokenBucket; signals: TokenBucket };
  messages: ServerMessages;
}>;

/** Seats, spectators, the host and coming back, for every type of room. A subclass adds its game. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- the base class uses them
export abstract class SeatedRoom<State extends { room: RoomSchema }, Input = never> extends Room<{
  state: State;
  input: Input;
  metadata: RoomMetadata;
  client: RoomClient;
}> {
  // Colyseus counts sockets. Here a seat outlives its socket, so the room decides when it is empty.
  override autoDispose = false;
  override seatReservationTimeout = ARRIVAL_TIMEOUT_MS / 1000;

  protected abstract readonly seats: Seats;
  protected readonly idleness = new IdleTimeout();
  protected readonly mailbox = new MessageRouter(
    (player) => player.seat === this.state.room.hostSeat,
    (player) => this.noteAct(player),
  );
  protected payout!: Payouts;
  private readonly audience = new Audience();
  private readonly lastMatch = new LastMatch();
  /** By guest id, for everyone who has sat here. */
  private readonly ownNames = new Map<string, string>();
  private closesAt = ARRIVAL_TIMEOUT_MS;
  /** When somebody was last connected, or let in. */
  private visitedAt = 0;

  /** Called for a newcomer, and again each time that their socket is replaced. The ticket has the name to show. */
  protected abstract onSeat(seat: number, ticket: JoinTicket): void;
  protected abstract onNews(seat: number, ticket: JoinTicket): void;
  protected abstract onUnseat(seat: number): void;
  /** Their socket is gone, and their seat is kept. */
  protected onDropped?(seat: number): void;
  /** How the match stands, for the list of those that can be watched. */
  protected progress?(): LiveRaid | LiveDuel | undefined;

  /** Whether a draining process should wait for it. */
  protected isMatchOn?(): boolean;

  protected hasHost(): boolean {
    return this.state.room.private;
  }

  /** Whether the host may remove a player just now. */
  protected allowsRemoval(): boolean {
    return true;
  }

  /** Whether a long silence costs a seat even with its socket open. If not, it does only when the room is full. */
  protected freesSilentSeats(): boolean {
    return false;
  }

  /** Names that the game shows besides those of the seated, such as its bots', which that seat may not take. */
  protected otherNames?(seat: number): readonly string[];

  /** Whether the room may close, once it is empty. */
  protected mayClose(): boolean {
    return true;
  }

  override onCreate(options: RoomOptions & RoomServices): void {
    tickScheduler.keepUp();
    this.payout = new Payouts(options.ledger, this.state.room.rewards, this.seats.everSeated);
    this.roomId = options.code;
    this.metadata = { watchKey: options.watchKey, private: options.private, open: true, guestIds: [] };
    this.state.room.private = options.private;
    codesByWatchKey.set(options.watchKey, options.code);
    this.clock.setInterval(() => this.sweep(), SWEEP_MS);
    this.clock.setInterval(() => this.passOnCheers(), CHEER_BATCH_MS);
    if (!options.private) this.clock.setInterval(() => this.relist(), RELIST_MS);
    this.onMessage("*", (client, type, payload) => this.receive(client, type, payload));
    this.acceptRoomMessages();
    this.acceptAudienceMessages();
  }

  /** Called by matchmaking, perhaps from another process, before it reserves a socket. */
  admit(ticket: JoinTicket): AdmissionResult {
    const now = this.clock.elapsedTime;
    // With `resume`, a player gets their own seat or none.
    const isReturning = (ticket.role === "player" && ticket.resume) || this.awaits(ticket.guestId);
    if (!isReturning && this.isProcessFull()) return { refusal: "busy" };
    const { soon } = this.demand();
    let admission = this.seats.admit(ticket, now);
    const absentee =
      "refusal" in admission && admission.refusal === "full" && this.seats.givingWay(now, this.hasHost());
    if (absentee) {
      this.lapse(absentee);
      admission = this.seats.admit(ticket, now);
    }
    if ("seat" in admission) this.noteAdmitted(ticket, soon);
    this.showSeats();
    return admission;
  }

  /** Whether a guest gets in however full the process is. */
  awaits(guestId: string): boolean {
    const { seats, metadata } = this;
    if (seats.playerOf(guestId) || metadata.duel?.matched.includes(guestId)) return true;
    return this.hasHost() && seats.hasStayed(guestId);
  }

  demand(): RoomDemand {
    const { roomName, seats, clock } = this;
    return estimateDemand(
      roomName,
      seats.connected,
      seats.counted(clock.elapsedTime),
      this.isMatchOn?.() === true,
    );
  }

  /** Undefined unless it could close to make room. */
  vacancy(): EvictableRoom | undefined {
    const { clients, metadata } = this;
    if (clients.length > 0 || this.isBusy() || metadata.duel?.matched.length || !this.mayClose())
      return undefined;
    return {
      emptyMs: this.clock.elapsedTime - this.visitedAt,
      isAwaited: !this.seats.isDeserted,
      addressId: metadata.opener?.addressId,
      close: () => void this.disconnect(),
    };
  }

  /** Leaving by HTTP, for a player whose socket is dead. */
  dismiss({ guestId, visit }: JoinTicket): void {
    const player = this.seats.all.find(({ ticket }) => ticket.guestId === guestId && ticket.visit === visit);
    if (!player) return;
    this.clients.get(player.sessionId ?? "")?.leave(CloseCode.CONSENTED);
    this.release(player, "left");
  }

  /** A guest's profile has changed, or is theirs no more. */
  hear(guestId: string, news: ProfileUpdate | EvictionReason): void {
    const player = this.seats.playerOf(guestId);
    if (!player) return;
    if (typeof news === "string") return this.expel(player, news);
    player.ticket = { ...player.ticket, ...news };
    if (player.seated) this.onNews(player.seat, this.shownTicket(player));
  }

  override onJoin(client: RoomClient, _options: unknown, ticket: JoinTicket): void {
    const signals = new TokenBucket(
      ticket.role === "spectator" ? SOCKET_RATE_LIMITS.cheers : SOCKET_RATE_LIMITS.signals,
    );
    client.userData = { ticket, messages: new TokenBucket(SOCKET_RATE_LIMITS.messages), signals };
    if (ticket.role === "spectator") {
      this.seats.connectSpectator(client.sessionId);
    } else {
      const player = this.seats.playerExpecting(ticket);
      if (!player) return client.leave(CLOSE_CODES["other-tab"], "other-tab");
      this.close(player, "other-tab");
      this.seats.connect(player, this.clock.elapsedTime);
      this.onSeat(player.seat, this.shownTicket(player));
    }
    this.showSeats();
  }

  override onLeave(client: RoomClient, code?: number): void {
    const player = this.seats.playerOn(client.sessionId);
    this.seats.disconnect(client.sessionId, this.clock.elapsedTime);
    this.audience.setMusic(client.sessionId, false);
    // A newer ticket means that the player is already on their way back.
    if (code === CloseCode.CONSENTED && player?.ticket.sessionId === client.sessionId)
      this.release(player, "left");
    else if (player) this.onDropped?.(player.seat);
    this.showSeats();
  }

  override onDispose(): void {
    codesByWatchKey.delete(this.metadata.watchKey);
  }

  /** Without this, Colyseus lets one room's fault end the whole process. */
  override onUncaughtException(error: Error, method: string): void {
    log.error({ err: error, method, room: this.roomId }, "fault in a room");
  }

  /** Saves a match and shows its rewards. A player whose profile turns out to be deleted is sent away. */
  protected async settle(result: MatchResult): Promise<RewardsByGuest> {
    // A first match makes a profile, which must not get a number that only this room gave its name.
    for (const { guest } of result.players) if (guest) guest.name = this.ownNames.get(guest.id) ?? guest.name;
    const rewards = await this.payout.settle(result);
    for (const [guestId, reward] of rewards) if (reward === "profile-deleted") this.hear(guestId, reward);
    return rewards;
  }

  protected setOpen(open: boolean): void {
    if (open !== this.metadata.open) void this.setMetadata({ ...this.metadata, open });
  }

  /** A player has done something. */
  protected noteAct({ attendance }: SeatedPlayer): void {
    attendance.act(this.clock.elapsedTime);
    this.idleness.stir();
  }

  /** `counted` is what the process knew of this room's demand before. */
  private noteAdmitted({ role, resume, guestId, addressId }: JoinTicket, counted: number): void {
    const { opener } = this.metadata;
    cluster.load.expect(this.demand().soon - (opener ? counted : 0));
    if (!opener) void this.setMetadata({ ...this.metadata, opener: { guestId, addressId } });
    if (role === "player" && !resume) this.idleness.stir();
    this.visitedAt = this.clock.elapsedTime;
  }

  private isProcessFull(): boolean {
    return cluster.headroomIn(matchMaker.processId) <= 0;
  }

  /** A match is being fought, or its rewards are being saved. */
  private isBusy(): boolean {
    return this.payout.isSaving || (this.seats.all.length > 0 && this.isMatchOn?.() === true);
  }

  private shownTicket(player: SeatedPlayer): JoinTicket {
    this.ownNames.set(player.guestId, player.ticket.name);
    return this.seats.shownTicket(player, this.otherNames?.(player.seat) ?? []);
  }

  private receive(client: RoomClient, rawType: unknown, payload: unknown): void {
    tickScheduler.keepUp();
    // For a message whose type is "*", Colyseus passes the payload in place of the type.
    const type = typeof rawType === "string" ? rawType : "";
    if (!client.userData) return;
    const { ticket, messages, signals } = client.userData;
    const reason = (type === "signal" || type === "cheer" ? signals : messages).spend()
      ? this.mailbox.deliver({ ticket, player: this.seats.playerOn(client.sessionId) }, type, payload)
      : "too-fast";
    if (!reason) return;
    countRefusal("message", reason);
    client.send("refused", { type, reason });
  }

  private acceptRoomMessages(): void {
    const { mailbox, seats } = this;
    mailbox.fromPlayers("signal", ROOM_MESSAGES.signal, ({ seat }, { signal }) => {
      this.broadcast("signal", { seat, signal });
    });
    mailbox.fromHost("lock", ROOM_MESSAGES.lock, (_host, { locked }) => {
      seats.locked = locked;
      this.showSeats();
    });
    mailbox.fromHost("hideCode", ROOM_MESSAGES.hideCode, (_host, { hidden }) => {
      this.state.room.codeHidden = hidden;
    });
    mailbox.fromHost("remove", ROOM_MESSAGES.remove, (host, { seat }) => {
      const player = seats.all.find((other) => other.seat === seat && other !== host);
      if (!player || player === seats.owner || !this.allowsRemoval()) return "not-now";
      seats.ban(player);
      this.expel(player, "removed");
      this.showRemovals();
      return undefined;
    });
    mailbox.fromHost("readmit", ROOM_MESSAGES.readmit, (_host, { seat }) => {
      if (!seats.readmit(seat)) return "not-now";
      this.showRemovals();
      return undefined;
    });
    mailbox.fromPages("away", ROOM_MESSAGES.away, ({ attendance }, { away }) => {
      attendance.isHidden = away;
      if (!away) attendance.hear(this.clock.elapsedTime);
    });
  }

  private acceptAudienceMessages(): void {
    const { mailbox, audience } = this;
    mailbox.fromSpectators("cheer", AUDIENCE_MESSAGES.cheer, (_ticket, { cheer }) => {
      audience.cheer(cheer);
    });
    mailbox.fromSpectators("music", AUDIENCE_MESSAGES.music, ({ sessionId, watchOnly }, { playing }) => {
      // Or any stranger could silence the players' phones.
      if (watchOnly || !this.state.room.private) return "not-now";
      audience.setMusic(sessionId, playing);
      this.showSeats();
      return undefined;
    });
  }

  private passOnCheers(): void {
    const cheers = this.audience.takeCheers();
    if (cheers) this.broadcast("cheers", cheers);
  }

  private relist(): void {
    const progress = this.progress?.();
    const live = progress && { ...progress, spectators: this.seats.spectators.size };
    if (JSON.stringify(live) !== JSON.stringify(this.metadata.live))
      void this.setMetadata({ ...this.metadata, live });
  }

  private close({ sessionId }: SeatedPlayer, reason: CloseReason): void {
    this.clients.get(sessionId ?? "")?.leave(CLOSE_CODES[reason], reason);
  }

  protected expel(player: SeatedPlayer, reason: CloseReason): void {
    this.close(player, reason);
    this.release(player, "left");
  }

  /** Takes a seat from a player who has been away too long. */
  private lapse(player: SeatedPlayer): void {
    this.close(player, "seat-expired");
    this.release(player, "lapsed");
  }

  private release(player: SeatedPlayer, how: "left" | "lapsed"): void {
    this.seats.release(player, how);
    if (player.seated) this.onUnseat(player.seat);
    this.showSeats();
  }

  private showRemovals(): void {
    const { removed } = this.state.room;
    removed.clear();
    for (const { seat, name } of this.seats.removals.slice(-MAX_UNDOABLE_REMOVALS))
      removed.set(String(seat), name);
  }

  private showHost(): void {
    if (!this.hasHost()) return;
    const { room } = this.state;
    const now = this.clock.elapsedTime;
    const host = this.seats.host(now);
    room.hostSeat = host?.seat ?? -1;
    room.ownerSeat = this.seats.owner?.seat ?? -1;
    room.hostAway = !host?.attendance.isPresent(now);
  }

  private showSeats(): void {
    const { room } = this.state;
    this.showHost();
    room.locked = this.seats.locked;
    room.spectators = this.seats.spectators.size;
    room.screenMusic = this.audience.playsMusic;
    this.listSeats();
  }

  private listSeats(): void {
    const { seats, metadata } = this;
    const guestIds = seats.all.map((player) => player.guestId);
    // So that quick play has few listings to pass over, however many raids and processes are full.
    const full =
      !metadata.private &&
      metadata.open &&
      (!seats.hasRoom(this.clock.elapsedTime, this.hasHost()) || cluster.isDraining || this.isProcessFull());
    if (guestIds.join() !== metadata.guestIds.join() || full !== (metadata.full ?? false))
      void this.setMetadata({ ...metadata, guestIds, full });
  }

  private hasPartyScreen(): boolean {
    const holdsCode = ({ userData }: RoomClient) =>
      userData?.ticket.role === "spectator" && !userData.ticket.watchOnly;
    return this.state.room.private && this.clients.some(holdsCode);
  }

  private sweep(): void {
    const now = this.clock.elapsedTime;
    for (const player of this.seats.overdue(now, this.freesSilentSeats())) this.lapse(player);
    this.showHost();
    this.listSeats();
    this.state.room.lastMatch = cluster.isDraining;
    if (this.lastMatch.isDone(this.isBusy(), now) && this.mayClose())
      return void this.disconnect(CLOSE_CODES.shutdown);
    const idle = this.idleness.verdict(now, this.hasPartyScreen());
    if (idle) for (const player of this.seats.all) this.expel(player, "idle");
    if (idle === "everyone" && this.mayClose()) return void this.disconnect(CLOSE_CODES.idle);
    if (this.clients.length > 0) this.visitedAt = now;
    const lingers = this.state.room.private && this.hasHost();
    if (this.clients.length > 0) this.closesAt = now + (lingers ? EMPTY_PRIVATE_ROOM_MS : 0);
    else if (this.seats.isEmpty && now >= this.closesAt && this.mayClose()) void this.disconnect();
  }
}
