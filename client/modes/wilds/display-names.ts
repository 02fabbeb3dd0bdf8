import type { Species } from "../../../shared/content/bestiary/types.ts";
import { getOwn } from "../../../shared/content/get-own.ts";
import { HERO_MEMBER_ID, type WildsContent } from "../../../shared/content/wilds/types.ts";
import { encounterTitle } from "../../../shared/wilds/encounter.ts";
import type { WildsHero } from "../../../shared/wilds/progress.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { bidiIsolate } from "../../platform/language/index.ts";

export function encounterName(content: WildsContent, id: string): string {
  const encounter = getOwn(content.encounters, id);
  const title = encounter && encounterTitle(content, encounter);
  return title ? inLanguage(title) : id;
}

export const targetName = (content: WildsContent, id: string): string =>
  encounterName(content, getOwn(content.targets, id)?.encounter ?? id);

/** The member must be one that today's content has. */
export const speciesOfMember = ({ bestiary }: WildsContent, hero: WildsHero, id: string): Species =>
  bestiary.species[id === HERO_MEMBER_ID ? hero.look.heroClass : id] as Species;

export const memberName = (content: WildsContent, hero: WildsHero, id: string): string =>
  id === HERO_MEMBER_ID ? bidiIsolate(hero.name) : inLanguage(speciesOfMember(content, hero, id).names);
