import { useLayoutEffect, useRef } from "preact/hooks";
import type { RaidEvent, RaidFrame } from "../../shared/view/raid-frame.ts";
import type { ReplayTiming } from "../../shared/view/timing.ts";
import type { RaidScene, RaidViewOptions } from "./index.ts";

export interface RaidPlaybackState extends ReplayTiming {
  frame: RaidFrame;
  events: readonly RaidEvent[];
}

export interface DrawnRaidFrame extends RaidPlaybackState {
  project: RaidScene["project"];
}

/** Gives the raid's frame to draw now: a room's, or a replay's. `seat` is the viewer's own hero. */
export type RaidFrameSource = (
  deltaSeconds: number,
) => (Omit<RaidPlaybackState, "events"> & { seat?: number }) | undefined;

/** A spectator's camera. */
type RaidCameraSource = (
  instant: RaidPlaybackState,
  deltaSeconds: number,
) => Pick<RaidViewOptions, "shot" | "seat">;

/** What the screen that is open gives the raid's loop. */
export const raidSources: { frames?: RaidFrameSource; camera?: RaidCameraSource } = {};

function useSource<Name extends keyof typeof raidSources>(
  name: Name,
  source: (typeof raidSources)[Name],
): void {
  useLayoutEffect(() => {
    raidSources[name] = source;
    return () => {
      if (raidSources[name] === source) raidSources[name] = undefined;
    };
  }, [source]);
}

export const useFrameSource = (source: RaidFrameSource): void => useSource("frames", source);
export const useCameraSource = (source: RaidCameraSource): void => useSource("camera", source);

const listeners = new Set<(drawn: DrawnRaidFrame) => void>();

export function notifyFrameDrawn(drawn: DrawnRaidFrame): void {
  for (const listener of listeners) listener(drawn);
}

/** Runs after each frame is drawn, for what must follow the scene more closely than a re-render could. */
export function useRaidFrame(listener: (drawn: DrawnRaidFrame) => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const relay = (drawn: DrawnRaidFrame) => latest.current(drawn);
    listeners.add(relay);
    return () => void listeners.delete(relay);
  }, []);
}
