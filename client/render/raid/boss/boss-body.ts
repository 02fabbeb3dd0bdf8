import type { Vector3Like } from "three";
import type { Element } from "../../../../shared/content/bosses/types.ts";
import type { CreatureTransform } from "../../creatures/creature-batch.ts";
import type { ModelBuilder } from "../../primitives/model-builder.ts";
import { DANGER_RED, hexToRgb, lerpColour, type Rgb } from "../../primitives/palette.ts";
import type { EnemyAct } from "../enemy-act.ts";
import type { RaidRenderContext } from "../render-context.ts";

export interface BossState {
  act: EnemyAct;
  place: Omit<Required<CreatureTransform>, "scale">;
  /** In metres. */
  height: number;
  /** Each from 0 to 1. */
  flinch: number;
  /** Its armour has just cancelled one of the viewer's blows. */
  parry: number;
  rage: number;
  dissolve: number;
  /** How far it has taken off, and how far it has sunk. */
  air: number;
  depth: number;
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

export interface BodyTraits {
  /** Without them, it hovers on a column. */
  hasWings?: boolean;
  /** What it hovers on and sinks into, whatever the attack. */
  element?: Element;
  /** It has an entrance and a death of its own. Other bodies roar, and dissolve. */
  isStaged?: boolean;
}

/** A species' model and motions, grown to a boss's height. */
export interface BossBody {
  readonly traits: BodyTraits;
  draw(state: BossState, context: RaidRenderContext): BodyParts;
}

/** Eyes, mouths and accents glow at least this much, and keep their colours under a skin. */
const ACCENT_GLOW = 0.6;

export const withSkin = (model: ModelBuilder, skin: string | undefined): ModelBuilder =>
  skin ? model.tint(hexToRgb(skin), 0.85, ACCENT_GLOW) : model;

/** How white a hit makes a body. A dark one would blink if it took as much as a white one needs. */
export const DARK_BODY_FLASH = 0.45;

/** The encounter's accent or the body's own, which turns red with rage. */
export function accentOf(own: Rgb, rage: number, { frame }: RaidRenderContext): Rgb {
  const accent = frame.encounter.look?.accent;
  return lerpColour(accent ? hexToRgb(accent) : own, DANGER_RED, rage);
}
