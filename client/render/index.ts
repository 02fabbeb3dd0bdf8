import type { Point } from "../../shared/math/geometry.ts";
import type { RaidEvent, RaidFrame } from "../../shared/view/raid-frame.ts";
import { RaidRenderer } from "./raid/raid-renderer.ts";
import type { RaidViewOptions, SceneSettings } from "./settings.ts";

export type { SceneSettings, RaidViewOptions };

export interface RaidScene {
  /** Call once an animation frame. It follows the canvas's CSS size, and survives a lost context. */
  render(
    frame: RaidFrame,
    events: readonly RaidEvent[],
    viewpoint: RaidViewOptions,
    deltaSeconds: number,
  ): void;
  configure(settings: SceneSettings): void;
  /** From game millimetres, `height` too, to CSS pixels on the canvas, with the last camera. May be off screen. */
  project(point: Point, height: number): { x: number; y: number };
}

/** Throws if there is no WebGL 2. Every shader has been compiled by the time it returns. */
export const createRaidScene = (canvas: HTMLCanvasElement, settings: SceneSettings): RaidScene =>
  new RaidRenderer(canvas, settings);
