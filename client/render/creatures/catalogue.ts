import { DEFAULT_LOOK, isHeroClass, type HeroLook } from "../../../shared/content/looks.ts";
import type { CreatureModel, ModelName } from "../../../shared/content/models.ts";
import { rgb } from "../kit/palette.ts";
import { assassin } from "./assassin/index.ts";
import { berserker } from "./berserker/index.ts";
import type { Creature } from "./creature.ts";
import { dragon } from "./dragon/index.ts";
import { golem } from "./golem/index.ts";
import { griffin } from "./griffin/index.ts";
import { hero } from "./hero.ts";
import { mudcroak } from "./mudcroak/index.ts";
import { tidecoil } from "./tidecoil/index.ts";
import { werewolf } from "./werewolf/index.ts";
import { yeti } from "./yeti.ts";

// This file brings in every model. The raid imports its own few by name, to keep the rest out of its bundle.
const CREATURES: Record<CreatureModel, Creature> = {
  assassin,
  berserker,
  dragon,
  golem,
  griffin,
  mudcroak,
  tidecoil,
  werewolf,
  yeti,
};

/** A hero takes its race and its glow from `look`, and its class from `name`. */
export const creatureOf = (name: ModelName, look: HeroLook = DEFAULT_LOOK): Creature =>
  isHeroClass(name) ? hero({ ...look, heroClass: name }) : CREATURES[name];

/** What is left of the old colours keeps teeth, claws and markings apart. */
const TINT_SHARE = 0.75;

/** A creature in a species' own colour, as #rrggbb. Its model is then another, and needs a herd of its own. */
export function recoloured(creature: Creature, colour: string | undefined): Creature {
  if (!colour) return creature;
  const dye = rgb(colour);
  return { ...creature, dye, model: () => creature.model().tint(dye, TINT_SHARE) };
}
