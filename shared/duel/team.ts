import type { PartyEntry } from "../battle/entrant.ts";
import type { HeroClass, HeroLook } from "../content/looks.ts";
import { DUEL_LEVEL, FORMATS, type FormatName } from "./formats.ts";

export interface Build {
  nature: string;
  /** Empty for the species' usual four. */
  moves: string[];
}

export interface Creature extends Build {
  species: string;
}

/** The hero, then creatures in order of preference. A format takes as many from the front as it needs. */
export interface DuelTeam {
  /** By class, so that changing class loses nothing. A class that is left out has its usual moves. */
  hero: Partial<Record<HeroClass, Build>>;
  creatures: Creature[];
}

export const TEAM_CREATURES = FORMATS.triples.members - 1;

/** In ranked play the next creature takes its place. */
export const isRankedSpecies = (species: string): boolean => species !== "yeti";

export function partyOf(
  team: DuelTeam,
  { heroClass, race }: HeroLook,
  format: FormatName,
  ranked: boolean,
): PartyEntry[] {
  const creatures = team.creatures.filter(({ species }) => !ranked || isRankedSpecies(species));
  return [{ species: heroClass, race, ...team.hero[heroClass] }, ...creatures]
    .slice(0, FORMATS[format].members)
    .map((member) => ({ ...member, level: DUEL_LEVEL }));
}
