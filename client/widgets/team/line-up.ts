import { defaultMoves } from "../../../shared/battle/entrant.ts";
import { AFFINITIES, effectivenessOf, type Affinity } from "../../../shared/content/bestiary/affinities.ts";
import { SPECIES, type SpeciesId } from "../../../shared/content/bestiary/species.ts";
import { DEFAULT_LOOK, isHeroClass, type HeroClass } from "../../../shared/content/looks.ts";
import { DUEL_LEVEL, FORMAT_NAMES, FORMATS } from "../../../shared/duel/formats.ts";
import { PLAIN_BUILD } from "../../../shared/duel/team-rules.ts";
import {
  isRankedSpecies,
  partyOf,
  type Build,
  type Creature,
  type DuelTeam,
} from "../../../shared/duel/team.ts";

/** All that the builder changes in a profile. Place 0 is the hero's, and the creatures follow. */
export interface LineUp {
  heroClass: HeroClass;
  team: DuelTeam;
  spareCreatures?: Creature[];
}

export interface Member extends Build {
  species: SpeciesId;
}

export const heroOf = ({ heroClass, team }: LineUp): Member => ({
  species: heroClass,
  ...(team.hero[heroClass] ?? PLAIN_BUILD),
});

/** The server sends only species that exist. */
export const membersOf = (lineUp: LineUp): Member[] => [
  heroOf(lineUp),
  ...(lineUp.team.creatures as Member[]),
];

export const movesOf = ({ species, moves }: Member): string[] =>
  moves.length > 0 ? moves : defaultMoves(SPECIES[species], DUEL_LEVEL);

export function withMember(lineUp: LineUp, place: number, { species, ...build }: Member): LineUp {
  const { team } = lineUp;
  if (isHeroClass(species))
    return { ...lineUp, heroClass: species, team: { ...team, hero: { ...team.hero, [species]: build } } };
  const creatures = team.creatures.map((each, index) => (index + 1 === place ? { species, ...build } : each));
  return { ...lineUp, team: { ...team, creatures } };
}

/** Two creatures change places. */
export function swapped(lineUp: LineUp, from: number, to: number): LineUp {
  const { [from]: first, [to]: second } = membersOf(lineUp);
  return first && second ? withMember(withMember(lineUp, from, second), to, first) : lineUp;
}

/** The smallest format that takes a member, unless ranked play treats it otherwise. */
export function roleOf({ team }: LineUp, { species }: Member, place: number) {
  if (place === 0) return "hero";
  if (!isRankedSpecies(species)) return "unranked";
  const format = FORMAT_NAMES.find((name) => place < FORMATS[name].members) ?? "triples";
  const isRanked = partyOf(team, DEFAULT_LOOK, "singles", true).some((entry) => entry.species === species);
  return isRanked && format !== "singles" ? "standIn" : format;
}

/** How many members each affinity hits hard, the worst first. */
export const weaknessesOf = (members: Member[]): { affinity: Affinity; count: number }[] =>
  AFFINITIES.map((affinity) => ({
    affinity,
    count: members.filter(({ species }) => effectivenessOf(affinity, SPECIES[species].affinity) === "strong")
      .length,
  }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
