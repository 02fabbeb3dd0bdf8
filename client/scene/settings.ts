import type { Direction } from "./stage/camera-rig.ts";

export interface SceneSettings {
  quality: "auto" | "low" | "medium" | "high";
  reducedMotion: boolean;
  reducedFlashes: boolean;
}

/** How a replay's time runs. Live play needs neither. */
export interface Timing {
  /** The world's seconds in one of the viewer's: 0 while paused. The camera keeps the viewer's time. */
  pace?: number;
  /** This frame was sought, and does not follow from the last, however near it is. */
  sought?: boolean;
}

export interface Viewpoint extends Timing {
  shot: "menu" | "follow" | "overview" | Direction;
  /** The viewer's own hero, or the one that a spectator's camera is on. */
  seat: number | undefined;
}
