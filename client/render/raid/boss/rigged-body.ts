import { Matrix4, Vector3 } from "three";
import type { VisualEffects } from "../../effects/effects.ts";
import { GaitTracker } from "../../primitives/gait.ts";
import { InstancedRig } from "../../primitives/instanced-rig.ts";
import { PoseBlender } from "../../primitives/pose.ts";
import { RENDER_ORDER } from "../../primitives/render-order.ts";
import type { RenderStage } from "../../stage/stage.ts";
import { isEntrance, type RaidRenderContext } from "../render-context.ts";
import {
  accentOf,
  DARK_BODY_FLASH,
  withSkin,
  type BodyParts,
  type BossBody,
  type BossState,
} from "./boss-body.ts";
import { playBossMotion } from "./boss-motions.ts";
import type { BodyPoint, BossRig } from "./boss-rig.ts";

/** A boss whose species has a rig for that. */
export class RiggedBody implements BossBody {
  private readonly batch: InstancedRig;
  private readonly blender: PoseBlender<string>;
  private readonly gait: GaitTracker;

  constructor(
    readonly traits: BossRig,
    skin: string | undefined,
    stage: RenderStage,
    private readonly effects: VisualEffects,
  ) {
    const options = { bones: traits.bones, capacity: 1, layer: RENDER_ORDER.giants, style: "solid" } as const;
    this.batch = stage.mount(new InstancedRig(withSkin(traits.model(), skin), options));
    // It is made in the middle of a frame, where its warm-up instance would take its one place.
    this.batch.clear();
    this.blender = new PoseBlender(traits.rest);
    this.gait = new GaitTracker(traits.stride);
  }

  draw(state: BossState, context: RaidRenderContext): BodyParts {
    const { traits: rig, blender, gait, effects } = this;
    const { act, place, height, flinch, rage, dissolve } = state;
    const { frame, deltaSeconds } = context;
    const size = height / rig.height;
    if (context.jumped) blender.cut();
    gait.track(place.x / size, place.z / size, deltaSeconds);
    blender.begin();
    playBossMotion(blender, rig, act, frame.tick, gait, isEntrance(frame));
    rig.flourish(blender, state, context);
    blender.offset("chest", -0.05 * flinch, 0, 0.02 * flinch);
    blender.finish(`${act.kind} ${act.startTick}`, 8, deltaSeconds);

    const root = new Matrix4().makeRotationY(place.yaw).scale(new Vector3(size, size, size));
    root.setPosition(place.x, place.y, place.z);
    const bones = rig.skeleton(blender.result);
    for (const bone of bones) bone.premultiply(root);
    const on = ([bone, ...at]: BodyPoint) => new Vector3(...at).applyMatrix4(bones[bone] as Matrix4);
    const dye = accentOf(rig.dye, rage, context);
    const flash = (rig.flash ?? DARK_BODY_FLASH) * flinch * effects.flashScale;
    const style = { dye, shine: 1 + 0.3 * rage, flash, dissolve };
    rig.finish({ pose: blender.result, bones, style, size, on, effects }, state, context);
    this.batch.add(bones, style);

    const { crown, mouth, back, hands, feet } = rig.points;
    const foot = feet[Number(Math.sin(gait.phase) < 0)];
    return {
      crown: on(crown),
      mouth: on(mouth),
      back: on(back),
      hands: hands.map(on),
      footfall: gait.stepped && foot ? on(foot) : undefined,
      dye: style.dye,
    };
  }
}
