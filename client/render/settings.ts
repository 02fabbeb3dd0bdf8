import type { ReplayTiming } from "../../shared/view/timing.ts";
import type { CameraCommand } from "./stage/camera-rig.ts";

export interface SceneSettings {
  quality: "auto" | "low" | "medium" | "high";
  reducedMotion: boolean;
  reducedFlashes: boolean;
}

export interface RaidViewOptions extends ReplayTiming {
  shot: "menu" | "follow" | "overview" | CameraCommand;
  /** The viewer's own hero, or the one that a spectator's camera is on. */
  seat: number | undefined;
}
