/** A reload, or the wait for a first socket, is shorter. */
const MIN_EMPTY_MS = 5000;
/** So that closing rooms never holds up a tick. */
const MAX_EVICTIONS_AT_ONCE = 25;

/** A room with nobody connected, no match on and nothing to save. */
export interface EvictableRoom {
  emptyMs: number;
  /** Nobody chose to leave it last: its host may be in another app, sending the link. */
  isAwaited: boolean;
  /** Where it was opened from. */
  addressId: string | undefined;
  close(): void;
}

/** Which rooms a crowded process closes next, those empty longest first. Each address keeps its latest awaited ones. */
export function roomsToEvict(rooms: EvictableRoom[], keptPerAddress: number): EvictableRoom[] {
  const awaited = new Map<string | undefined, number>();
  function isKept({ isAwaited, addressId }: EvictableRoom): boolean {
    if (!isAwaited) return false;
    const count = (awaited.get(addressId) ?? 0) + 1;
    awaited.set(addressId, count);
    return count <= keptPerAddress;
  }
  return rooms
    .filter(({ emptyMs }) => emptyMs >= MIN_EMPTY_MS)
    .sort((a, b) => a.emptyMs - b.emptyMs)
    .filter((room) => !isKept(room))
    .slice(-MAX_EVICTIONS_AT_ONCE);
}
