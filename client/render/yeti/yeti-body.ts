import { Vector3 } from "three";
import type { VisualEffects } from "../effects/effects.ts";
import { PARTICLE_PRESETS } from "../effects/particle-presets.ts";
import { attachBone, BIPED_BONE, BipedRig } from "../primitives/biped.ts";
import { GaitTracker } from "../primitives/gait.ts";
import { InstancedRig } from "../primitives/instanced-rig.ts";
import { DANGER_RED, FROST_BLUE, lerpColour } from "../primitives/palette.ts";
import { PoseBlender } from "../primitives/pose.ts";
import { RENDER_ORDER } from "../primitives/render-order.ts";
import type { BodyParts, BossBody, BossState } from "../raid/boss/boss-body.ts";
import type { RaidRenderContext } from "../raid/render-context.ts";
import type { RenderStage } from "../stage/stage.ts";
import { EYE_SPACING, EYES_OFFSET, JAW_OFFSET } from "./yeti-head.ts";
import {
  YETI_BONE,
  YETI_BONE_COUNT,
  YETI_HEIGHT,
  YETI_PROPORTIONS,
  YETI_SCALE,
  YETI_STRIDE,
  yetiModel,
} from "./yeti-model.ts";
import { breathCycleAt, YETI_MOTIONS } from "./yeti-motions.ts";
import { EYE_GLOW_COLOUR } from "./yeti-paints.ts";
import { YETI_REST_POSE } from "./yeti-poses.ts";

/** The Yeti as a boss, with its glowing eyes and its breath. */
export class YetiBody implements BossBody {
  private readonly batch: InstancedRig;
  private readonly rig = new BipedRig(YETI_PROPORTIONS, YETI_BONE_COUNT);
  private readonly blender = new PoseBlender(YETI_REST_POSE);
  private readonly gait = new GaitTracker(YETI_STRIDE);

  constructor(
    stage: RenderStage,
    private readonly effects: VisualEffects,
  ) {
    const options = {
      bones: YETI_BONE_COUNT,
      capacity: 1,
      layer: RENDER_ORDER.giants,
      style: "solid",
    } as const;
    this.batch = stage.mount(new InstancedRig(yetiModel(), options));
    // It is made in the middle of a frame, where its warm-up instance would take its one place.
    this.batch.clear();
  }

  draw(state: BossState, context: RaidRenderContext): BodyParts {
    const { effects, gait } = this;
    const { act, height, flinch, rage, dissolve } = state;
    const size = height / YETI_HEIGHT;
    this.pose(state, size, context);
    const dye = lerpColour(FROST_BLUE, DANGER_RED, rage);
    this.batch.add(this.rig.bones, {
      dye,
      shine: 1 + 0.3 * rage,
      flash: flinch * effects.flashScale,
      dissolve,
    });

    const mouth = this.on(BIPED_BONE.head, 0, -0.4, 1.6);
    const [jaw, eyes] = this.blender.result.face;
    if (act.kind !== "dead") {
      for (const side of [1, -1]) {
        const eye = this.on(YETI_BONE.eyes, EYE_SPACING * side, 0, 0);
        effects.sprites.glow(eye, size * (0.8 + 0.4 * rage), EYE_GLOW_COLOUR, 0.25 + 0.45 * eyes);
      }
      if (jaw > 0.5 || breathCycleAt(context.frame.tick + 30) < -0.3)
        effects.particles.emit(PARTICLE_PRESETS.breath, mouth, 9 * context.deltaSeconds);
    }
    return {
      crown: this.on(BIPED_BONE.head, 0, 1.5, 0.4),
      mouth,
      back: this.on(BIPED_BONE.chest, 0, 3.2, -1.2),
      hands: [0, 1].map((side) => this.on(BIPED_BONE.forearm + side, 0, -2, 0)),
      footfall: gait.stepped
        ? this.on(BIPED_BONE.foot + Number(Math.sin(gait.phase) < 0), 0, 0, 0.3)
        : undefined,
      dye,
    };
  }

  private pose(
    { act, place, flinch }: BossState,
    size: number,
    { frame, deltaSeconds, jumped }: RaidRenderContext,
  ): void {
    const { blender, rig, gait } = this;
    if (jumped) blender.cut();
    gait.track(place.x / size, place.z / size, deltaSeconds);
    blender.begin();
    YETI_MOTIONS[act.kind]?.(blender, act, frame.tick, gait);
    blender.offset("chest", -0.05 * flinch, 0, 0.02 * flinch);
    blender.finish(`${act.kind} ${act.startTick}`, 8, deltaSeconds);

    const [jaw, eyes] = blender.result.face;
    rig.pose(blender.result);
    attachBone(rig.bone(YETI_BONE.jaw), rig.bone(BIPED_BONE.head), JAW_OFFSET, [jaw, 0, 0]);
    attachBone(rig.bone(YETI_BONE.eyes), rig.bone(BIPED_BONE.head), EYES_OFFSET).scale(
      new Vector3(1, eyes, 1),
    );
    rig.stand(place.x, place.y, place.z, place.yaw, YETI_SCALE * size);
  }

  /** A point of the body, in world space. */
  private on(bone: number, x: number, y: number, z: number): Vector3 {
    return new Vector3(x, y, z).applyMatrix4(this.rig.bone(bone));
  }
}
