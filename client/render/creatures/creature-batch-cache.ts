import type { Species } from "../../../shared/content/bestiary/types.ts";
import { creatureForModel, recolourCreature } from "./catalogue.ts";
import type { CreatureBatch } from "./creature-batch.ts";
import type { AnimatedCreature } from "./creature.ts";

/** One batch for each model in each colour, created on first use. They all share their shaders. */
export class CreatureBatchCache {
  private readonly known = new Map<string, CreatureBatch>();

  constructor(private readonly make: (creature: AnimatedCreature) => CreatureBatch) {}

  of({ model, colour }: Pick<Species, "model" | "colour">): CreatureBatch {
    const key = `${model} ${colour}`;
    let batch = this.known.get(key);
    if (!batch) {
      batch = this.make(recolourCreature(creatureForModel(model), colour));
      // It may be created in the middle of a frame, where its warm-up instance would show.
      if (colour) batch.clear();
      this.known.set(key, batch);
    }
    return batch;
  }
}
