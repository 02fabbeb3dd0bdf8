import type { GroundPoint } from "./terrain/terrain-height.ts";
import type { ValleyFrame } from "./types.ts";

/** What every part of the valley is given to draw one frame. */
export interface ValleyRenderContext {
  frame: ValleyFrame;
  hero: GroundPoint;
  hovered: string | undefined;
  clock: number;
  /** The clock for decorative motion. It stops when motion is reduced. */
  idleClock: number;
  deltaSeconds: number;
  /** This frame does not follow from the last, so nothing should ease into it. */
  jumped: boolean;
  /** Whether anything within `radius` metres of a point could be in view. */
  isInView: (spot: GroundPoint, radius: number) => boolean;
}
