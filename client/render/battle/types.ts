import type { Side } from "../../../shared/battle/fighter.ts";
import type { BattlePlaybackState } from "../../../shared/view/battle-frame.ts";
import type { SceneSettings } from "../settings.ts";
import type { CameraCommand } from "../stage/camera-rig.ts";
import type { FramingBounds } from "../stage/fit-shot.ts";

/** What a spectator's camera needs to choose its shot. */
export interface BattleCameraInput extends BattlePlaybackState {
  slots: readonly FramingBounds[];
  /** Those in the field, by id. */
  fighters: ReadonlyMap<number, FramingBounds>;
  /** The ids of the fighters that are winding up an attack, and of their targets. */
  threatened: readonly number[];
}

export interface BattleViewOptions {
  /** The side that stands on the left, in blue. */
  side: Side;
  /** The ids of the fighters to mark. */
  highlighted: readonly number[];
  /** No crowd stands round the ring, as in the Wilds. */
  noCrowd?: boolean;
  /** A spectator's camera, in place of the player's. */
  spectatorCamera?: (field: BattleCameraInput, deltaSeconds: number) => CameraCommand;
}

/** In CSS pixels on the canvas. */
export interface FighterScreenPosition {
  head: { x: number; y: number };
  feet: { x: number; y: number };
}

export interface BattleScene {
  /** Call once an animation frame. Without a state, the ring is empty. It survives a lost context. */
  render(instant: BattlePlaybackState | undefined, viewpoint: BattleViewOptions, deltaSeconds: number): void;
  configure(settings: SceneSettings): void;
  /** Where a fighter's slot was in the last frame: it does not follow a lunge. Undefined off the field. */
  place(id: number): FighterScreenPosition | undefined;
  /** The fighter under a finger, or near enough. */
  pick(x: number, y: number): number | undefined;
  /** Frees the WebGL context. The canvas cannot be used again. */
  dispose(): void;
}
