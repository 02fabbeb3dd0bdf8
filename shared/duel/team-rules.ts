import { MAX_MOVES, movesLearnedBy } from "../battle/party-entry.ts";
import { BESTIARY } from "../content/bestiary/index.ts";
import { HERO_CLASSES, isHeroClass } from "../content/looks.ts";
import { DUEL_LEVEL } from "./formats.ts";
import { DEFAULT_TEAM } from "./presets.ts";
import { CREATURES_PER_TEAM, type DuelTeam, type FighterBuild, type TeamCreature } from "./team.ts";

export const TEAM_SPECIES = Object.keys(BESTIARY.species).filter((species) => !isHeroClass(species));
const NATURES = Object.keys(BESTIARY.natures);

/** The nature that changes nothing, and the species' usual moves. */
export const DEFAULT_BUILD: Readonly<FighterBuild> = { nature: "calm", moves: [] };

export function learnableMoves(species: string): string[] {
  const known = BESTIARY.species[species];
  return known ? movesLearnedBy(known, DUEL_LEVEL) : [];
}

const firstDuplicate = (ids: string[]): string | undefined =>
  ids.find((id, index) => ids.indexOf(id) < index);

function buildError(species: string, { nature, moves }: FighterBuild): string | undefined {
  if (!NATURES.includes(nature)) return `The ${species}'s nature, "${nature}", does not exist.`;
  if (moves.length > MAX_MOVES) return `The ${species} has ${moves.length} moves, and may have ${MAX_MOVES}.`;
  const unlearnable = moves.find((move) => !learnableMoves(species).includes(move));
  if (unlearnable !== undefined) return `The ${species} cannot learn "${unlearnable}".`;
  const repeat = firstDuplicate(moves);
  return repeat && `The ${species} has "${repeat}" twice.`;
}

/** The first rule that a team breaks, in a sentence. */
export function teamError({ hero, creatures }: DuelTeam): string | undefined {
  const species = creatures.map((creature) => creature.species);
  if (species.length !== CREATURES_PER_TEAM)
    return `A team has ${CREATURES_PER_TEAM} creatures, and this one has ${species.length}.`;
  const unknownSpecies = species.find((id) => !TEAM_SPECIES.includes(id));
  if (unknownSpecies !== undefined) return `"${unknownSpecies}" is not a creature.`;
  const repeat = firstDuplicate(species);
  if (repeat) return `The ${repeat} is in the team twice.`;
  return [
    ...Object.entries(hero).map(([heroClass, build]) => buildError(heroClass, build)),
    ...creatures.map((creature) => buildError(creature.species, creature)),
  ].find((fault) => fault !== undefined);
}

const repairBuild = (species: string, { nature, moves }: FighterBuild): FighterBuild => ({
  nature: NATURES.includes(nature) ? nature : DEFAULT_BUILD.nature,
  moves: [...new Set(moves)].filter((move) => learnableMoves(species).includes(move)).slice(0, MAX_MOVES),
});

/** Makes a team from an older bestiary legal. What still exists is kept, and newcomers join at the back. */
export function repairTeam({ hero, creatures }: DuelTeam): DuelTeam {
  const kept = new Map<string, TeamCreature>();
  for (const { species, ...build } of [...creatures, ...DEFAULT_TEAM.creatures])
    if (TEAM_SPECIES.includes(species) && !kept.has(species))
      kept.set(species, { species, ...repairBuild(species, build) });
  const builds: DuelTeam["hero"] = {};
  for (const heroClass of HERO_CLASSES)
    if (hero[heroClass]) builds[heroClass] = repairBuild(heroClass, hero[heroClass]);
  return { hero: builds, creatures: [...kept.values()].slice(0, CREATURES_PER_TEAM) };
}
