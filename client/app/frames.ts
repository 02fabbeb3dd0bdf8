import { useLayoutEffect, useRef } from "preact/hooks";
import type { RaidEvent, RaidFrame } from "../../shared/view/frame.ts";
import type { RaidScene, Timing, Viewpoint } from "../scene/index.ts";

export interface RaidInstant extends Timing {
  frame: RaidFrame;
  events: readonly RaidEvent[];
}

export interface Drawn extends RaidInstant {
  project: RaidScene["project"];
}

/** What screens that load on demand lend to the loop, for as long as they are open. */
interface Loans {
  /** A replay, in place of a room's frames. */
  reel?: (deltaSeconds: number) => Omit<RaidInstant, "events"> | undefined;
  /** A spectator's camera. */
  camera?: (instant: RaidInstant, deltaSeconds: number) => Pick<Viewpoint, "shot" | "seat">;
}

export const loans: Loans = {};

export function useLoan<Name extends keyof Loans>(name: Name, loan: Loans[Name]): void {
  useLayoutEffect(() => {
    loans[name] = loan;
    return () => {
      if (loans[name] === loan) loans[name] = undefined;
    };
  }, [loan]);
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
