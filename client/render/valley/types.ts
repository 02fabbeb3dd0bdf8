import type { HeroLook } from "../../../shared/content/looks.ts";
import type { Point } from "../../../shared/math/geometry.ts";
import type { HeroFrame } from "../../../shared/view/raid-frame.ts";
import type { Sky } from "../../../shared/weather/climate.ts";
import type { TargetStatus } from "../../../shared/wilds/targets.ts";
import type { SceneSettings } from "../settings.ts";

// This file needs no 3D, so a page can use it before the scene has loaded.

/** The duration of a lead's throw. */
export const LEAD_THROW_MS = 700;
/** The height of a bottom sheet, such as the choice of a lead. */
export const BOTTOM_SHEET_PIXELS = 136;

export type ValleyHeroFrame = Pick<
  HeroFrame,
  "x" | "y" | "facing" | "dashing" | "dashesReady" | "dashCharge" | keyof HeroLook
>;

export type TargetStatuses = Readonly<Record<string, Pick<TargetStatus, "state" | "beaten" | "watching">>>;

export interface LeadThrowState {
  target: string;
  /** The lead's species. Undefined for the hero, who leaps in person. */
  species: string | undefined;
  /** From 0 to 1. The target stays in sight for as long as there is a throw, even if it is `fighting`. */
  progress: number;
}

/** One instant of the valley, as plain data. Lengths are in millimetres and angles in headings, with fractions. */
export interface ValleyFrame {
  hero: ValleyHeroFrame;
  sky: Sky;
  /** By target. One that is left out is not drawn. */
  standings: TargetStatuses;
  grownHerbs: readonly string[];
  /** The target that a throw would go to. It stays in sight even if it is `fighting`, as while it speaks. */
  chosen?: string;
  /** The target to guide the player towards. */
  goal?: string;
  /** The target that has just spotted the player. It shows a "!", and stays in sight even if it is `fighting`. */
  spotter?: string;
  thrown?: LeadThrowState;
  /** A sheet is open, or about to be. The camera keeps the hero and the target above it. */
  underSheet?: boolean;
}

/** CSS pixels on the canvas. */
export interface ScreenPoint {
  x: number;
  y: number;
}

/** Above a target's head and its markers. `feet` is the y at which its body ends. */
export interface LabelPosition extends ScreenPoint {
  feet: number;
}

export interface ValleyScene {
  /** Call once an animation frame. It follows the canvas's CSS size, and survives a lost context. */
  render(frame: ValleyFrame, hovered: string | undefined, deltaSeconds: number): void;
  configure(settings: SceneSettings): void;
  /** From millimetres, `height` too, with the last camera. May be off screen. */
  project(point: Point, height: number): ScreenPoint;
  /** Undefined for a target that is not in sight. */
  labelPosition(target: string): LabelPosition | undefined;
  /** The target at or near a point of the canvas. */
  pick(point: ScreenPoint): string | undefined;
  /** Frees the WebGL context and its resources. */
  dispose(): void;
}
