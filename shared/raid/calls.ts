import { ENEMY_CLASSES } from "../combat/enemies.ts";
import { CALL, CREATURE, CREATURES, MAX_CREATURES, type CalledSpecies } from "../content/creatures.ts";
import { DIFFICULTIES } from "../content/difficulties.ts";
import { YETI } from "../content/yeti.ts";
import { advance, headingTo, keptWithin, ORIGIN, type Point } from "../math/geometry.ts";
import { actionInPlace } from "./action.ts";
import { CREATURE_RANGE } from "./creatures.ts";
import { enemyHealth, enemyStrength } from "./enemy-stats.ts";
import { historyFrom } from "./history.ts";
import { headcount, livingCreatures, type RaidCreature, type RaidState } from "./state.ts";

/** The angle between two of a pack as they appear, as a heading. */
const APART = 24;

/** How many come to one call: two for a lone hero, five for eight. */
const packSize = (heroes: number): number => 1 + Math.ceil(heroes / 2);

/** A party that ignores its creatures gets one more than a pack, and never a crowd. */
function vacancies(state: RaidState): number {
  const pack = packSize(headcount(state));
  return Math.min(pack, Math.min(MAX_CREATURES, pack + 1) - livingCreatures(state).length);
}

/** A whole pack has the same health for each hero, whatever the size of the party. */
export function creatureHealth(state: RaidState, species: CalledSpecies, heroes: number): number {
  const perHero = enemyHealth(CREATURES[species].health, state.difficulty, state.setup.tuning);
  return Math.ceil((perHero * heroes) / packSize(heroes));
}

export function isCallDue(state: RaidState): boolean {
  const { fighter, callsMade } = state.yeti;
  const sixths = CALL.belowSixths[callsMade] ?? 0;
  return fighter.getHealth() * 6 < fighter.getMaxHealth() * sixths && vacancies(state) > 0;
}

export function beginCall(state: RaidState): void {
  const { yeti, tick } = state;
  const { windupTicks, recoveryTicks } = YETI.call;
  const strikeTick = tick + windupTicks;
  yeti.action = {
    ...actionInPlace("call", yeti, tick, windupTicks + recoveryTicks),
    strikeTick,
    settleTick: strikeTick,
  };
  yeti.callsMade++;
}

export function addCreature(state: RaidState, species: CalledSpecies, { x, y }: Point): RaidCreature {
  const { difficulty, tick } = state;
  const pose = { x, y, facing: headingTo(state.yeti, { x, y }) };
  const creature: RaidCreature = {
    id: ++state.creaturesMade,
    species,
    ...pose,
    fighter: new ENEMY_CLASSES[species]({
      health: creatureHealth(state, species, headcount(state)),
      strength: enemyStrength(difficulty, state.setup.tuning),
      lvl: DIFFICULTIES[difficulty].level,
      traits: { momentumCap: CREATURE.momentumCap },
    }),
    action: actionInPlace("arrive", pose, tick, CREATURE.arrivalTicks),
    targetSeat: undefined,
    history: historyFrom(pose),
    calledTick: tick,
    wounds: {},
  };
  state.creatures.push(creature);
  return creature;
}

/** The pack appears on an arc around the Yeti, on the side where the plateau has room. */
export function answerCall(state: RaidState): void {
  const { yeti, random } = state;
  const count = vacancies(state);
  const first = headingTo(yeti, ORIGIN) - (APART * (count - 1)) / 2 + random.between(-APART, APART);
  for (let index = 0; index < count; index++) {
    const species = CALL.order[state.creaturesMade % CALL.order.length] ?? CALL.order[0];
    addCreature(
      state,
      species,
      keptWithin(advance(yeti, first + index * APART, CALL.distance), CREATURE_RANGE),
    );
  }
}
