import type { CreatureFrame } from "../../../../shared/view/raid-frame.ts";
import { assassinCreature } from "../../creatures/assassin/index.ts";
import { CreatureBatch } from "../../creatures/creature-batch.ts";
import type { AnimatedCreature } from "../../creatures/creature.ts";
import { griffinCreature } from "../../creatures/griffin/index.ts";
import { werewolfCreature } from "../../creatures/werewolf/index.ts";
import { ICICLE_COLOUR, type VisualEffects } from "../../effects/effects.ts";
import { PARTICLE_PRESETS } from "../../effects/particle-presets.ts";
import { FROST_BLUE, WHITE } from "../../primitives/palette.ts";
import type { RenderStage } from "../../stage/stage.ts";
import { playSpikeBurst } from "../blasts.ts";
import { enemyChestHeight } from "../enemies.ts";
import { toScenePoint, type RaidRenderContext } from "../render-context.ts";
import { CreatureActor } from "./creature-actor.ts";
import { MAX_CREATURES } from "../../../../shared/content/enemy-rules.ts";
import type { SpeciesId } from "../../../../shared/content/bestiary/species.ts";

/** The creatures that the Yeti has summoned, each species in one draw call. */
export class CreatureActors {
  private readonly batches: Partial<Record<SpeciesId, CreatureBatch>>;
  private readonly actors = new Map<number, CreatureActor>();

  constructor(
    stage: RenderStage,
    private readonly effects: VisualEffects,
  ) {
    // The dead fade while those that replace them arrive.
    const batch = (creature: AnimatedCreature) => stage.mount(new CreatureBatch(creature, 2 * MAX_CREATURES));
    this.batches = {
      werewolf: batch(werewolfCreature),
      assassin: batch(assassinCreature),
      griffin: batch(griffinCreature),
    };
  }

  clear(): void {
    this.actors.clear();
  }

  flashHit(id: number, strength: number): void {
    this.actors.get(id)?.flash.start(strength);
  }

  /** Plays the effects for the start of an action. */
  begin(kind: string, creature: CreatureFrame): void {
    const { effects } = this;
    const [feet, chest] = [toScenePoint(creature, 0.1), toScenePoint(creature, enemyChestHeight(creature))];
    if (kind === "arrive") {
      playSpikeBurst(effects, creature, 7, 0.9, 1.3, ICICLE_COLOUR);
      effects.shockwave(feet, 2.4, FROST_BLUE, 0.7);
      effects.particles.emit(PARTICLE_PRESETS.ice, feet, 10, 0.6);
      effects.timeline.play(0.9, (life) =>
        effects.shaft(feet, 2.4 * (1 - life), 7, FROST_BLUE, (1 - life) * effects.flashScale),
      );
    } else if (kind === "takeOff") {
      effects.shockwave(feet, 2.2, WHITE);
      effects.particles.emit(PARTICLE_PRESETS.powder, feet, 6, 0.8);
    } else if (kind === "dead") {
      effects.flare(chest, 4, FROST_BLUE);
      effects.particles.emit(PARTICLE_PRESETS.tufts, chest, 12, 0.4);
      effects.particles.emit(PARTICLE_PRESETS.spirit, chest, 10, 0.5);
    }
  }

  draw(context: RaidRenderContext): void {
    const { creatures } = context.frame;
    for (const id of this.actors.keys())
      if (!creatures.some((creature) => creature.id === id)) this.actors.delete(id);
    for (const creature of creatures) {
      const batch = this.batches[creature.species];
      if (!batch) continue;
      const actor = this.actors.get(creature.id) ?? new CreatureActor(creature, batch, this.effects);
      this.actors.set(creature.id, actor);
      actor.draw(creature, context);
    }
  }
}
