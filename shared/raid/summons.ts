import { ENEMY_CLASSES } from "../combat/enemies.ts";
import { DIFFICULTIES } from "../content/difficulties.ts";
import {
  COMMON_CREATURE_RULES,
  CREATURE_RULES,
  MAX_CREATURES,
  SUMMON_RULES,
  type SummonedSpecies,
} from "../content/yeti-summons.ts";
import { YETI_STATS } from "../content/yeti.ts";
import { clampToRadius, headingTo, moveAlong, ORIGIN, type Point } from "../math/geometry.ts";
import { CREATURE_ROAM_RADIUS } from "./creatures.ts";
import { stationaryAction } from "./enemy-action.ts";
import { enemyHealth, enemyStrength } from "./enemy-stats.ts";
import { createPoseHistory } from "./pose-history.ts";
import { activeHeroCount, livingCreatures, type RaidCreature, type RaidState } from "./state.ts";

/** The angle between two of a pack as they appear, as a heading. */
const SPAWN_SPACING = 24;

/** How many one summons brings: two for a lone hero, five for eight. */
const packSize = (heroes: number): number => 1 + Math.ceil(heroes / 2);

/** A party that ignores its creatures gets one more than a pack, and never a crowd. */
function summonCount(state: RaidState): number {
  const pack = packSize(activeHeroCount(state));
  return Math.min(pack, Math.min(MAX_CREATURES, pack + 1) - livingCreatures(state).length);
}

/** A whole pack has the same health for each hero, whatever the size of the party. */
export function creatureHealth(state: RaidState, species: SummonedSpecies, heroes: number): number {
  const perHero = enemyHealth(CREATURE_RULES[species].health, state.difficulty, state.setup.tuning);
  return Math.ceil((perHero * heroes) / packSize(heroes));
}

export function isSummonDue(state: RaidState): boolean {
  const { fighter, summonsMade } = state.boss;
  const sixths = SUMMON_RULES.belowSixths[summonsMade] ?? 0;
  return fighter.getHealth() * 6 < fighter.getMaxHealth() * sixths && summonCount(state) > 0;
}

export function beginSummon(state: RaidState): void {
  const { boss, tick } = state;
  const { windupTicks, recoveryTicks } = YETI_STATS.call;
  const strikeTick = tick + windupTicks;
  boss.action = {
    ...stationaryAction("call", boss, tick, windupTicks + recoveryTicks),
    strikeTick,
    settleTick: strikeTick,
  };
  boss.summonsMade++;
}

export function addCreature(state: RaidState, species: SummonedSpecies, { x, y }: Point): RaidCreature {
  const { difficulty, tick } = state;
  const pose = { x, y, facing: headingTo(state.boss, { x, y }) };
  const creature: RaidCreature = {
    id: ++state.creaturesMade,
    species,
    ...pose,
    fighter: new ENEMY_CLASSES[species]({
      health: creatureHealth(state, species, activeHeroCount(state)),
      strength: enemyStrength(difficulty, state.setup.tuning),
      lvl: DIFFICULTIES[difficulty].level,
      traits: { momentumCap: COMMON_CREATURE_RULES.momentumCap },
    }),
    action: stationaryAction("arrive", pose, tick, COMMON_CREATURE_RULES.arrivalTicks),
    targetSeat: undefined,
    history: createPoseHistory(pose),
    summonedTick: tick,
    wounds: {},
  };
  state.creatures.push(creature);
  return creature;
}

/** The pack appears on an arc around the Yeti, on the side where the plateau has room. */
export function spawnSummonedPack(state: RaidState): void {
  const { boss, random } = state;
  const count = summonCount(state);
  const first =
    headingTo(boss, ORIGIN) -
    (SPAWN_SPACING * (count - 1)) / 2 +
    random.between(-SPAWN_SPACING, SPAWN_SPACING);
  for (let index = 0; index < count; index++) {
    const species =
      SUMMON_RULES.order[state.creaturesMade % SUMMON_RULES.order.length] ?? SUMMON_RULES.order[0];
    addCreature(
      state,
      species,
      clampToRadius(
        moveAlong(boss, first + index * SPAWN_SPACING, SUMMON_RULES.distance),
        CREATURE_ROAM_RADIUS,
      ),
    );
  }
}
