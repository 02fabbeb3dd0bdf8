import { CloseCode } from "@colyseus/core";
import { maxRatingGap } from "../../../shared/duel/formats.ts";
import { ABSENCE_MS } from "../../../shared/protocol/absence.ts";
import { HEARTBEAT_MS, QueueSchema } from "../../../shared/protocol/duel-schema.ts";
import { ROOM_TYPES } from "../../../shared/protocol/lobby.ts";
import { ROOM_MESSAGES } from "../../../shared/protocol/messages.ts";
import {
  MATCH_FOUND_CLOSE_CODE,
  SOCKET_CLOSE_CODES,
  type CloseReason,
  type EvictionReason,
} from "../../../shared/protocol/refusals.ts";
import { cluster } from "../../cluster/cluster.ts";
import type { RoomDemand } from "../../cluster/load.ts";
import { Refusal } from "../../errors.ts";
import { onAnyMessage } from "../../library-patches/any-message.ts";
import { PairingRoom, type QueuedClient } from "../../library-patches/pairing-room.ts";
import { log } from "../../log.ts";
import { createDuelRoom, currentQueue, findRatedDuel } from "../../matchmaking/duels.ts";
import { randomCode } from "../../util/secrets.ts";
import { estimateDemand } from "../common/load-estimate.ts";
import type { JoinTicket, ProfileUpdate } from "../common/ticket.ts";

/** It has vowels, so it is no room's code. */
const newQueueId = () => `QUEUE${randomCode(8)}`;
/** Like any code that is not in `SOCKET_CLOSE_CODES`, it makes a client ask for its place again. */
const ASK_AGAIN = CloseCode.MAY_TRY_RECONNECT;

const ticketOf = (client: QueuedClient) => client.auth as JoinTicket;
const guestOf = (client: QueuedClient): string => ticketOf(client).guestId;

/** Pairs players for rated duels. Ratings come from the store, a guest has one place, and seats go by guest. */
export class DuelQueue extends PairingRoom {
  override state = new QueueSchema();
  override autoDispose = false;
  override cycleTickInterval = HEARTBEAT_MS;

  private readonly clientsByGuest = new Map<string, QueuedClient>();
  /** Guests whose duel is being opened. */
  private readonly pairing = new Set<string>();
  /** For those whose page is in the background. */
  private readonly hiddenSince = new WeakMap<QueuedClient, number>();

  override onCreate(): void {
    this.roomId = newQueueId();
    this.metadata = { queued: 0 };
    super.onCreate({ matchRoomName: ROOM_TYPES.duel });
    this.patchRate = null;
    onAnyMessage(this, (client: QueuedClient, type, payload) => {
      const message = type === "away" ? ROOM_MESSAGES.away.safeParse(payload).data : undefined;
      if (!message) client.send("refused", { type, reason: "bad-message" });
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
    this.enqueue(client, ticket.rating ?? 0, this.clientsByGuest.get(ticket.guestId));
    this.remove(ticket.guestId, "other-tab");
    this.clientsByGuest.set(ticket.guestId, client);
  }

  override onLeave(client: QueuedClient): void {
    if (this.clientsByGuest.get(guestOf(client)) === client) this.clientsByGuest.delete(guestOf(client));
  }

  /** A guest's profile has changed, which the duel will read for itself, or is theirs no more. */
  hear(guestId: string, update: ProfileUpdate | EvictionReason): void {
    if (typeof update === "string") this.remove(guestId, update);
  }

  demand(): RoomDemand {
    const waiting = { players: this.clientsByGuest.size, spectators: 0 };
    return estimateDemand(this.roomName, waiting, waiting, false);
  }

  override onUncaughtException(error: Error, method: string): void {
    log.error({ err: error, method }, "fault in the queue");
  }

  protected maxRankGap(waitedSeconds: number): number {
    return maxRatingGap(waitedSeconds);
  }

  /** An absent player is given no rated duel that they would lose unseen. */
  protected isAvailable(client: QueuedClient): boolean {
    return this.clock.elapsedTime - (this.hiddenSince.get(client) ?? Infinity) < ABSENCE_MS.silent.absent;
  }

  protected onCycle(pairs: QueuedClient[][]): void {
    void this.closeIfReplaced();
    for (const pair of pairs) void this.openDuel(pair);
    const queued = [...this.clientsByGuest.keys()].filter((guestId) => !this.pairing.has(guestId)).length;
    if (queued !== (this.metadata as { queued: number }).queued) void this.setMetadata({ queued });
    const waiting = [...this.clientsByGuest].filter(
      ([id, client]) => !this.pairing.has(id) && this.isAvailable(client),
    );
    Object.assign(this.state, { clock: Math.round(this.clock.elapsedTime), waiting: waiting.length });
    this.broadcastPatch();
  }

  /** Sends its players to another process's queue, if this one is draining or was taken for dead. */
  private async closeIfReplaced(): Promise<void> {
    const queue = cluster.processCount > 1 ? await currentQueue().catch(() => undefined) : undefined;
    if (cluster.isDraining || (queue && queue.roomId !== this.roomId)) await this.disconnect(ASK_AGAIN);
  }

  private async openDuel(clients: readonly QueuedClient[]): Promise<void> {
    const guestIds = clients.map(guestOf);
    for (const guestId of guestIds) this.pairing.add(guestId);
    try {
      await createDuelRoom({ kind: "ranked", format: "singles", invited: clients.map(ticketOf) });
      for (const client of clients) client.leave(MATCH_FOUND_CLOSE_CODE, "matched");
      for (const guestId of guestIds) this.clientsByGuest.delete(guestId);
    } catch (error) {
      if (!(error instanceof Refusal)) log.warn({ err: error }, "no room for a match: its players wait on");
      for (const client of clients) this.requeue(client);
    }
    for (const guestId of guestIds) this.pairing.delete(guestId);
  }

  private remove(guestId: string, reason: CloseReason): void {
    const client = this.clientsByGuest.get(guestId);
    if (!client) return;
    this.clientsByGuest.delete(guestId);
    this.dequeue(client);
    client.leave(SOCKET_CLOSE_CODES[reason], reason);
  }
}
