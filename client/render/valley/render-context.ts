import type { GroundPoint } from "./terrain/terrain-height.ts";
import type { ValleyFrame } from "./types.ts";

/** What every part of the valley is told when a frame is drawn. */
export interface ValleyRenderContext {
  picture: ValleyFrame;
  hero: GroundPoint;
  hovered: string | undefined;
  clock: number;
  /** The clock for what only bobs or drifts. It stands still when motion is reduced. */
  sway: number;
  deltaSeconds: number;
  /** This frame does not follow from the last, so nothing should ease into it. */
  jumped: boolean;
  /** Whether anything within `radius` metres of a spot could be in the picture. */
  isInView: (spot: GroundPoint, radius: number) => boolean;
}
