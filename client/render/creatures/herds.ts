import type { Species } from "../../../shared/content/bestiary/types.ts";
import { creatureOf, recoloured } from "./catalogue.ts";
import type { Creature } from "./creature.ts";
import type { Herd } from "./herd.ts";

/** One herd for each model in each colour, made when it is first asked for. They all share their shaders. */
export class Herds {
  private readonly known = new Map<string, Herd>();

  constructor(private readonly make: (creature: Creature) => Herd) {}

  of({ model, colour }: Pick<Species, "model" | "colour">): Herd {
    const key = `${model} ${colour}`;
    let herd = this.known.get(key);
    if (!herd) {
      herd = this.make(recoloured(creatureOf(model), colour));
      // It may be made in the middle of a frame, where the copy that it starts with would show.
      if (colour) herd.clear();
      this.known.set(key, herd);
    }
    return herd;
  }
}
