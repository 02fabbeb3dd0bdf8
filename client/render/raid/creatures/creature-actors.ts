import type { CreatureFrame, RaidFrame } from "../../../../shared/view/raid-frame.ts";
import { requestArt } from "../../creatures/raid-catalogue.ts";
import type { VisualEffects } from "../../effects/effects.ts";
import { PARTICLE_PRESETS } from "../../effects/particle-presets.ts";
import { toMetres } from "../../primitives/maths.ts";
import { WHITE } from "../../primitives/palette.ts";
import { elementLookOf } from "../attacks/elements.ts";
import { enemyChestHeight, HOVER_HEIGHT } from "../enemies.ts";
import { toScenePoint, type RaidRenderContext } from "../render-context.ts";
import type { CreatureActor } from "./creature-actor.ts";
import { drawStandIn, type EnemyModels } from "./enemy-models.ts";
import { playCrown } from "../attacks/crown.ts";

/** The creatures that the boss has summoned, each species in one draw call. */
export class CreatureActors {
  private readonly actors = new Map<number, CreatureActor>();

  constructor(
    private readonly models: EnemyModels,
    private readonly effects: VisualEffects,
  ) {}

  clear(): void {
    this.actors.clear();
  }

  flashHit(id: number, strength: number): void {
    this.actors.get(id)?.flash.start(strength);
  }

  /** Plays the effects for the start of an action. */
  begin(kind: string, creature: CreatureFrame, { encounter }: RaidFrame): void {
    const { effects } = this;
    const element = elementLookOf(encounter);
    const { colour, debris } = element;
    const [feet, chest] = [toScenePoint(creature, 0.1), toScenePoint(creature, enemyChestHeight(creature))];
    if (kind === "arrive") {
      playCrown(effects, element, { ...feet, seed: creature.id }, 7, 0.9, 1.3);
      effects.shockwave(feet, 2.4, colour, 0.7);
      effects.particles.emit(debris, feet, 10, 0.6);
      effects.timeline.play(0.9, (life) =>
        effects.shaft(feet, 2.4 * (1 - life), 7, colour, (1 - life) * effects.flashScale),
      );
    } else if (kind === "takeOff") {
      effects.shockwave(feet, 2.2, WHITE);
      effects.particles.emit(PARTICLE_PRESETS.powder, feet, 6, 0.8);
    } else if (kind === "dead") {
      effects.flare(chest, 4, colour);
      effects.particles.emit(PARTICLE_PRESETS.tufts, chest, 12, 0.4);
      effects.particles.emit({ ...PARTICLE_PRESETS.spirit, colour }, chest, 10, 0.5);
    }
  }

  draw(context: RaidRenderContext): void {
    const { creatures } = context.frame;
    for (const id of this.actors.keys())
      if (!creatures.some((creature) => creature.id === id)) this.actors.delete(id);
    for (const creature of creatures) {
      const batch = this.models.batchOf(creature.species);
      const Actor = requestArt("creatureActor").module.peek();
      if (!batch || !Actor) {
        const feet = toScenePoint(creature, HOVER_HEIGHT * creature.altitude);
        if (creature.health > 0) drawStandIn(this.effects, feet, toMetres(creature.radius), 2.2);
        continue;
      }
      const actor = this.actors.get(creature.id) ?? new Actor(creature, batch, this.effects);
      this.actors.set(creature.id, actor);
      actor.draw(creature, context);
    }
  }
}
