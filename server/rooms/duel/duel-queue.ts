import {
  CloseCode,
  QueueRoom,
  type Client,
  type QueueClientData,
  type QueueMatchGroup,
} from "@colyseus/core";
import { maxRatingGap } from "../../../shared/duel/formats.ts";
import { ABSENCE_MS } from "../../../shared/protocol/absence.ts";
import { HEARTBEAT_MS, QueueSchema } from "../../../shared/protocol/duel-schema.ts";
import { ROOM_TYPES } from "../../../shared/protocol/lobby.ts";
import { ROOM_MESSAGES } from "../../../shared/protocol/messages.ts";
import {
  CLOSE_CODES,
  MATCH_FOUND_CLOSE_CODE,
  type CloseReason,
  type EvictionReason,
} from "../../../shared/protocol/refusals.ts";
import { cluster } from "../../cluster/cluster.ts";
import type { RoomDemand } from "../../cluster/load.ts";
import { Refusal } from "../../errors.ts";
import { log } from "../../log.ts";
import { createDuelRoom, currentQueue, findRatedDuel } from "../../matchmaking/duels.ts";
import { randomCode } from "../../util/secrets.ts";
import { estimateDemand } from "../common/demand.ts";
import type { JoinTicket, ProfileUpdate } from "../common/ticket.ts";

/** It has vowels, so it is no room's code. */
const newQueueId = () => `QUEUE${randomCode(8)}`;
/** Like any code that is no closing, it makes a client ask for its place again. */
const ASK_AGAIN = CloseCode.MAY_TRY_RECONNECT;

type QueuedClient = Client<{ userData: QueueClientData }>;

const ticketOf = (client: QueuedClient) => client.auth as JoinTicket;
const guestOf = (client: QueuedClient): string => ticketOf(client).guestId;

/** Colyseus's queue does the pairing. Here ranks come from the store, a guest has one place, and seats go by guest. */
export class DuelQueue extends QueueRoom {
  override state = new QueueSchema();
  override autoDispose = false;
  override cycleTickInterval = HEARTBEAT_MS;
  override maxPlayers = 2;
  /** The window widens instead. */
  override maxWaitingCyclesForPriority = undefined;

  private readonly places = new Map<string, QueuedClient>();
  /** Guests whose duel is being opened. */
  private readonly pairing = new Set<string>();
  /** For those whose page is in the background. */
  private readonly hiddenSince = new WeakMap<QueuedClient, number>();

  override onCreate(): void {
    this.roomId = newQueueId();
    this.metadata = { queued: 0 };
    super.onCreate({ matchRoomName: ROOM_TYPES.duel });
    this.patchRate = null;
    // For a message whose type is "*", Colyseus passes the payload in place of the type.
    this.onMessage("*", (client: QueuedClient, type, payload: unknown) => {
      const message = type === "away" ? ROOM_MESSAGES.away.safeParse(payload).data : undefined;
      if (!message)
        client.send("refused", { type: typeof type === "string" ? type : "", reason: "bad-message" });
      else if (!message.away) this.hiddenSince.delete(client);
      else if (!this.hiddenSince.has(client)) this.hiddenSince.set(client, this.clock.elapsedTime);
    });
  }

  // eslint-disable-next-line @typescript-eslint/no-misused-promises -- Colyseus awaits it, whatever this base class says
  override async onJoin(client: QueuedClient, _options: unknown, ticket: JoinTicket): Promise<void> {
    // A second tab may arrive just as the first is matched.
    const wasPairing = this.pairing.has(ticket.guestId);
    const match = await findRatedDuel(ticket.guestId).catch(() => "unknown" as const);
    if (wasPairing || match || this.pairing.has(ticket.guestId)) {
      client.leave(match === "unknown" ? ASK_AGAIN : MATCH_FOUND_CLOSE_CODE);
      return;
    }
    const currentCycle = this.places.get(ticket.guestId)?.userData?.currentCycle ?? 0;
    this.dismiss(ticket.guestId, "other-tab");
    // The base class takes a rank of 0 for an empty group.
    client.userData = { rank: Math.max(1, ticket.rating ?? 0), currentCycle };
    this.places.set(ticket.guestId, client);
  }

  override onLeave(client: QueuedClient): void {
    if (this.places.get(guestOf(client)) === client) this.places.delete(guestOf(client));
  }

  /** A guest's profile has changed, which the duel will read for itself, or is theirs no more. */
  hear(guestId: string, news: ProfileUpdate | EvictionReason): void {
    if (typeof news === "string") this.dismiss(guestId, news);
  }

  demand(): RoomDemand {
    const waiting = { players: this.places.size, spectators: 0 };
    return estimateDemand(this.roomName, waiting, waiting, false);
  }

  override onUncaughtException(error: Error, method: string): void {
    log.error({ err: error, method }, "fault in the queue");
  }

  /** The longer of the two waits sets the window. */
  protected override compare = (
    { rank, currentCycle = 0 }: QueueClientData,
    { averageRank, clients }: QueueMatchGroup,
  ) => {
    const cycles = Math.max(currentCycle, ...clients.map(({ userData }) => userData?.currentCycle ?? 0));
    return Math.abs(rank - averageRank) <= maxRatingGap((cycles * this.cycleTickInterval) / 1000);
  };

  /** An absent player keeps their place, but is given no rated duel that they would lose unseen. */
  override redistributeClients(clients: QueuedClient[]): QueueMatchGroup {
    return super.redistributeClients(clients.filter((client) => this.isPresent(client)));
  }

  override processGroupsReady(): void {
    void this.makeWay();
    for (const { ready, clients } of this.groups) if (ready) void this.pair(clients);
    const queued = [...this.places.keys()].filter((guestId) => !this.pairing.has(guestId)).length;
    if (queued !== (this.metadata as { queued: number }).queued) void this.setMetadata({ queued });
    const waiting = [...this.places].filter(
      ([id, client]) => !this.pairing.has(id) && this.isPresent(client),
    );
    Object.assign(this.state, { clock: Math.round(this.clock.elapsedTime), waiting: waiting.length });
    this.broadcastPatch();
  }

  private isPresent(client: QueuedClient): boolean {
    return this.clock.elapsedTime - (this.hiddenSince.get(client) ?? Infinity) < ABSENCE_MS.silent.absent;
  }

  /** For another process's queue, if this one is draining or was taken for dead. */
  private async makeWay(): Promise<void> {
    const queue = cluster.processCount > 1 ? await currentQueue().catch(() => undefined) : undefined;
    if (cluster.isDraining || (queue && queue.roomId !== this.roomId)) await this.disconnect(ASK_AGAIN);
  }

  private async pair(clients: readonly QueuedClient[]): Promise<void> {
    const guestIds = clients.map(guestOf);
    for (const guestId of guestIds) this.pairing.add(guestId);
    try {
      await createDuelRoom({ kind: "ranked", format: "singles", invited: clients.map(ticketOf) });
      for (const client of clients) client.leave(MATCH_FOUND_CLOSE_CODE, "matched");
      for (const guestId of guestIds) this.places.delete(guestId);
    } catch (error) {
      if (!(error instanceof Refusal)) log.warn({ err: error }, "no room for a match: its players wait on");
      for (const { userData } of clients) if (userData) userData.group = undefined;
    }
    for (const guestId of guestIds) this.pairing.delete(guestId);
  }

  private dismiss(guestId: string, reason: CloseReason): void {
    const client = this.places.get(guestId);
    if (!client) return;
    this.places.delete(guestId);
    // Without its data, the base class passes it over while its socket closes.
    client.userData = undefined;
    client.leave(CLOSE_CODES[reason], reason);
  }
}
