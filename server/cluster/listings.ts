import { indexEntriesOf, parseIndexEntry, type ListedRoom, type RoomIndex } from "./indexes.ts";

export interface ListingQuery {
  limit?: number;
  /** Whether a process's rooms are wanted. */
  from?: (processId: string) => boolean;
}

/** Rooms by their code, and by index. No look-up reads more than it returns or passes over. */
export interface RoomListings {
  get(code: string): Promise<ListedRoom | undefined> | ListedRoom | undefined;
  find(index: RoomIndex, search?: ListingQuery): Promise<ListedRoom[]> | ListedRoom[];
  count(index: RoomIndex): Promise<number> | number;
}

/** How many of these sorted texts come before another. */
function sortedIndexOf(sorted: string[], text: string): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? "") < text) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The listings of this process's rooms, in memory. */
export class LocalListings implements RoomListings {
  private readonly rooms = new Map<string, { room: ListedRoom; entries: string[] }>();
  /** The entries of each, sorted. */
  private readonly indexes = new Map<string, string[]>();

  get all(): ListedRoom[] {
    return Array.from(this.rooms.values(), ({ room }) => room);
  }

  get(code: string): ListedRoom | undefined {
    return this.rooms.get(code)?.room;
  }

  find(index: RoomIndex, { limit, from = () => true }: ListingQuery = {}): ListedRoom[] {
    const entries = (this.indexes.get(index) ?? []).slice(0, limit).map(parseIndexEntry);
    return entries.flatMap(({ processId, roomId }) => (from(processId) ? (this.get(roomId) ?? []) : []));
  }

  count(index: RoomIndex): number {
    return this.indexes.get(index)?.length ?? 0;
  }

  put(room: ListedRoom): void {
    const entries = indexEntriesOf(room);
    this.reindex(room.roomId, entries);
    this.rooms.set(room.roomId, { room, entries });
  }

  remove(code: string): void {
    this.reindex(code, []);
    this.rooms.delete(code);
  }

  private reindex(code: string, entries: string[]): void {
    const former = this.rooms.get(code)?.entries ?? [];
    for (const entry of former) if (!entries.includes(entry)) this.toggle(entry);
    for (const entry of entries) if (!former.includes(entry)) this.toggle(entry);
  }

  /** Takes an entry out of its index if it is there, and otherwise puts it in. */
  private toggle(entry: string): void {
    const { index } = parseIndexEntry(entry);
    const sorted = this.indexes.get(index) ?? [];
    const place = sortedIndexOf(sorted, entry);
    if (sorted[place] === entry) sorted.splice(place, 1);
    else sorted.splice(place, 0, entry);
    if (sorted.length > 0) this.indexes.set(index, sorted);
    else this.indexes.delete(index);
  }
}
