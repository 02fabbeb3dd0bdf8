import type { Vector3Like } from "three";
import type { BlastStyle } from "../../../../../shared/content/bosses/types.ts";
import type { Ground } from "../../../../../shared/raid/ground.ts";
import type { Telegraph } from "../../../../../shared/raid/telegraph.ts";
import type { VisualEffects } from "../../../effects/effects.ts";
import type { Patch } from "../area-spots.ts";
import type { Solids } from "./solids.ts";

/** What an element is drawn with. */
export interface Tools {
  effects: VisualEffects;
  solids: Solids;
}

/** Returns whether it is the whole blast. If not, the blast that every element has is played as well. */
export type Blast = (tools: Tools, telegraph: Telegraph, ground: Ground) => boolean;

/** Where one element differs from the effects that every element has. */
export interface ElementStyle {
  blasts: Partial<Record<BlastStyle, Blast>>;
  /** What is thrown from `source` at a patch, for this frame. It lands as `flown` reaches 1. */
  drawThrown?(tools: Tools, source: Vector3Like, patch: Patch, flown: number): void;
  /** One spot of an area that lingers, for this frame. */
  drawLingering?(tools: Tools, at: Vector3Like, size: number, phase: number): void;
  /** A travelling wave whose front is `ahead` metres from its origin, for this frame. */
  drawFront?(tools: Tools, telegraph: Telegraph, ahead: number, strength: number, tick: number): void;
}
