import { DEFAULT_LOOK, isHeroClass, type HeroLook } from "../../../shared/content/looks.ts";
import type { CreatureModel, ModelName } from "../../../shared/content/models.ts";
import { hexToRgb } from "../primitives/palette.ts";
import { assassinCreature } from "./assassin/index.ts";
import { berserkerCreature } from "./berserker/index.ts";
import type { AnimatedCreature } from "./creature.ts";
import { dragonCreature } from "./dragon/index.ts";
import { golemCreature } from "./golem/index.ts";
import { griffinCreature } from "./griffin/index.ts";
import { createHeroCreature } from "./hero.ts";
import { mudcroakCreature } from "./mudcroak/index.ts";
import { tidecoilCreature } from "./tidecoil/index.ts";
import { werewolfCreature } from "./werewolf/index.ts";
import { yetiCreature } from "./yeti.ts";

// This file imports every model. The raid loads only those that it needs, through raid-catalogue.ts.
const CREATURES: Record<CreatureModel, AnimatedCreature> = {
  assassin: assassinCreature,
  berserker: berserkerCreature,
  dragon: dragonCreature,
  golem: golemCreature,
  griffin: griffinCreature,
  mudcroak: mudcroakCreature,
  tidecoil: tidecoilCreature,
  werewolf: werewolfCreature,
  yeti: yetiCreature,
};

/** A hero takes its race and its glow from `look`, and its class from `name`. */
export const creatureForModel = (name: ModelName, look: HeroLook = DEFAULT_LOOK): AnimatedCreature =>
  isHeroClass(name) ? createHeroCreature({ ...look, heroClass: name }) : CREATURES[name];

/** What is left of the old colours keeps teeth, claws and markings apart. */
const TINT_SHARE = 0.75;

/** A creature in a species' own colour, as #rrggbb. It has a different model, so it needs its own batch. */
export function recolourCreature(creature: AnimatedCreature, colour: string | undefined): AnimatedCreature {
  if (!colour) return creature;
  const dye = hexToRgb(colour);
  return { ...creature, dye, model: () => creature.model().tint(dye, TINT_SHARE) };
}
