/** What the game keeps in an entry of the browser's history. */
export interface HistoryEntry {
  /** How many of the game's own entries lie behind it. */
  depth?: number;
  /** It is a page that was opened from the entry behind it. */
  isOpened?: true;
  /** The room to go back into, whose code may be hidden from the address. */
  kind?: "join" | "watch";
  code?: string;
  /** The same, for the big screen. */
  screenCode?: string;
}

export const currentHistoryEntry = (): HistoryEntry => ({ ...(history.state as HistoryEntry | null) });

/** Where the page is. It differs from the browser's entry only while a move is being undone. */
let depth = currentHistoryEntry().depth ?? 0;
let move: "wanted" | "undone" | undefined;

export function pushHistoryEntry(entry: HistoryEntry, path?: string): void {
  history.pushState({ ...entry, depth: ++depth }, "", path);
}

export function replaceHistoryEntry(entry: HistoryEntry, path?: string): void {
  history.replaceState({ ...entry, depth }, "", path);
}

/** From the game's first entry, Back leaves the site without telling the page. So home is put behind it. */
export function keepBackInGame(): void {
  if (depth > 0) return;
  const [entry, { href }] = [currentHistoryEntry(), location];
  replaceHistoryEntry({}, "/");
  pushHistoryEntry(entry, href);
}

/** Goes back, whatever handles the Back button. */
export function goBack(): void {
  move = "wanted";
  history.back();
}

/** While there is a handler, a move through the history is undone, and calls the handler instead of `onMove`. */
export function followHistory(handler: () => (() => void) | undefined, onMove: () => void): void {
  addEventListener("popstate", () => {
    const reached = currentHistoryEntry().depth ?? 0;
    const last = move;
    move = undefined;
    if (last === "undone" && reached === depth) {
      handler()?.();
    } else if (last !== "wanted" && reached < depth && handler()) {
      move = "undone";
      // Not a new entry: Chromium's Back button skips those that a page adds without a tap.
      history.go(depth - reached);
    } else {
      depth = reached;
      onMove();
    }
  });
}
