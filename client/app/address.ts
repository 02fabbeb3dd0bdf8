import { useState } from "preact/hooks";
import { currentEntry, replaceEntry } from "./history.ts";
import { screen } from "./navigation.ts";

/** For `useAddressParam`: takes only one of these. */
export const oneOf =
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
    const text = new URLSearchParams(location.search).get(name);
    return text === null ? undefined : read(text);
  });
  function change(next: Value | undefined): void {
    setValue(next);
    // A page that is shown over a room leaves the address to the room.
    if (screen.peek().name === "room") return;
    const address = new URL(location.href);
    if (next === undefined) address.searchParams.delete(name);
    else address.searchParams.set(name, String(next));
    replaceEntry(currentEntry(), address.href);
  }
  return [value, change];
}
