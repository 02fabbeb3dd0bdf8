import type { Direction } from "./stage/camera-rig.ts";
import type { Timing } from "../../shared/view/timing.ts";

export interface SceneSettings {
  quality: "auto" | "low" | "medium" | "high";
  reducedMotion: boolean;
  reducedFlashes: boolean;
}

export interface Viewpoint extends Timing {
  shot: "menu" | "follow" | "overview" | Direction;
  /** The viewer's own hero, or the one that a spectator's camera is on. */
  seat: number | undefined;
}
