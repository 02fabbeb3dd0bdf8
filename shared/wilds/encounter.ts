import { runStrategy } from "../battle/ai/index.ts";
import { createBattle } from "../battle/engine.ts";
import type { FighterSetup } from "../battle/fighter.ts";
import { createFighterSetup } from "../battle/party-entry.ts";
import type { BattleState, SlotChoice } from "../battle/state.ts";
import { battleViewFor } from "../battle/view.ts";
import { Hero } from "../combat/hero.ts";
import type { LocalisedText } from "../content/bestiary/types.ts";
import { getOwn } from "../content/get-own.ts";
import { DEFAULT_LOOK, type HeroLook } from "../content/looks.ts";
import {
  RANDOM_NATURE,
  type Encounter,
  type FighterTemplate,
  type WildsContent,
} from "../content/wilds/types.ts";
import type { Random } from "../math/random.ts";
import type { BattleLineup } from "../view/battle-frame.ts";
import type { Sky } from "../weather/climate.ts";
import { trainerStrategy } from "./trainer-ai.ts";

export const encounterFoes = ({ trainers }: WildsContent, { trainer, wild }: Encounter): FighterTemplate[] =>
  trainer === undefined ? wild : (getOwn(trainers, trainer)?.party ?? []);

export const foeSlotCount = ({ trainer, trainerSlots, wild }: Encounter): number =>
  trainer === undefined ? wild.length : trainerSlots;

export const encounterLevel = (content: WildsContent, encounter: Encounter): number =>
  Math.max(1, ...encounterFoes(content, encounter).map(({ level }) => level));

/** Undefined only for an encounter with no title and nobody in it. */
export const encounterTitle = (
  { trainers, bestiary }: WildsContent,
  { names, trainer, wild }: Encounter,
): LocalisedText | undefined =>
  names ??
  (trainer === undefined ? getOwn(bestiary.species, wild[0]?.species ?? "") : getOwn(trainers, trainer))
    ?.names;

export function fighterFromTemplate(
  { bestiary }: WildsContent,
  entry: FighterTemplate,
  random: Random,
): FighterSetup {
  const nature = entry.nature === RANDOM_NATURE ? random.pick(Object.keys(bestiary.natures)) : entry.nature;
  return createFighterSetup({ ...entry, nature }, bestiary);
}

/** For the question that the foes are asked now. A hard foe's takes a search. */
export const chooseForFoes = (
  content: WildsContent,
  { ai }: Encounter,
  state: BattleState,
  random: Random,
): SlotChoice[] => runStrategy(trainerStrategy(ai), battleViewFor(state, 1), random, content.bestiary);

/** The party's first able members lead, against fresh foes. Both sides must have somebody. */
export function createEncounterBattle(
  content: WildsContent,
  encounter: Encounter,
  party: FighterSetup[],
  random: Random,
  sky?: Sky,
): BattleState {
  const foes = encounterFoes(content, encounter).map((entry) => fighterFromTemplate(content, entry, random));
  return createBattle({
    seed: random.seed(),
    teams: [
      { party, slots: encounter.playerSlots },
      { party: foes, slots: foeSlotCount(encounter) },
    ],
    canFlee: encounter.canFlee,
    sky,
  });
}

/** Who stands in a battle that has just opened. `look` is the player's. */
export const encounterLineup = ({ teams }: BattleState, look: HeroLook): BattleLineup => ({
  slots: [teams[0].slots.length, teams[1].slots.length],
  members: [...teams[0].party, ...teams[1].party].map(({ id, side, species, combatant }) => ({
    ...{ id, side, species },
    level: combatant.lvl,
    look: combatant instanceof Hero ? (side === 0 ? look : foeLook(species, combatant)) : undefined,
    maxHealth: combatant.maxHealth,
    health: combatant.health,
  })),
});

const foeLook = (species: string, { race }: Hero): HeroLook => ({
  ...DEFAULT_LOOK,
  race,
  heroClass: species as HeroLook["heroClass"],
});
