// The species that a raid can show. Only the home page's boss is in the first download.

import type { SpeciesId } from "../../../shared/content/bestiary/species.ts";
import type { CreatureModel } from "../../../shared/content/models.ts";
import { defer, type Deferred } from "../../platform/deferred.ts";
import type { BossRig } from "../raid/boss/boss-rig.ts";
import { yetiRig } from "../yeti/yeti-rig.ts";
import type { AnimatedCreature } from "./creature.ts";

const IMPORTS = {
  assassin: async () => (await import("./assassin/index.ts")).assassinCreature,
  berserker: async () => (await import("./berserker/index.ts")).berserkerCreature,
  dragon: async () => (await import("./dragon/index.ts")).dragonCreature,
  golem: async () => (await import("./golem/index.ts")).golemCreature,
  griffin: async () => (await import("./griffin/index.ts")).griffinCreature,
  mudcroak: async () => (await import("./mudcroak/index.ts")).mudcroakCreature,
  tidecoil: async () => (await import("./tidecoil/index.ts")).tidecoilCreature,
  werewolf: async () => (await import("./werewolf/index.ts")).werewolfCreature,
  yeti: async () => (await import("./yeti.ts")).yetiCreature,
  dragonBoss: async () => (await import("./dragon/boss.ts")).dragonRig,
  golemBoss: async () => (await import("./golem/boss.ts")).golemRig,
  tidecoilBoss: async () => (await import("./tidecoil/boss.ts")).tidecoilRig,
  creatureActor: async () => (await import("../raid/creatures/creature-actor.ts")).CreatureActor,
  creatureBody: async () => (await import("../raid/boss/creature-body.ts")).CreatureBody,
  stanceEffects: async () => (await import("../raid/boss/stance-effects.ts")).StanceEffects,
};

type Art = { [Name in keyof typeof IMPORTS]: Awaited<ReturnType<(typeof IMPORTS)[Name]>> };

const requested: Partial<Record<keyof Art, Deferred<unknown>>> = {};

/** The first call starts its download. */
export const requestArt = <Name extends keyof Art>(name: Name) =>
  (requested[name] ??= defer<unknown>(name, IMPORTS[name])) as Deferred<Art[Name]>;

/** An encounter's schema allows no hero's class as a species. */
export const requestCreature = (species: SpeciesId): Deferred<AnimatedCreature> =>
  requestArt(species as CreatureModel);

/** Each gives its rig once that has arrived. Any other boss is its creature, grown. */
export const BOSS_RIGS: Partial<Record<SpeciesId, () => BossRig | undefined>> = {
  yeti: () => yetiRig,
  dragon: () => requestArt("dragonBoss").module.peek(),
  golem: () => requestArt("golemBoss").module.peek(),
  tidecoil: () => requestArt("tidecoilBoss").module.peek(),
};
