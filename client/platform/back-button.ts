import { useLayoutEffect, useState } from "preact/hooks";
import { keepBackInGame } from "./history.ts";

interface Handler {
  /** Parents are rendered before their children, and a screen before the dialogs that it opens. */
  order: number;
  handle: () => void;
}

const active = new Set<Handler>();
let handlers = 0;

export const innermostBackHandler = (): (() => void) | undefined =>
  [...active].sort((a, b) => b.order - a.order)[0]?.handle;

/** While active, the Back button or gesture stays on the page and calls `handle`, unless something further in has it. */
export function useBack(handle: () => void, isActive = true): void {
  const [handler] = useState<Handler>(() => ({ order: handlers++, handle }));
  handler.handle = handle;
  useLayoutEffect(() => {
    if (!isActive) return undefined;
    keepBackInGame();
    active.add(handler);
    return () => void active.delete(handler);
  }, [isActive]);
}
