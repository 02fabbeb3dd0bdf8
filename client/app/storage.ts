/** `localStorage` may be blocked, full or hold anything. The game then runs without it. */
export function load(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(`downworld.${key}`) ?? "null");
  } catch {
    return null;
  }
}

export function save(key: string, value: unknown): void {
  try {
    localStorage.setItem(`downworld.${key}`, JSON.stringify(value));
  } catch {
    // The value still holds for this visit.
  }
}
