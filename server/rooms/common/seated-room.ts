import { CloseCode, matchMaker, Room, type Client } from "@colyseus/core";
import type { MapSchema } from "@colyseus/schema";
import type { GameReport } from "../../../shared/party/results.ts";
import type { PartyView } from "../../../shared/party/view.ts";
import { CHEER_BATCH_MS, type LiveDuel, type LiveRaid } from "../../../shared/protocol/live.ts";
import { isArena } from "../../../shared/protocol/lobby.ts";
import { ROOM_MESSAGES, type ServerMessages } from "../../../shared/protocol/messages.ts";
import {
  MOVED_CLOSE_CODE,
  SOCKET_CLOSE_CODES,
  type CloseReason,
  type EvictionReason,
  type MessageRefusal,
} from "../../../shared/protocol/refusals.ts";
import type { RoomSchema } from "../../../shared/protocol/room-schema.ts";
import { cluster } from "../../cluster/cluster.ts";
import type { RoomDemand } from "../../cluster/load.ts";
import { wasOpened } from "../../cluster/local-rooms.ts";
import type { EvictableRoom } from "../../cluster/room-eviction.ts";
import { onAnyMessage } from "../../library-patches/any-message.ts";
import { adoptInputs } from "../../library-patches/guarded-socket.ts";
import type { InputBuffer } from "../../library-patches/input-buffer.ts";
import { log } from "../../log.ts";
import { publicName } from "../../names.ts";
import { countRefusal } from "../../ops/counters.ts";
import type { ResultSaver } from "../../results/result-saver.ts";
import type { Store } from "../../store/store.ts";
import { Audience } from "./audience.ts";
import { DisplayNames } from "./display-names.ts";
import { IdleTimeout } from "./idle-timeout.ts";
import { RoomListing, type RoomMetadata } from "./listing.ts";
import { estimateDemand } from "./load-estimate.ts";
import { isSignal, MessageRouter, messageSourceFor, type MessageSource } from "./message-router.ts";
import { Moderation } from "./moderation.ts";
import { copyPartyToRoom, PartyGuests } from "./party-guests.ts";
import { PartyLink } from "./party-link.ts";
import type { PartyAddress, SharedView } from "./party-sync.ts";
import { Payouts } from "./payouts.ts";
import type { SeatedPlayer, Seats } from "./seats.ts";
import { RoomShutdown } from "./shutdown.ts";
import { tickScheduler } from "./tick-scheduler.ts";
import { ARRIVAL_TIMEOUT_MS, type AdmissionResult, type JoinTicket, type ProfileUpdate } from "./ticket.ts";
import { codesByWatchKey } from "./watch-keys.ts";

const SWEEP_MS = 250;
const RELIST_MS = 1000;

export interface RoomOptions {
  code: string;
  watchKey: string;
  private: boolean;
  party?: PartyAddress;
}

/** What the process hands to each of its rooms. */
export interface RoomServices {
  resultSaver: ResultSaver;
  store: Store;
}

const isProcessFull = (): boolean => cluster.headroomIn(matchMaker.processId) <= 0;

interface RoomState {
  room: RoomSchema;
  party?: MapSchema<string>;
}

type RoomClient = Client<{ auth: JoinTicket; userData: MessageSource; messages: ServerMessages }>;

/**
 * The base of every room that has seats. It passes Colyseus's events and matchmaking's calls to the parts that every
 * mode shares. A subclass adds its game.
 */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- the base class uses them
export abstract class SeatedRoom<State extends RoomState, Input = never> extends Room<{
  state: State;
  input: Input;
  metadata: RoomMetadata;
  client: RoomClient;
}> {
  // Colyseus counts sockets. Here a seat outlives its socket, so the room decides when it is empty.
  override autoDispose = false;
  override seatReservationTimeout = ARRIVAL_TIMEOUT_MS / 1000;

  protected abstract readonly seats: Seats;
  protected readonly idleTimeout = new IdleTimeout();
  protected readonly listing: RoomListing = new RoomListing(this);
  protected readonly router = new MessageRouter(
    (seat) => seat === this.state.room.hostSeat,
    (player) => this.recordAction(player),
  );
  protected audience!: Audience;
  protected payouts!: Payouts;
  /** A room has one of these two: its host is its own, or its party's. */
  protected moderation: Moderation | undefined;
  protected party: PartyLink | undefined;
  /** Where the first who was let in came from. */
  private firstAddressId: string | undefined;
  private readonly names = new DisplayNames(({ ticket }) => {
    if (!this.state.room.private) return publicName(ticket.name);
    return this.party?.memberOf(ticket)?.name ?? ticket.name;
  });
  private readonly shutdown = new RoomShutdown(this.idleTimeout, {
    hasSockets: () => this.clients.length > 0,
    isEmpty: () => this.isEmpty,
    isBusy: () => this.payouts.isSaving || (!this.seats.isEmpty && this.isMatchOn()),
    hasTv: () => this.audience.hasTv,
    waitsForFriends: () => this.state.room.private && this.hasHost(),
    mayClose: () => this.mayClose(),
    expelIdlePlayers: () => this.expelAll("idle"),
    close: (code) => void this.disconnect(code),
  });

  /** Called for a newcomer, and again each time that their socket is replaced. The ticket has the name to show. */
  protected onSeat?(player: SeatedPlayer, ticket: JoinTicket, inputs: InputBuffer): void;
  protected onProfileChanged?(seat: number, ticket: JoinTicket): void;
  /** Their socket is gone, and their seat is kept. */
  protected onDropped?(seat: number): void;
  protected onUnseat?(seat: number): void;
  /** How the match stands, for the list of those that can be watched. */
  protected liveSummary?(): LiveRaid | LiveDuel | undefined;
  /** Names that the game shows besides its players', such as its bots', which that seat may not take. */
  protected reservedNames?(seat: number): readonly string[];

  /** How the match stands, for its party. */
  protected gameReport?(): GameReport | undefined;

  protected hostSeatIn({ settings }: PartyView): number {
    return settings.host;
  }

  /** Whether a draining process should wait for it. */
  protected isMatchOn(): boolean {
    return false;
  }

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

  protected mayClose(): boolean {
    return true;
  }

  override onCreate(options: RoomOptions & RoomServices): void {
    tickScheduler.keepUp();
    const { seats, router, names, clock } = this;
    const { room } = this.state;
    this.roomId = options.code;
    this.metadata = { watchKey: options.watchKey, private: options.private, open: true, guestIds: [] };
    room.private = options.private;
    codesByWatchKey.set(options.watchKey, options.code);

    this.audience = new Audience(room, router);
    if (options.party) this.linkToParty(options.party, options.store);
    else
      this.moderation = new Moderation(room, seats, router, {
        hasHost: () => this.hasHost(),
        allowsRemoval: () => this.allowsRemoval(),
        nameOf: (player) => names.of(player),
        expel: (player) => this.expel(player, "removed"),
      });
    this.payouts = new Payouts(options.resultSaver, room.rewards, {
      seatNumbers: seats.seatNumbers,
      ownNames: names.ownNames,
      onProfileDeleted: (guestId) => this.hear(guestId, "profile-deleted"),
    });

    router.fromPlayers("signal", ROOM_MESSAGES.signal, ({ seat }, { signal }) => {
      this.broadcast("signal", { seat, signal });
    });
    router.fromAnyone("away", ROOM_MESSAGES.away, ({ ticket, player }, { away }) => {
      if (player) player.activity.isHidden = away;
      else if (ticket.party?.member === undefined) return "not-seated";
      else this.audience.setHidden(ticket.sessionId, away, clock.elapsedTime);
      if (!away) player?.activity.markHeard(clock.elapsedTime);
      return undefined;
    });
    onAnyMessage(this, (client: RoomClient, type, payload) => this.receive(client, type, payload));

    clock.setInterval(() => this.sweep(), SWEEP_MS);
    clock.setInterval(() => this.broadcastCheers(), CHEER_BATCH_MS);
    if (!options.private)
      clock.setInterval(
        () => this.listing.setLive(this.liveSummary?.(), this.audience.connectedCount),
        RELIST_MS,
      );
  }

  override onJoin(client: RoomClient, _options: unknown, ticket: JoinTicket): void {
    client.userData = messageSourceFor(ticket);
    const inputs = adoptInputs(client);
    if (ticket.role === "spectator") {
      inputs.isIgnored = true;
      this.audience.connect(ticket);
    } else {
      const player = this.seats.byTicket(ticket);
      if (!player) return client.leave(SOCKET_CLOSE_CODES["other-tab"], "other-tab");
      this.closeSocket(player, "other-tab");
      this.seats.connect(player, this.clock.elapsedTime);
      this.onSeat?.(player, this.ticketWithDisplayName(player), inputs);
    }
    this.publishSeats();
    this.party?.reportSoon();
  }

  override onLeave({ sessionId, userData }: RoomClient, code?: number): void {
    this.audience.disconnect(sessionId);
    const player = this.seats.bySession(sessionId);
    if (code === CloseCode.CONSENTED && userData) this.party?.noteLeft(userData.ticket);
    if (player) {
      this.seats.disconnect(player, this.clock.elapsedTime);
      // A newer ticket means that the player is already on their way back.
      if (code === CloseCode.CONSENTED && player.ticket.sessionId === sessionId) this.release(player, "left");
      else this.onDropped?.(player.seat);
    }
    this.publishSeats();
  }

  override onDispose(): void {
    codesByWatchKey.delete(this.metadata.watchKey);
    if (wasOpened(this)) this.party?.close();
  }

  /** Without this, Colyseus lets one room's error end the whole process. */
  override onUncaughtException(error: Error, method: string): void {
    log.error({ err: error, method, room: this.roomId }, "fault in a room");
  }

  // Matchmaking calls the next six by name, perhaps from another process: see `callRoom`.

  /** Grants a seat or a place in the audience, before a socket is reserved. */
  admit(ticket: JoinTicket): AdmissionResult {
    const { role, resume, guestId, addressId } = ticket;
    // The way into a party's room is through the party.
    if (this.party && !ticket.party) return { refusal: "no-such-room" };
    // With `resume`, a player gets their own seat or none.
    const isReturning = ticket.party?.isReturning ?? ((role === "player" && resume) || this.awaits(guestId));
    if (!isReturning && isProcessFull()) return { refusal: "busy" };
    if (this.moderation?.isRemoved(guestId)) return { refusal: "removed" };

    const now = this.clock.elapsedTime;
    const isFirst = this.firstAddressId === undefined;
    const demandBefore = isFirst ? 0 : this.demand().soon;
    const admission = role === "player" ? this.admitPlayer(ticket, now) : this.audience.admit(ticket, now);
    if ("seat" in admission) {
      cluster.load.expect(this.demand().soon - demandBefore);
      this.firstAddressId ??= addressId;
      // A party counts as one room against its opener, however many matches it runs.
      if (isFirst && !this.party) this.listing.update({ opener: { guestId, addressId } });
      if ((role === "player" || ticket.party?.member !== undefined) && !resume) this.idleTimeout.markActive();
      this.shutdown.markVisited(now);
    }
    this.publishSeats();
    return admission;
  }

  /** Whether the room expects a guest, who then gets in however full the process is. */
  awaits(guestId: string): boolean {
    const { seats, metadata } = this;
    if (seats.byGuest(guestId) || metadata.duel?.matched.includes(guestId)) return true;
    return this.hasHost() && seats.hasStayed(guestId);
  }

  /** Gives up a seat over HTTP, for a player whose socket is dead. */
  dismiss({ guestId, visit }: JoinTicket): void {
    const player = this.seats.byGuest(guestId);
    if (player?.ticket.visit !== visit) return;
    this.clients.get(player.sessionId ?? "")?.leave(CloseCode.CONSENTED);
    this.release(player, "left");
  }

  /** Takes a change to a guest's profile, or the reason why they must leave. */
  hear(guestId: string, update: ProfileUpdate | EvictionReason): void {
    const player = this.seats.byGuest(guestId);
    if (!player) return;
    if (typeof update === "string") return this.expel(player, update);
    player.ticket = { ...player.ticket, ...update };
    if (player.hasConnected) this.onProfileChanged?.(player.seat, this.ticketWithDisplayName(player));
  }

  /** With a `view`, it is shown at once: a newcomer must find themselves in it. */
  reportSoon(view?: SharedView): void {
    if (view) this.party?.show(view);
    this.party?.reportSoon();
  }

  /** For a link's preview. */
  describe(): LiveRaid | LiveDuel | undefined {
    return this.liveSummary?.();
  }

  demand(): RoomDemand {
    const { seats, audience } = this;
    const now = this.clock.elapsedTime;
    const connected = { players: seats.connectedCount, spectators: audience.connectedCount };
    const expected = { players: seats.expectedCount(now), spectators: audience.expectedCount(now) };
    return estimateDemand(this.roomName, connected, expected, this.isMatchOn());
  }

  asEvictable(): EvictableRoom | undefined {
    const { duel } = this.metadata;
    const emptyMs = this.shutdown.evictableForMs(this.clock.elapsedTime);
    if (emptyMs === undefined || duel?.matched.length) return undefined;
    const isAwaited = !(this.isEmpty && this.seats.haveAllLeft);
    return { emptyMs, isAwaited, addressId: this.firstAddressId, close: () => void this.disconnect() };
  }

  protected get isEmpty(): boolean {
    return this.seats.isEmpty && this.audience.isEmpty;
  }

  private recordAction({ activity }: SeatedPlayer): void {
    activity.markActed(this.clock.elapsedTime);
    this.idleTimeout.markActive();
  }

  protected expel(player: SeatedPlayer, reason: CloseReason): void {
    this.closeSocket(player, reason);
    this.party?.noteLeft(player.ticket);
    this.release(player, "left");
  }

  protected expelAll(reason: CloseReason): void {
    for (const player of this.seats.all) this.expel(player, reason);
  }

  private linkToParty(address: PartyAddress, store: Store): void {
    const guests = new PartyGuests(this.seats, this.audience, {
      close: (sessionId, code, reason) => this.clients.get(sessionId ?? "")?.leave(code, reason),
      release: (player, how) => this.release(player, how),
    });
    this.party = new PartyLink(address, store, this.state.party, {
      roomId: this.roomId,
      occupants: () => guests.occupants(this.clock.elapsedTime),
      game: () => this.gameReport?.(),
      isBossFightOn: () => isArena(this.roomName) && this.isMatchOn(),
      onMemberMessage: () => this.idleTimeout.markActive(),
      onAnswer: (answer) => {
        if (answer.isOver) return void this.disconnect(MOVED_CLOSE_CODE);
        guests.dismiss(answer);
        this.publishSeats();
        for (const player of this.seats.all)
          if (player.hasConnected && this.names.isOutdated(player))
            this.onProfileChanged?.(player.seat, this.ticketWithDisplayName(player));
      },
      refuse: (sessionId, type, reason) => this.refuse(this.clients.get(sessionId), type, reason),
      onError: (error) => this.onUncaughtException(error, "report"),
    });
    this.party.routeMessages(this.router);
  }

  private admitPlayer(ticket: JoinTicket, now: number): AdmissionResult {
    const admission = this.seats.admit(ticket, now);
    const isFull = "refusal" in admission && admission.refusal === "full";
    const absent = isFull && !this.party && this.seats.replaceablePlayer(now, this.hasHost());
    if (!absent) return admission;
    this.expireSeat(absent);
    return this.seats.admit(ticket, now);
  }

  private expireSeat(player: SeatedPlayer): void {
    this.closeSocket(player, "seat-expired");
    this.release(player, "expired");
  }

  private closeSocket({ sessionId }: SeatedPlayer, reason: CloseReason): void {
    this.clients.get(sessionId ?? "")?.leave(SOCKET_CLOSE_CODES[reason], reason);
  }

  private release(player: SeatedPlayer, how: "left" | "expired"): void {
    this.seats.release(player, how);
    if (player.hasConnected) this.onUnseat?.(player.seat);
    this.publishSeats();
  }

  private ticketWithDisplayName(player: SeatedPlayer): JoinTicket {
    const name = this.names.assign(player, this.seats.all, this.reservedNames?.(player.seat) ?? []);
    return { ...player.ticket, name };
  }

  private receive(client: RoomClient, type: string, payload: unknown): void {
    tickScheduler.keepUp();
    if (!client.userData) return;
    if (isSignal(type) && this.party?.memberOf(client.userData.ticket)?.isMuted) return;
    const reason = this.router.deliver(
      client.userData,
      this.seats.bySession(client.sessionId),
      type,
      payload,
    );
    if (reason) this.refuse(client, type, reason);
  }

  private refuse(client: RoomClient | undefined, type: string, reason: MessageRefusal): void {
    countRefusal("message", reason);
    client?.send("refused", { type, reason });
  }

  private broadcastCheers(): void {
    const cheers = this.audience.takeCheers();
    if (cheers) this.broadcast("cheers", cheers);
  }

  private publishSeats(): void {
    const { seats } = this;
    const now = this.clock.elapsedTime;
    this.moderation?.update(now);
    if (this.party) copyPartyToRoom(this.state.room, this.party.view, this.hostSeatIn(this.party.view));
    this.listing.setSeats(
      seats.all.map(({ guestId }) => guestId),
      () => !seats.hasSeatForNewcomer(now, this.hasHost()) || cluster.isDraining || isProcessFull(),
    );
  }

  private sweep(): void {
    const now = this.clock.elapsedTime;
    this.audience.forgetOverdue(now);
    for (const player of this.seats.findExpired(now, this.freesSilentSeats())) this.expireSeat(player);
    // A party's room does so with each answer.
    if (!this.party) this.publishSeats();
    this.state.room.lastMatch = cluster.isDraining;
    if (wasOpened(this)) this.party?.reportIfDue();
    this.shutdown.closeIfDue(now);
  }
}
