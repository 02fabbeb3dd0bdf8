import { useState } from "preact/hooks";
import { currentHistoryEntry, replaceHistoryEntry } from "./history.ts";
import { route } from "./navigation.ts";

/** A page that is shown over a room leaves the address to the room, and keeps its state here. */
const overRoom = new URL(location.origin);
const address = (): URL => (route.peek().name === "room" ? overRoom : new URL(location.href));

/** For `useAddressParam`: takes only one of these. */
export const parseOneOf =
  <Value extends string | number>(options: readonly Value[]) =>
  (text: string): Value | undefined =>
    options.find((option) => String(option) === text);

/**
 * State that is kept in the address's query, so that a reload, a link or Back returns to it. It is undefined until
 * it is set, and when `read` refuses what the address holds.
 */
export function useAddressParam<Value extends string | number>(
  name: string,
  read: (text: string) => Value | undefined,
): [Value | undefined, (value: Value | undefined) => void] {
  const [value, setValue] = useState(() => {
    const text = address().searchParams.get(name);
    return text === null ? undefined : read(text);
  });
  function change(next: Value | undefined): void {
    setValue(next);
    const url = address();
    if (next === undefined) url.searchParams.delete(name);
    else url.searchParams.set(name, String(next));
    if (url !== overRoom) replaceHistoryEntry(currentHistoryEntry(), url.href);
  }
  return [value, change];
}
