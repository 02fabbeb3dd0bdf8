import { MAX_CREATURES, type CalledSpecies } from "../../../../shared/content/creatures.ts";
import type { CreatureActionKind } from "../../../../shared/raid/action.ts";
import type { CreatureFrame } from "../../../../shared/view/frame.ts";
import { assassin } from "../../creatures/assassin/index.ts";
import type { Creature } from "../../creatures/creature.ts";
import { griffin } from "../../creatures/griffin/index.ts";
import { Herd } from "../../creatures/herd.ts";
import { werewolf } from "../../creatures/werewolf/index.ts";
import { CLEAR_ICE, type Effects } from "../../effects/effects.ts";
import { SPRAYS } from "../../effects/sprays.ts";
import { FROST, WHITE } from "../../kit/palette.ts";
import type { Stage } from "../../stage/stage.ts";
import { erupt } from "../blasts.ts";
import { chestHeightOf } from "../enemies.ts";
import { above, type Moment } from "../moment.ts";
import { CreatureActor } from "./creature-actor.ts";

/** The creatures that the Yeti has called, each species in one draw call. */
export class Pack {
  private readonly herds: Record<CalledSpecies, Herd>;
  private readonly actors = new Map<number, CreatureActor>();

  constructor(
    stage: Stage,
    private readonly effects: Effects,
  ) {
    // The dead fade while those that replace them arrive.
    const herd = (creature: Creature) => stage.mount(new Herd(creature, 2 * MAX_CREATURES));
    this.herds = { werewolf: herd(werewolf), assassin: herd(assassin), griffin: herd(griffin) };
  }

  clear(): void {
    this.actors.clear();
  }

  struck(id: number, strength: number): void {
    this.actors.get(id)?.flash.start(strength);
  }

  /** What goes with the start of an action. */
  begin(kind: CreatureActionKind, creature: CreatureFrame): void {
    const { effects } = this;
    const [feet, chest] = [above(creature, 0.1), above(creature, chestHeightOf(creature))];
    if (kind === "arrive") {
      erupt(effects, creature, 7, 0.9, 1.3, CLEAR_ICE);
      effects.shockwave(feet, 2.4, FROST, 0.7);
      effects.particles.emit(SPRAYS.ice, feet, 10, 0.6);
      effects.timeline.play(0.9, (life) =>
        effects.shaft(feet, 2.4 * (1 - life), 7, FROST, (1 - life) * effects.brilliance),
      );
    } else if (kind === "takeOff") {
      effects.shockwave(feet, 2.2, WHITE);
      effects.particles.emit(SPRAYS.powder, feet, 6, 0.8);
    } else if (kind === "dead") {
      effects.flare(chest, 4, FROST);
      effects.particles.emit(SPRAYS.tufts, chest, 12, 0.4);
      effects.particles.emit(SPRAYS.spirit, chest, 10, 0.5);
    }
  }

  draw(moment: Moment): void {
    const { creatures } = moment.frame;
    for (const id of this.actors.keys())
      if (!creatures.some((creature) => creature.id === id)) this.actors.delete(id);
    for (const creature of creatures) {
      const actor =
        this.actors.get(creature.id) ??
        new CreatureActor(creature, this.herds[creature.species], this.effects);
      this.actors.set(creature.id, actor);
      actor.draw(creature, moment);
    }
  }
}
