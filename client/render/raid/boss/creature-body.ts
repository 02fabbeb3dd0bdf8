import { Vector3, type Matrix4 } from "three";
import type { RaidEncounter } from "../../../../shared/content/bosses/types.ts";
import { CreatureBatch } from "../../creatures/creature-batch.ts";
import type { AnimatedCreature } from "../../creatures/creature.ts";
import { motionsOfModel } from "../../creatures/motions.ts";
import type { VisualEffects } from "../../effects/effects.ts";
import { BIPED_BONE } from "../../primitives/biped.ts";
import { GaitTracker } from "../../primitives/gait.ts";
import type { RenderStage } from "../../stage/stage.ts";
import { creatureMotionAt, MotionFader } from "../creatures/creature-motions.ts";
import type { RaidRenderContext } from "../render-context.ts";
import {
  accentOf,
  DARK_BODY_FLASH,
  withSkin,
  type BodyParts,
  type BodyTraits,
  type BossBody,
  type BossState,
} from "./boss-body.ts";

/** The share of its flying pose that a hovering body keeps while it attacks. */
const FLYING_SHARE = 0.65;

/** Any creature of the bestiary as a boss. */
export class CreatureBody implements BossBody {
  readonly traits: BodyTraits;
  private readonly batch: CreatureBatch;
  private readonly gait: GaitTracker;
  private readonly fader = new MotionFader(0.3);

  constructor(
    creature: AnimatedCreature,
    { boss, look }: RaidEncounter,
    stage: RenderStage,
    private readonly effects: VisualEffects,
  ) {
    const model = () => withSkin(creature.model(), look?.skin);
    this.batch = stage.mount(new CreatureBatch({ ...creature, model }, 1));
    // It is made in the middle of a frame, where its warm-up instance would take its one place.
    this.batch.clear();
    this.gait = new GaitTracker(creature.stride);
    this.traits = { hasWings: motionsOfModel(boss.species).includes("fly") };
  }

  draw(state: BossState, context: RaidRenderContext): BodyParts {
    const { act, place, height, flinch, rage, dissolve, air } = state;
    const { frame, clock } = context;
    const { creature } = this.batch;
    const scale = height / creature.height;
    // Its steps are as much longer as it is taller.
    this.gait.track(place.x / scale, place.z / scale, context.deltaSeconds);
    const motion = creatureMotionAt(act, frame.tick, this.gait, false, frame.encounter.boss.species);
    const isAsleep = act.kind === "sleep";
    const swell = 0.025 * flinch + (isAsleep ? 0.012 * Math.sin(clock * 1.5) : 0);
    const sway = act.kind === "stagger" ? 0.22 * Math.sin((frame.tick - act.startTick) * 0.17) : 0;
    const dye = accentOf(creature.dye, rage, context);
    const faded = this.fader.next(motion, clock, context);
    if (air > 0 && this.traits.hasWings)
      faded.fading = { motion: "fly", progress: 0, weight: FLYING_SHARE * air };
    const bones = this.batch.show(
      faded,
      { ...place, yaw: place.yaw + sway, scale: scale * (1 + swell) },
      {
        dye,
        shine: isAsleep ? 0.4 : 1 + 0.3 * rage,
        flash: DARK_BODY_FLASH * flinch * this.effects.flashScale,
        dissolve,
      },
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
