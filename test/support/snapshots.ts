import { MAP_KEYS } from "../../shared/protocol/raid-state.ts";

/** A snapshot with its lists in one order, since the synced state keeps none. */
export function inKeyOrder(snapshot) {
  const lists = Object.entries(MAP_KEYS).map(([name, keyOf]) => [
    name,
    snapshot[name].toSorted((a, b) => String(keyOf(a)).localeCompare(String(keyOf(b)))),
  ]);
  return { ...snapshot, ...Object.fromEntries(lists) };
}
