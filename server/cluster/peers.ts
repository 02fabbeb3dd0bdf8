/** Silence is counted in this process's own beats as they come back, so its own stall or outage accuses nobody. */
export const HEARTBEATS = { everyMs: 500, untilSilent: 3, untilGone: 10 };

/** What each process says of itself, twice a second. */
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
}

/** What a host has got wrong, if these two processes cannot work together. */
export function configConflict(own: Heartbeat, peer: Heartbeat): string | undefined {
  if (own.world !== peer.world)
    return "another process on this Redis has another database: give each the same DATABASE_URL";
  if (own.name === undefined || own.name === peer.name)
    return "no proxy can route this process's sockets: give each process a PROCESS_NAME of its own";
  return undefined;
}

/** A silent process may be stalled or dead: it is given nothing new, and its rooms are not yet written off. */
export type PeerStatus = "alive" | "silent" | "gone";

/** The other processes, as far as this one has heard of them. */
export class Peers {
  private readonly known = new Map<string, Heartbeat & { missed: number }>();

  get count(): number {
    return this.known.size;
  }

  get alive(): Heartbeat[] {
    return [...this.known.values()].filter(({ id }) => this.standingOf(id) === "alive");
  }

  /** Its latest, if it is alive. */
  beatOf(id: string): Heartbeat | undefined {
    return this.standingOf(id) === "alive" ? this.known.get(id) : undefined;
  }

  standingOf(id: string): PeerStatus {
    const missed = this.known.get(id)?.missed;
    if (missed === undefined) return "gone";
    return missed < HEARTBEATS.untilSilent ? "alive" : "silent";
  }

  hear(beat: Heartbeat): void {
    if (beat.state === "stopped") this.known.delete(beat.id);
    else this.known.set(beat.id, { ...beat, missed: 0 });
  }

  /** Call with each of this process's own beats. Returns those who are given up for dead. */
  passBeat(): Heartbeat[] {
    const lost = [...this.known.values()].filter((peer) => ++peer.missed >= HEARTBEATS.untilGone);
    for (const { id } of lost) this.known.delete(id);
    return lost;
  }

  /** It is slow to answer a call. */
  doubt(id: string): void {
    const peer = this.known.get(id);
    if (peer) peer.missed = Math.max(peer.missed, HEARTBEATS.untilSilent);
  }

  /** Redis was out of reach, and may come back empty: each gets a fresh chance to list its rooms again. */
  doubtAll(): void {
    for (const peer of this.known.values()) peer.missed = HEARTBEATS.untilSilent;
  }
}
