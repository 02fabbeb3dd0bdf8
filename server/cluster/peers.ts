/** Missed heartbeats are counted as this process receives its own, so one that is itself stalled marks no other as dead. */
export const HEARTBEATS = { everyMs: 500, missedUntilSilent: 3, missedUntilGone: 10 };

/** What each process publishes about itself, twice a second. */
export interface Heartbeat {
  id: string;
  name: string | undefined;
  /** The seed of its database's world, which tells one database from another. */
  world: number;
  rooms: number;
  maxRooms: number;
  /** 1 when it is full. */
  load: number;
  /** How many more raiders it can take. */
  headroom: number;
  state: "open" | "draining" | "stopped";
  /** The ids of its bosses. An earlier release sends none, and has only the default one. */
  bosses?: readonly string[];
}

/** What a host has got wrong, if these two processes cannot work together. */
export function configConflict(own: Heartbeat, peer: Heartbeat): string | undefined {
  if (own.world !== peer.world)
    return "another process on this Redis has another database: give each the same DATABASE_URL";
  if (own.name === undefined || own.name === peer.name)
    return "no proxy can route this process's sockets: give each process a PROCESS_NAME of its own";
  return undefined;
}

/** A silent process may be stalled or dead: it is given nothing new, and its rooms stay listed. */
export type PeerStatus = "alive" | "silent" | "gone";

/** The other processes, as known from their heartbeats. */
export class Peers {
  private readonly known = new Map<string, Heartbeat & { missed: number }>();

  get count(): number {
    return this.known.size;
  }

  get alive(): Heartbeat[] {
    return [...this.known.values()].filter(({ id }) => this.statusOf(id) === "alive");
  }

  /** Its latest, if it is alive. */
  heartbeatOf(id: string): Heartbeat | undefined {
    return this.statusOf(id) === "alive" ? this.known.get(id) : undefined;
  }

  statusOf(id: string): PeerStatus {
    const missed = this.known.get(id)?.missed;
    if (missed === undefined) return "gone";
    return missed < HEARTBEATS.missedUntilSilent ? "alive" : "silent";
  }

  record(heartbeat: Heartbeat): void {
    if (heartbeat.state === "stopped") this.known.delete(heartbeat.id);
    else this.known.set(heartbeat.id, { ...heartbeat, missed: 0 });
  }

  /** Call with each of this process's own heartbeats. Returns the processes that now count as dead. */
  countOwnHeartbeat(): Heartbeat[] {
    const lost = [...this.known.values()].filter((peer) => ++peer.missed >= HEARTBEATS.missedUntilGone);
    for (const { id } of lost) this.known.delete(id);
    return lost;
  }

  /** It is slow to answer a call. */
  markSilent(id: string): void {
    const peer = this.known.get(id);
    if (peer) peer.missed = Math.max(peer.missed, HEARTBEATS.missedUntilSilent);
  }

  /** Redis was out of reach, and may come back empty: each gets a fresh chance to list its rooms again. */
  markAllSilent(): void {
    for (const peer of this.known.values()) peer.missed = HEARTBEATS.missedUntilSilent;
  }
}
