// The species that a raid can show. Only the home page's boss is in the first download.

import type { SpeciesId } from "../../../shared/content/bestiary/species.ts";
import type { CreatureModel } from "../../../shared/content/models.ts";
import { defer, type Deferred } from "../../platform/deferred.ts";
import type { VisualEffects } from "../effects/effects.ts";
import type { BossBody } from "../raid/boss/boss-body.ts";
import type { RenderStage } from "../stage/stage.ts";
import { YetiBody } from "../yeti/yeti-body.ts";
import type { AnimatedCreature } from "./creature.ts";

/** These have motions of their own as a boss. Any other boss is its creature, grown. */
export const BOSS_BODIES: Partial<
  Record<SpeciesId, new (stage: RenderStage, effects: VisualEffects) => BossBody>
> = {
  yeti: YetiBody,
};

const IMPORTS: Record<CreatureModel, () => Promise<AnimatedCreature>> = {
  assassin: async () => (await import("./assassin/index.ts")).assassinCreature,
  berserker: async () => (await import("./berserker/index.ts")).berserkerCreature,
  dragon: async () => (await import("./dragon/index.ts")).dragonCreature,
  golem: async () => (await import("./golem/index.ts")).golemCreature,
  griffin: async () => (await import("./griffin/index.ts")).griffinCreature,
  mudcroak: async () => (await import("./mudcroak/index.ts")).mudcroakCreature,
  tidecoil: async () => (await import("./tidecoil/index.ts")).tidecoilCreature,
  werewolf: async () => (await import("./werewolf/index.ts")).werewolfCreature,
  yeti: async () => (await import("./yeti.ts")).yetiCreature,
};

const requested: Partial<Record<CreatureModel, Deferred<AnimatedCreature>>> = {};

/** The first call starts its download. An encounter's schema allows no hero's class as a species. */
export function requestCreature(species: SpeciesId): Deferred<AnimatedCreature> {
  const model = species as CreatureModel;
  return (requested[model] ??= defer(model, IMPORTS[model]));
}
