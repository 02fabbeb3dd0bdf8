import type { HeroLook } from "../../../shared/content/looks.ts";
import type { ModelName } from "../../../shared/content/models.ts";
import type { Creature } from "./creature.ts";
import { yeti } from "./yeti.ts";

const CREATURES: Partial<Record<ModelName, (look?: HeroLook) => Creature>> = { yeti: () => yeti };

/** This brings in every model: the raid imports its own few by name instead. */
export function creatureOf(name: ModelName, look?: HeroLook): Creature {
  const create = CREATURES[name];
  if (!create) throw new Error(`No model for ${name}`);
  return create(look);
}
