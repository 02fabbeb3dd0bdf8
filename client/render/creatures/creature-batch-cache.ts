import type { Species } from "../../../shared/content/bestiary/types.ts";
import { creatureForModel, recolourCreature } from "./catalogue.ts";
import type { CreatureBatch } from "./creature-batch.ts";
import type { AnimatedCreature } from "./creature.ts";

/** One herd for each model in each colour, made when it is first asked for. They all share their shaders. */
export class CreatureBatchCache {
  private readonly known = new Map<string, CreatureBatch>();

  constructor(private readonly make: (creature: AnimatedCreature) => CreatureBatch) {}

  of({ model, colour }: Pick<Species, "model" | "colour">): CreatureBatch {
    const key = `${model} ${colour}`;
    let herd = this.known.get(key);
    if (!herd) {
      herd = this.make(recolourCreature(creatureForModel(model), colour));
      // It may be made in the middle of a frame, where the copy that it starts with would show.
      if (colour) herd.clear();
      this.known.set(key, herd);
    }
    return herd;
  }
}
