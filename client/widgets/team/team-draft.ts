import { defaultMoves } from "../../../shared/battle/party-entry.ts";
import { AFFINITIES, effectivenessOf, type Affinity } from "../../../shared/content/bestiary/affinities.ts";
import { SPECIES, type SpeciesId } from "../../../shared/content/bestiary/species.ts";
import { DEFAULT_LOOK, isHeroClass, type HeroClass } from "../../../shared/content/looks.ts";
import { DUEL_FORMAT_NAMES, DUEL_FORMATS, DUEL_LEVEL } from "../../../shared/duel/formats.ts";
import { DEFAULT_BUILD } from "../../../shared/duel/team-rules.ts";
import {
  duelParty,
  isRankedSpecies,
  type DuelTeam,
  type FighterBuild,
  type TeamCreature,
} from "../../../shared/duel/team.ts";

/** All that the builder changes in a profile. Place 0 is the hero's, and the creatures follow. */
export interface TeamDraft {
  heroClass: HeroClass;
  team: DuelTeam;
  spareCreatures?: TeamCreature[];
}

export interface TeamMember extends FighterBuild {
  species: SpeciesId;
}

export const heroMemberOf = ({ heroClass, team }: TeamDraft): TeamMember => ({
  species: heroClass,
  ...(team.hero[heroClass] ?? DEFAULT_BUILD),
});

/** The server sends only species that exist. */
export const membersOf = (lineUp: TeamDraft): TeamMember[] => [
  heroMemberOf(lineUp),
  ...(lineUp.team.creatures as TeamMember[]),
];

export const movesOf = ({ species, moves }: TeamMember): string[] =>
  moves.length > 0 ? moves : defaultMoves(SPECIES[species], DUEL_LEVEL);

export function withMember(lineUp: TeamDraft, place: number, { species, ...build }: TeamMember): TeamDraft {
  const { team } = lineUp;
  if (isHeroClass(species))
    return { ...lineUp, heroClass: species, team: { ...team, hero: { ...team.hero, [species]: build } } };
  const creatures = team.creatures.map((each, index) => (index + 1 === place ? { species, ...build } : each));
  return { ...lineUp, team: { ...team, creatures } };
}

/** Two creatures change places. */
export function withMembersSwapped(lineUp: TeamDraft, from: number, to: number): TeamDraft {
  const { [from]: first, [to]: second } = membersOf(lineUp);
  return first && second ? withMember(withMember(lineUp, from, second), to, first) : lineUp;
}

/** The smallest format that takes a member, unless ranked play treats it otherwise. */
export function roleOf({ team }: TeamDraft, { species }: TeamMember, place: number) {
  if (place === 0) return "hero";
  if (!isRankedSpecies(species)) return "unranked";
  const format = DUEL_FORMAT_NAMES.find((name) => place < DUEL_FORMATS[name].members) ?? "triples";
  const isRanked = duelParty(team, DEFAULT_LOOK, "singles", true).some((entry) => entry.species === species);
  return isRanked && format !== "singles" ? "standIn" : format;
}

/** How many members each affinity hits hard, the worst first. */
export const weaknessesOf = (members: TeamMember[]): { affinity: Affinity; count: number }[] =>
  AFFINITIES.map((affinity) => ({
    affinity,
    count: members.filter(({ species }) => effectivenessOf(affinity, SPECIES[species].affinity) === "strong")
      .length,
  }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
