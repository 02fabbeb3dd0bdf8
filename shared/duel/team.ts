import type { PartyEntry } from "../battle/party-entry.ts";
import type { HeroClass, HeroLook } from "../content/looks.ts";
import { DUEL_FORMATS, DUEL_LEVEL, type DuelFormatName } from "./formats.ts";

export interface FighterBuild {
  nature: string;
  /** Empty for the species' usual four. */
  moves: string[];
}

export interface TeamCreature extends FighterBuild {
  species: string;
}

/** The hero, then creatures in order of preference. A format takes as many from the front as it needs. */
export interface DuelTeam {
  /** By class, so that changing class loses nothing. A class that is left out has its usual moves. */
  hero: Partial<Record<HeroClass, FighterBuild>>;
  creatures: TeamCreature[];
}

export const CREATURES_PER_TEAM = DUEL_FORMATS.triples.members - 1;

/** In ranked play the next creature takes its place. */
export const isRankedSpecies = (species: string): boolean => species !== "yeti";

export function duelParty(
  team: DuelTeam,
  { heroClass, race }: HeroLook,
  format: DuelFormatName,
  rankedSpeciesOnly: boolean,
): PartyEntry[] {
  const creatures = team.creatures.filter(({ species }) => !rankedSpeciesOnly || isRankedSpecies(species));
  return [{ species: heroClass, race, ...team.hero[heroClass] }, ...creatures]
    .slice(0, DUEL_FORMATS[format].members)
    .map((member) => ({ ...member, level: DUEL_LEVEL }));
}
