import { Matrix4 } from "three";
import type { VisualEffects } from "../../effects/effects.ts";
import { InstancedRig } from "../../primitives/instanced-rig.ts";
import { ModelBuilder } from "../../primitives/model-builder.ts";
import { WHITE } from "../../primitives/palette.ts";
import { RENDER_ORDER } from "../../primitives/render-order.ts";
import type { RaidRenderContext } from "../../raid/render-context.ts";
import type { RenderStage } from "../../stage/stage.ts";
import type { ArenaMotion } from "../arena-look.ts";
import { createLiquid, type LiquidStyle } from "./liquid.ts";

/** A rigid part that turns or sways about its origin. */
export interface MovingPart {
  at: Matrix4;
  build(model: ModelBuilder): void;
  /** Sets `matrix` to its motion. Speeds are in hundredths of a radian a second, so that the clock can wrap. */
  move(matrix: Matrix4, clock: number): void;
}

export interface ThemeMotion {
  liquid: LiquidStyle;
  buildLiquid(model: ModelBuilder): void;
  parts: readonly MovingPart[];
  /** Its sparks, smoke and lights, for this frame. `clock` runs slowly with reduced motion. */
  drawAir(effects: VisualEffects, context: RaidRenderContext, clock: number): void;
}

/** A theme's liquid and its moving parts, in a draw call each. Both are always drawn, so they compile as it arrives. */
export function animateTheme(stage: RenderStage, effects: VisualEffects, theme: ThemeMotion): ArenaMotion {
  const [surface, model] = [new ModelBuilder(5), new ModelBuilder(6)];
  theme.buildLiquid(surface);
  const liquid = createLiquid(surface, theme.liquid);
  const parts = theme.parts.map((part, bone) => {
    model.bone = bone;
    part.build(model);
    return { part, bone: new Matrix4() };
  });
  const bones = parts.map(({ bone }) => bone);
  const rig = new InstancedRig(model, {
    bones: bones.length,
    capacity: 1,
    layer: RENDER_ORDER.scenery,
    style: "solid",
  });
  rig.mesh.castShadow = false;
  stage.scene.add(liquid, rig.mesh);
  return {
    draw(context) {
      for (const { part, bone } of parts) {
        part.move(bone, stage.clock);
        bone.premultiply(part.at);
      }
      rig.clear();
      rig.add(bones, { dye: WHITE });
      theme.drawAir(effects, context, stage.clock);
    },
    dispose() {
      // The liquid's material is left alone, so that the next theme finds its shader compiled.
      liquid.removeFromParent().geometry.dispose();
      rig.dispose();
    },
  };
}
