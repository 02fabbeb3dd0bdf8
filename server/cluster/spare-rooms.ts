/** A reload, or the wait for a first socket, is shorter. */
const EMPTY_MS = 5000;
/** So that closing rooms never holds up a tick. */
const AT_ONCE = 25;

/** A room with nobody connected, no match on and nothing to save. */
export interface Vacancy {
  emptyMs: number;
  /** Nobody chose to leave it last: its host may be in another app, sending the link. */
  isAwaited: boolean;
  /** Where it was opened from. */
  addressId: string | undefined;
  close(): void;
}

/** Which rooms a crowded process closes next, those empty longest first. Each address keeps its latest awaited ones. */
export function spareRooms(vacancies: Vacancy[], keptPerAddress: number): Vacancy[] {
  const awaited = new Map<string | undefined, number>();
  function isKept({ isAwaited, addressId }: Vacancy): boolean {
    if (!isAwaited) return false;
    const count = (awaited.get(addressId) ?? 0) + 1;
    awaited.set(addressId, count);
    return count <= keptPerAddress;
  }
  return vacancies
    .filter(({ emptyMs }) => emptyMs >= EMPTY_MS)
    .sort((a, b) => a.emptyMs - b.emptyMs)
    .filter((vacancy) => !isKept(vacancy))
    .slice(-AT_ONCE);
}
