export interface SceneSettings {
  quality: "auto" | "low" | "medium" | "high";
  reducedMotion: boolean;
  reducedFlashes: boolean;
}

export interface Viewpoint {
  shot: "menu" | "follow" | "overview";
  /** The viewer's own hero, if any. */
  seat: number | undefined;
}
