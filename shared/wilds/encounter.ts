import { decide } from "../battle/ai/index.ts";
import { createBattle } from "../battle/engine.ts";
import { createEntrant } from "../battle/entrant.ts";
import type { Entrant } from "../battle/fighter.ts";
import type { BattleState, Choice } from "../battle/state.ts";
import { viewOf } from "../battle/view.ts";
import { Hero } from "../combat/hero.ts";
import type { Names } from "../content/bestiary/types.ts";
import { DEFAULT_LOOK, type HeroLook } from "../content/looks.ts";
import { own } from "../content/own.ts";
import { RANDOM_NATURE, type Content, type Encounter, type Entry } from "../content/wilds/types.ts";
import type { Random } from "../math/random.ts";
import type { Cast } from "../view/battle-frame.ts";
import type { Sky } from "../weather/climate.ts";
import { trainerAi } from "./trainer-ai.ts";

export const foesOf = ({ trainers }: Content, { trainer, wild }: Encounter): Entry[] =>
  trainer === undefined ? wild : (own(trainers, trainer)?.party ?? []);

export const foeSlotsOf = ({ trainer, trainerSlots, wild }: Encounter): number =>
  trainer === undefined ? wild.length : trainerSlots;

export const levelOf = (content: Content, encounter: Encounter): number =>
  Math.max(1, ...foesOf(content, encounter).map(({ level }) => level));

/** Undefined only for an encounter with no title and nobody in it. */
export const titleOf = (
  { trainers, bestiary }: Content,
  { names, trainer, wild }: Encounter,
): Names | undefined =>
  names ??
  (trainer === undefined ? own(bestiary.species, wild[0]?.species ?? "") : own(trainers, trainer))?.names;

export function freshFighter({ bestiary }: Content, entry: Entry, random: Random): Entrant {
  const nature = entry.nature === RANDOM_NATURE ? random.pick(Object.keys(bestiary.natures)) : entry.nature;
  return createEntrant({ ...entry, nature }, bestiary);
}

/** For the question that the foes are asked now. A hard foe's takes a search. */
export const foesChoices = (
  content: Content,
  { ai }: Encounter,
  state: BattleState,
  random: Random,
): Choice[] => decide(trainerAi(ai), viewOf(state, 1), random, content.bestiary);

/** The party's first able members lead, against fresh foes. Both sides must have somebody. */
export function openBattle(
  content: Content,
  encounter: Encounter,
  party: Entrant[],
  random: Random,
  sky?: Sky,
): BattleState {
  const foes = foesOf(content, encounter).map((entry) => freshFighter(content, entry, random));
  return createBattle({
    seed: random.seed(),
    teams: [
      { party, slots: encounter.playerSlots },
      { party: foes, slots: foeSlotsOf(encounter) },
    ],
    canFlee: encounter.canFlee,
    sky,
  });
}

/** Who stands in a battle that has just opened. `look` is the player's. */
export const castOf = ({ teams }: BattleState, look: HeroLook): Cast => ({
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
