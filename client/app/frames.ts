import { useLayoutEffect, useRef } from "preact/hooks";
import type { RaidEvent, RaidFrame } from "../../shared/view/frame.ts";
import type { RaidScene } from "../scene/index.ts";

export interface Drawn {
  frame: RaidFrame;
  events: readonly RaidEvent[];
  project: RaidScene["project"];
}

const listeners = new Set<(drawn: Drawn) => void>();

export function announceFrame(drawn: Drawn): void {
  for (const listener of listeners) listener(drawn);
}

/** Runs after each frame is drawn, for what must follow the scene more closely than a re-render could. */
export function useFrame(listener: (drawn: Drawn) => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const relay = (drawn: Drawn) => latest.current(drawn);
    listeners.add(relay);
    return () => void listeners.delete(relay);
  }, []);
}
