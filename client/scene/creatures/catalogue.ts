import type { HeroLook } from "../../../shared/content/looks.ts";
import type { ModelName } from "../../../shared/content/models.ts";
import type { Creature } from "./creature.ts";
import { assassin } from "./assassin/index.ts";
import { berserker } from "./berserker/index.ts";
import { dragon } from "./dragon/index.ts";
import { golem } from "./golem/index.ts";
import { griffin } from "./griffin/index.ts";
import { mudcroak } from "./mudcroak/index.ts";
import { tidecoil } from "./tidecoil/index.ts";
import { werewolf } from "./werewolf/index.ts";
import { yeti } from "./yeti.ts";

const CREATURES: Partial<Record<ModelName, (look?: HeroLook) => Creature>> = {
  yeti: () => yeti,
  berserker: () => berserker,
  dragon: () => dragon,
  golem: () => golem,
  mudcroak: () => mudcroak,
  tidecoil: () => tidecoil,
  assassin: () => assassin,
  griffin: () => griffin,
  werewolf: () => werewolf,
};

/** This brings in every model: the raid imports its own few by name instead. */
export function creatureOf(name: ModelName, look?: HeroLook): Creature {
  const create = CREATURES[name];
  if (!create) throw new Error(`No model for ${name}`);
  return create(look);
}
