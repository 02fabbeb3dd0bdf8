import type { Vector3Like } from "three";
import type { CreatureTransform } from "../../creatures/creature-batch.ts";
import type { Rgb } from "../../primitives/palette.ts";
import type { EnemyAct } from "../enemy-act.ts";
import type { RaidRenderContext } from "../render-context.ts";

export interface BossState {
  act: EnemyAct;
  place: Omit<Required<CreatureTransform>, "scale">;
  /** In metres. */
  height: number;
  /** Each from 0 to 1. */
  flinch: number;
  rage: number;
  dissolve: number;
}

/** Where a body's parts ended up, for the effects that come from them. */
export interface BodyParts {
  crown: Vector3Like;
  mouth: Vector3Like;
  back: Vector3Like;
  hands: readonly Vector3Like[];
  /** Set on the frame on which it comes down. */
  footfall: Vector3Like | undefined;
  /** The colour of its accents. */
  dye: Rgb;
}

/** A species' model and motions, grown to a boss's height. */
export interface BossBody {
  draw(state: BossState, context: RaidRenderContext): BodyParts;
}
