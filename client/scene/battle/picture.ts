import type { Side } from "../../../shared/battle/fighter.ts";
import type { BattleFrame, Beat } from "../../../shared/view/battle-frame.ts";
import type { SceneSettings } from "../settings.ts";

/** One instant of a battle, and the beats that have started since the last. */
export interface BattleInstant {
  frame: BattleFrame;
  beats: readonly Beat[];
}

export interface BattleViewpoint {
  /** The side that stands on the left, in blue. */
  side: Side;
  /** The ids of the fighters to mark. */
  highlighted: readonly number[];
}

/** In CSS pixels on the canvas. */
export interface ScreenPlace {
  head: { x: number; y: number };
  feet: { x: number; y: number };
}

export interface BattleScene {
  /** Call it once an animation frame. Without an instant, the ring is empty. It outlives a lost context. */
  render(instant: BattleInstant | undefined, viewpoint: BattleViewpoint, deltaSeconds: number): void;
  configure(settings: SceneSettings): void;
  /** Where a fighter's post was in the last picture: it does not follow a lunge. Undefined off the field. */
  place(id: number): ScreenPlace | undefined;
  /** The fighter under a finger, or near enough. */
  pick(x: number, y: number): number | undefined;
  /** Frees the context. The canvas is of no more use. */
  dispose(): void;
}
