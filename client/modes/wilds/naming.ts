import type { Species } from "../../../shared/content/bestiary/types.ts";
import { own } from "../../../shared/content/own.ts";
import { HERO_MEMBER, type Content } from "../../../shared/content/wilds/types.ts";
import { titleOf } from "../../../shared/wilds/encounter.ts";
import type { Wanderer } from "../../../shared/wilds/progress.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { isolated } from "../../platform/language/index.ts";

export function encounterName(content: Content, id: string): string {
  const encounter = own(content.encounters, id);
  const title = encounter && titleOf(content, encounter);
  return title ? inLanguage(title) : id;
}

export const targetName = (content: Content, id: string): string =>
  encounterName(content, own(content.targets, id)?.encounter ?? id);

/** The member must be one that today's content has. */
export const speciesOfMember = ({ bestiary }: Content, hero: Wanderer, id: string): Species =>
  bestiary.species[id === HERO_MEMBER ? hero.look.heroClass : id] as Species;

export const memberName = (content: Content, hero: Wanderer, id: string): string =>
  id === HERO_MEMBER ? isolated(hero.name) : inLanguage(speciesOfMember(content, hero, id).names);
