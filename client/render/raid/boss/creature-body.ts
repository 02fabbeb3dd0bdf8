import { Vector3, type Matrix4 } from "three";
import type { CreatureBatch } from "../../creatures/creature-batch.ts";
import type { VisualEffects } from "../../effects/effects.ts";
import { BIPED_BONE } from "../../primitives/biped.ts";
import { GaitTracker } from "../../primitives/gait.ts";
import { DANGER_RED, lerpColour } from "../../primitives/palette.ts";
import { creatureMotionAt, MotionFader } from "../creatures/creature-motions.ts";
import type { RaidRenderContext } from "../render-context.ts";
import type { BodyParts, BossBody, BossState } from "./boss-body.ts";

/** Any creature of the bestiary as a boss. */
export class CreatureBody implements BossBody {
  private readonly gait: GaitTracker;
  private readonly fader = new MotionFader(0.3);

  constructor(
    private readonly batch: CreatureBatch,
    private readonly effects: VisualEffects,
  ) {
    this.gait = new GaitTracker(batch.creature.stride);
  }

  draw({ act, place, height, flinch, rage, dissolve }: BossState, context: RaidRenderContext): BodyParts {
    const { frame, clock } = context;
    const { creature } = this.batch;
    const scale = height / creature.height;
    // Its steps are as much longer as it is taller.
    this.gait.track(place.x / scale, place.z / scale, context.deltaSeconds);
    const motion = creatureMotionAt(act, frame.tick, this.gait, false, frame.encounter.boss.species);
    const isAsleep = act.kind === "sleep";
    const swell = 0.025 * flinch + (isAsleep ? 0.012 * Math.sin(clock * 1.5) : 0);
    const sway = act.kind === "stagger" ? 0.22 * Math.sin((frame.tick - act.startTick) * 0.17) : 0;
    const dye = lerpColour(creature.dye, DANGER_RED, rage);
    const bones = this.batch.show(
      this.fader.next(motion, clock, context),
      { ...place, yaw: place.yaw + sway, scale: scale * (1 + swell) },
      { dye, shine: isAsleep ? 0.4 : 1 + 0.3 * rage, flash: flinch * this.effects.flashScale, dissolve },
    );

    const on = (bone: number, y: number, z: number) =>
      new Vector3(0, y, z).applyMatrix4(bones[bone] as Matrix4);
    const head = creature.limblessHead ?? BIPED_BONE.head;
    const mouth = on(head, 0, 0.15 * creature.height);
    const hands =
      creature.limblessHead === undefined && [0, 1].map((side) => on(BIPED_BONE.forearm + side, -0.5, 0));
    const crown = on(head, 0, 0);
    crown.y += 0.22 * height;
    return {
      crown,
      mouth,
      back: { ...place, y: place.y + 0.65 * height },
      hands: hands || [mouth],
      footfall: this.gait.stepped ? place : undefined,
      dye,
    };
  }
}
