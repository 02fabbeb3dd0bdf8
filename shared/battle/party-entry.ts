import { requireEntry, requireInteger } from "../combat/checks.ts";
import type { Combatant } from "../combat/combatant.ts";
import { ENEMY_CLASSES } from "../combat/enemies.ts";
import { Enemy, FlyingEnemy } from "../combat/enemy.ts";
import { Hero } from "../combat/hero.ts";
import { MAX_LEVEL } from "../combat/levels.ts";
import { BESTIARY } from "../content/bestiary/index.ts";
import type { Bestiary, Species } from "../content/bestiary/types.ts";
import { isHeroClass, type Race } from "../content/looks.ts";
import { percentOf } from "../math/units.ts";
import type { FighterSetup } from "./fighter.ts";

export const MAX_MOVES = 4;

/** Few foes fly for long in a battle, so an elf's weaker blows are made up for, in percent of its species' stats. */
export const ELF_STAT_PERCENT = { health: 110, speed: 150 } as const;

export interface PartyEntry {
  species: string;
  level: number;
  /** Empty for the species' name. */
  nickname?: string;
  nature?: string;
  /** Empty for the last four that the species has learned by that level. */
  moves?: readonly string[];
  /** For a hero. */
  race?: Race;
  /** What is left from an earlier battle. */
  health?: number;
}

export const movesLearnedBy = ({ learnset }: Species, level: number): string[] =>
  learnset.filter((learned) => learned.level <= level).map(({ move }) => move);

export const defaultMoves = (species: Species, level: number): string[] =>
  movesLearnedBy(species, level).slice(-MAX_MOVES);

function statsOf(entry: PartyEntry, { stats }: Species): Species["stats"] {
  if (entry.race !== "elf" || !isHeroClass(entry.species)) return stats;
  return {
    ...stats,
    health: percentOf(stats.health, ELF_STAT_PERCENT.health),
    speed: percentOf(stats.speed, ELF_STAT_PERCENT.speed),
  };
}

function createCombatant(entry: PartyEntry, species: Species): Combatant {
  const { species: id, level, nickname, race } = entry;
  const { health, strength } = statsOf(entry, species);
  const stats = {
    name: nickname?.trim() ? nickname : species.names.en,
    lvl: level,
    health: health * level,
    strength,
  };
  if (isHeroClass(id)) return new Hero({ ...stats, heroClass: id, race });
  if (species === BESTIARY.species[id] && Object.hasOwn(ENEMY_CLASSES, id))
    return new ENEMY_CLASSES[id as keyof typeof ENEMY_CLASSES](stats);
  return new (species.traits.flyer ? FlyingEnemy : Enemy)({ ...stats, species });
}

/** Builds a fresh fighter from an entry, which stays as it was. Throws, naming the field, if it is invalid. */
export function createFighterSetup(entry: PartyEntry, bestiary: Bestiary = BESTIARY): FighterSetup {
  const species = requireEntry("species", entry.species, bestiary.species);
  const level = requireInteger("level", entry.level, 1, MAX_LEVEL);
  const moves = [...new Set(entry.moves?.length ? entry.moves : defaultMoves(species, level))];
  requireInteger("the number of moves", moves.length, 1, MAX_MOVES);

  const combatant = createCombatant(entry, species);
  combatant.setHealth(Math.min(combatant.maxHealth, entry.health ?? Infinity));
  return {
    combatant,
    species: entry.species,
    affinity: species.affinity,
    biome: isHeroClass(entry.species) ? undefined : species.biome,
    speed: statsOf(entry, species).speed,
    nature: entry.nature
      ? { ...requireEntry("nature", entry.nature, bestiary.natures), id: entry.nature }
      : undefined,
    moves: moves.map((id) => ({ id, move: requireEntry("move", id, bestiary.moves) })),
  };
}
