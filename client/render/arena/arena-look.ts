import type { RaidFrame } from "../../../shared/view/raid-frame.ts";
import type { VisualEffects } from "../effects/effects.ts";
import type { Environment } from "../primitives/environment.ts";
import type { ModelBuilder } from "../primitives/model-builder.ts";
import type { Rgb } from "../primitives/palette.ts";
import type { RaidRenderContext } from "../raid/render-context.ts";
import type { RenderStage } from "../stage/stage.ts";

/** Whatever moves in an arena. */
export interface ArenaMotion {
  draw(context: RaidRenderContext): void;
  dispose(): void;
}

/** All that makes one theme of arena. */
export interface ArenaLook {
  /** It must stay below 1.5 cm wherever heroes walk, since markers lie just above that. */
  buildGround(model: ModelBuilder): void;
  buildProps(model: ModelBuilder): void;
  /** On the origin. Its foot is exactly `radius` wide, and no part is wider. */
  buildObstacle(model: ModelBuilder, radius: number, height: number): void;
  /** How its light and weather differ from the open sky's. */
  environment(frame: RaidFrame): Partial<Environment>;
  /** Where a spectator sees the ground meet the sky, in metres from the middle. */
  horizonRadius: number;
  /** What feet and blows stir up. */
  dust: Rgb;
  mist: Rgb;
  /** The braziers' colours, and how high the one at a place burns. */
  fire: { flame: Rgb; pool: Rgb };
  fireHeight(x: number, z: number): number;
  animate?(stage: RenderStage, effects: VisualEffects): ArenaMotion;
}
