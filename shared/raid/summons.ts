import type { SpeciesId } from "../content/bestiary/species.ts";
import type { ByPartySize, Mechanic } from "../content/bosses/types.ts";
import { BOSS_RULES, COMMON_CREATURE_RULES, MAX_CREATURES } from "../content/enemy-rules.ts";
import { clampToRadius, headingTo, moveAlong, ORIGIN, type Point } from "../math/geometry.ts";
import { metres } from "../math/units.ts";
import { roamRadiusOf } from "./arena-collision.ts";
import { stationaryAction } from "./enemy-action.ts";
import { createEnemyFighter, enemyHealth } from "./enemy-stats.ts";
import { byPartySize } from "./mechanic.ts";
import { createPoseHistory } from "./pose-history.ts";
import { livingCreatures, type RaidCreature, type RaidState } from "./state.ts";

type Summon = NonNullable<Mechanic["summon"]>;

/** The angle between two of a pack as they appear, as a heading. */
const SPAWN_SPACING = 24;

/** A party that ignores its creatures gets one more than a pack, and never a crowd. */
export function summonCount(state: RaidState, { count }: Summon): number {
  const pack = byPartySize(count, state.scaledTo);
  return Math.min(pack, Math.min(MAX_CREATURES, pack + 1) - livingCreatures(state).length);
}

/** A whole pack has the same health for each hero, whatever the size of the party. */
export const creatureHealth = (
  state: RaidState,
  { rules, pack }: Pick<RaidCreature, "rules" | "pack">,
): number => Math.ceil(enemyHealth(state, rules.health) / byPartySize(pack, state.scaledTo));

/** Undefined if the encounter has no such creature. */
export function addCreature(
  state: RaidState,
  species: SpeciesId,
  at: Point,
  pack: ByPartySize,
): RaidCreature | undefined {
  const rules = state.setup.encounter.creatures?.[species];
  if (!rules) return undefined;
  const radius = metres(rules.radius);
  const { x, y } = clampToRadius(at, roamRadiusOf({ radius }));
  const pose = { x, y, facing: headingTo(state.boss, { x, y }) };
  const creature: RaidCreature = {
    id: ++state.creaturesMade,
    species,
    rules,
    pack,
    radius,
    ...pose,
    fighter: createEnemyFighter(state, creatureHealth(state, { rules, pack }), species),
    action: stationaryAction("arrive", pose, state.tick, COMMON_CREATURE_RULES.arrivalTicks),
    targetSeat: undefined,
    history: createPoseHistory(pose),
    summonedTick: state.tick,
    wounds: {},
  };
  state.creatures.push(creature);
  return creature;
}

/** The pack appears on an arc around the boss, on the side where the arena has room. */
export function summonPack(state: RaidState, summon: Summon): void {
  const { boss, random } = state;
  const count = summonCount(state, summon);
  const first =
    headingTo(boss, ORIGIN) -
    (SPAWN_SPACING * (count - 1)) / 2 +
    random.between(-SPAWN_SPACING, SPAWN_SPACING);
  for (let index = 0; index < count; index++) {
    const species = summon.species[state.creaturesMade % summon.species.length];
    const at = moveAlong(boss, first + index * SPAWN_SPACING, BOSS_RULES.summonDistance);
    if (species) addCreature(state, species, at, summon.count);
  }
  state.lastPackSize = livingCreatures(state).length;
}
