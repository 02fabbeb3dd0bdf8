import { MAX_MOVES, movesLearnedBy } from "../battle/entrant.ts";
import { BESTIARY } from "../content/bestiary/index.ts";
import { HERO_CLASSES, isHeroClass } from "../content/looks.ts";
import { DUEL_LEVEL } from "./formats.ts";
import { DEFAULT_TEAM } from "./presets.ts";
import { TEAM_CREATURES, type Build, type Creature, type DuelTeam } from "./team.ts";

export const TEAM_SPECIES = Object.keys(BESTIARY.species).filter((species) => !isHeroClass(species));
const NATURES = Object.keys(BESTIARY.natures);

/** The nature that changes nothing, and the species' usual moves. */
export const PLAIN_BUILD: Readonly<Build> = { nature: "calm", moves: [] };

export function movesOpenTo(species: string): string[] {
  const known = BESTIARY.species[species];
  return known ? movesLearnedBy(known, DUEL_LEVEL) : [];
}

const repeatIn = (ids: string[]): string | undefined => ids.find((id, index) => ids.indexOf(id) < index);

function faultOfBuild(species: string, { nature, moves }: Build): string | undefined {
  if (!NATURES.includes(nature)) return `The ${species}'s nature, "${nature}", does not exist.`;
  if (moves.length > MAX_MOVES) return `The ${species} has ${moves.length} moves, and may have ${MAX_MOVES}.`;
  const foreign = moves.find((move) => !movesOpenTo(species).includes(move));
  if (foreign !== undefined) return `The ${species} cannot learn "${foreign}".`;
  const repeat = repeatIn(moves);
  return repeat && `The ${species} has "${repeat}" twice.`;
}

/** The first rule that a team breaks, in a sentence. */
export function faultOf({ hero, creatures }: DuelTeam): string | undefined {
  const species = creatures.map((creature) => creature.species);
  if (species.length !== TEAM_CREATURES)
    return `A team has ${TEAM_CREATURES} creatures, and this one has ${species.length}.`;
  const stranger = species.find((id) => !TEAM_SPECIES.includes(id));
  if (stranger !== undefined) return `"${stranger}" is not a creature.`;
  const repeat = repeatIn(species);
  if (repeat) return `The ${repeat} is in the team twice.`;
  return [
    ...Object.entries(hero).map(([heroClass, build]) => faultOfBuild(heroClass, build)),
    ...creatures.map((creature) => faultOfBuild(creature.species, creature)),
  ].find((fault) => fault !== undefined);
}

const mendBuild = (species: string, { nature, moves }: Build): Build => ({
  nature: NATURES.includes(nature) ? nature : PLAIN_BUILD.nature,
  moves: [...new Set(moves)].filter((move) => movesOpenTo(species).includes(move)).slice(0, MAX_MOVES),
});

/** Makes a team from an older bestiary legal. What still exists is kept, and newcomers join at the back. */
export function mendTeam({ hero, creatures }: DuelTeam): DuelTeam {
  const kept = new Map<string, Creature>();
  for (const { species, ...build } of [...creatures, ...DEFAULT_TEAM.creatures])
    if (TEAM_SPECIES.includes(species) && !kept.has(species))
      kept.set(species, { species, ...mendBuild(species, build) });
  const builds: DuelTeam["hero"] = {};
  for (const heroClass of HERO_CLASSES)
    if (hero[heroClass]) builds[heroClass] = mendBuild(heroClass, hero[heroClass]);
  return { hero: builds, creatures: [...kept.values()].slice(0, TEAM_CREATURES) };
}
