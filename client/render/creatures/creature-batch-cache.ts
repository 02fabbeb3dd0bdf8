import type { Species } from "../../../shared/content/bestiary/types.ts";
import type { HeroLook } from "../../../shared/content/looks.ts";
import { creatureForModel, recolourCreature } from "./catalogue.ts";
import type { CreatureBatch } from "./creature-batch.ts";
import type { AnimatedCreature } from "./creature.ts";

/** One batch for each model in each colour and outfit, created on first use. They all share their shaders. */
export class CreatureBatchCache {
  private readonly known = new Map<string, CreatureBatch>();

  constructor(private readonly make: (creature: AnimatedCreature) => CreatureBatch) {}

  of({ model, colour }: Pick<Species, "model" | "colour">, look?: HeroLook): CreatureBatch {
    const outfit = [look?.helm, look?.cloak].join(" ").trim();
    const key = `${model} ${colour} ${outfit}`;
    let batch = this.known.get(key);
    if (!batch) {
      batch = this.make(recolourCreature(creatureForModel(model, look), colour));
      // It may be created in the middle of a frame, where its warm-up instance would show.
      if (colour || outfit) batch.clear();
      this.known.set(key, batch);
    }
    return batch;
  }
}
