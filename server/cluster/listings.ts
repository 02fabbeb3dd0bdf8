import { boundsOf, entriesOf, readEntry, type Index, type Listed } from "./indexes.ts";

export interface Search {
  limit?: number;
  /** Whether a process's rooms are wanted. */
  from?: (processId: string) => boolean;
}

/** Rooms by their code, and by index. No look-up reads more than it returns or passes over. */
export interface Listings {
  get(code: string): Promise<Listed | undefined> | Listed | undefined;
  find(index: Index, search?: Search): Promise<Listed[]> | Listed[];
  count(index: Index): Promise<number> | number;
}

/** The listings of this process's rooms, in memory. */
export class OwnListings implements Listings {
  private readonly rooms = new Map<string, { room: Listed; entries: string[] }>();
  private readonly sorted: string[] = [];

  get all(): Listed[] {
    return Array.from(this.rooms.values(), ({ room }) => room);
  }

  get(code: string): Listed | undefined {
    return this.rooms.get(code)?.room;
  }

  find(index: Index, { limit = Infinity, from = () => true }: Search = {}): Listed[] {
    const [start, end] = this.rangeOf(index);
    const rooms = this.sorted
      .slice(start, Math.min(end, start + limit))
      .flatMap((entry) => this.get(readEntry(entry).roomId) ?? []);
    return rooms.filter(({ processId }) => from(processId));
  }

  count(index: Index): number {
    const [start, end] = this.rangeOf(index);
    return end - start;
  }

  put(room: Listed): void {
    const entries = entriesOf(room);
    this.reindex(room.roomId, entries);
    this.rooms.set(room.roomId, { room, entries });
  }

  remove(code: string): void {
    this.reindex(code, []);
    this.rooms.delete(code);
  }

  private reindex(code: string, entries: string[]): void {
    const former = this.rooms.get(code)?.entries ?? [];
    for (const entry of former) if (!entries.includes(entry)) this.sorted.splice(this.placeOf(entry), 1);
    for (const entry of entries)
      if (!former.includes(entry)) this.sorted.splice(this.placeOf(entry), 0, entry);
  }

  private rangeOf(index: Index): [start: number, end: number] {
    const [after, before] = boundsOf(index);
    return [this.placeOf(after), this.placeOf(before)];
  }

  /** How many entries sort before a text. */
  private placeOf(text: string): number {
    let [low, high] = [0, this.sorted.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.sorted[middle] ?? "") < text) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
