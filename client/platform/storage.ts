/** `localStorage` may be blocked, full or hold anything. The game then runs without it. */
export function loadStored(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(`downworld.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** Calls back when another tab saves something. Returns the function that stops it. */
export function onStoredByOtherTab(listener: () => void): () => void {
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}

export function saveStored(key: string, value: unknown): void {
  try {
    localStorage.setItem(`downworld.${key}`, JSON.stringify(value));
  } catch {
    // The value still holds for this visit.
  }
}
