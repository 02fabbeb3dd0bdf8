import { ARENA } from "../content/arena.ts";
import { YETI_ATTACKS, YETI_STATS, type YetiAttackKind } from "../content/yeti.ts";
import {
  clampToRadius,
  distance,
  FULL_TURN,
  headingTo,
  moveAlong,
  ORIGIN,
  type Point,
} from "../math/geometry.ts";
import { distanceToArenaEdge, telegraphAttack, type TelegraphPlacement } from "./hazards.ts";
import { isStanding, type RaidHero, type RaidState } from "./state.ts";

/** The Yeti's centre stays within this, so that its body stays on the plateau. */
export const YETI_ROAM_RADIUS = ARENA.radius - YETI_STATS.bodyRadius / 2;
const SHORTEST_CHARGE = 3 * YETI_STATS.bodyRadius;

const at = ({ x, y }: Point): Point => ({ x, y });

/** Where each attack puts its telegraphs. */
const PLACEMENTS: Record<
  YetiAttackKind,
  (state: RaidState, target: RaidHero) => [TelegraphPlacement, ...TelegraphPlacement[]]
> = {
  swipe: ({ boss }, target) => [{ ...at(boss), heading: headingTo(boss, target) }],
  leap: (_state, target) => [clampToRadius(target, YETI_ROAM_RADIUS)],
  ring: ({ boss }) => [at(boss)],
  mark: (_state, target) => [at(target)],

  spell({ heroes, random }, target) {
    const standing = heroes.filter(isStanding);
    const victims = [target];
    while (victims.length * YETI_STATS.heroesPerSpell < standing.length) {
      // Circles piled on one spot would only be harder to read.
      const apart = standing.filter((hero) =>
        victims.every((victim) => distance(hero, victim) > YETI_ATTACKS.spell.reach),
      );
      const victim = random.pick(apart);
      if (!victim) break;
      victims.push(victim);
    }
    return [at(target), ...victims.slice(1).map(at)];
  },

  charge({ boss }, target) {
    const atTarget = headingTo(boss, target);
    const heading =
      distanceToArenaEdge(boss, atTarget, YETI_ROAM_RADIUS) < SHORTEST_CHARGE
        ? headingTo(boss, ORIGIN)
        : atTarget;
    return [
      {
        ...at(boss),
        heading,
        reach: Math.min(YETI_ATTACKS.charge.reach, distanceToArenaEdge(boss, heading, YETI_ROAM_RADIUS)),
      },
    ];
  },

  shards({ heroes, random }, target) {
    const { strays, scatter, everyTicks } = YETI_STATS.shards;
    const standing = heroes.filter(isStanding);
    const scattered = Array.from({ length: strays }, (_, index) => {
      const away = random.between(2 * YETI_ATTACKS.shards.reach, scatter);
      const spot = moveAlong(random.pick(standing) ?? target, random.below(FULL_TURN), away);
      return { ...clampToRadius(spot, ARENA.radius), delay: (index + 1) * everyTicks };
    });
    return [at(target), ...standing.filter((hero) => hero !== target).map(at), ...scattered];
  },
};

export function beginYetiAttack(state: RaidState, kind: YetiAttackKind, target: RaidHero): void {
  const { boss } = state;
  const placements = PLACEMENTS[kind](state, target);
  boss.facing = placements[0].heading ?? headingTo(boss, target);
  boss.action = telegraphAttack(state, boss, kind, placements);
}
