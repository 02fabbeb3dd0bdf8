import { EMPTY_PRIVATE_ROOM_MS } from "../../../shared/protocol/limits.ts";
import { SOCKET_CLOSE_CODES } from "../../../shared/protocol/refusals.ts";
import { cluster } from "../../cluster/cluster.ts";
import type { IdleTimeout } from "./idle-timeout.ts";
import { ARRIVAL_TIMEOUT_MS } from "./ticket.ts";

/** Time to open the chest and read the result, before a draining process closes the room. */
export const RESULT_SHOWN_MS = 15_000;

interface ClosableRoom {
  hasSockets(): boolean;
  /** Nobody has a seat or is on their way. */
  isEmpty(): boolean;
  /** A match is being fought, or its rewards are being saved. */
  isBusy(): boolean;
  hasTv(): boolean;
  /** Its code has been sent to friends, who may still come when it is empty. */
  waitsForFriends(): boolean;
  mayClose(): boolean;
  expelIdlePlayers(): void;
  close(code?: number): void;
}

/** Closes a room when its process is draining, when nobody has played for long, or when it is empty. */
export class RoomShutdown {
  private busyAt = -Infinity;
  private closeIfEmptyAt = ARRIVAL_TIMEOUT_MS;
  /** When somebody was last connected, or admitted. */
  private visitedAt = 0;

  constructor(
    private readonly idleTimeout: IdleTimeout,
    private readonly room: ClosableRoom,
  ) {}

  markVisited(now: number): void {
    this.visitedAt = now;
  }

  /** How long it has had no visitor. Undefined unless a crowded process may close it early. */
  evictableForMs(now: number): number | undefined {
    const { room } = this;
    return room.hasSockets() || room.isBusy() || !room.mayClose() ? undefined : now - this.visitedAt;
  }

  closeIfDue(now: number): void {
    const { room } = this;
    if (room.isBusy()) this.busyAt = now;
    if (cluster.isDraining && now - this.busyAt >= RESULT_SHOWN_MS && room.mayClose())
      return room.close(SOCKET_CLOSE_CODES.shutdown);

    const timedOut = this.idleTimeout.whoTimedOut(now, room.hasTv());
    if (timedOut) room.expelIdlePlayers();
    if (timedOut === "everyone" && room.mayClose()) return room.close(SOCKET_CLOSE_CODES.idle);

    if (room.hasSockets()) {
      this.visitedAt = now;
      this.closeIfEmptyAt = now + (room.waitsForFriends() ? EMPTY_PRIVATE_ROOM_MS : 0);
    } else if (room.isEmpty() && now >= this.closeIfEmptyAt && room.mayClose()) room.close();
  }
}
