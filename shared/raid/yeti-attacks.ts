import { ARENA } from "../content/arena.ts";
import { ATTACKS, YETI, type AttackKind } from "../content/yeti.ts";
import { advance, distance, FULL_TURN, headingTo, keptWithin, ORIGIN, type Point } from "../math/geometry.ts";
import { announce, roomAhead, type Placement } from "./hazards.ts";
import { isStanding, type RaidHero, type RaidState } from "./state.ts";

/** The Yeti's centre stays within this, so that its body stays on the plateau. */
export const YETI_RANGE = ARENA.radius - YETI.bodyRadius / 2;
const SHORTEST_CHARGE = 3 * YETI.bodyRadius;

const at = ({ x, y }: Point): Point => ({ x, y });

/** Where each attack puts its telegraphs. */
const PLACEMENTS: Record<AttackKind, (state: RaidState, target: RaidHero) => [Placement, ...Placement[]]> = {
  swipe: ({ yeti }, target) => [{ ...at(yeti), heading: headingTo(yeti, target) }],
  leap: (_state, target) => [keptWithin(target, YETI_RANGE)],
  ring: ({ yeti }) => [at(yeti)],
  mark: (_state, target) => [at(target)],

  spell({ heroes, random }, target) {
    const standing = heroes.filter(isStanding);
    const victims = [target];
    while (victims.length * YETI.heroesPerSpell < standing.length) {
      // Circles piled on one spot would only be harder to read.
      const apart = standing.filter((hero) =>
        victims.every((victim) => distance(hero, victim) > ATTACKS.spell.reach),
      );
      const victim = random.pick(apart);
      if (!victim) break;
      victims.push(victim);
    }
    return [at(target), ...victims.slice(1).map(at)];
  },

  charge({ yeti }, target) {
    const atTarget = headingTo(yeti, target);
    const heading =
      roomAhead(yeti, atTarget, YETI_RANGE) < SHORTEST_CHARGE ? headingTo(yeti, ORIGIN) : atTarget;
    return [
      { ...at(yeti), heading, reach: Math.min(ATTACKS.charge.reach, roomAhead(yeti, heading, YETI_RANGE)) },
    ];
  },

  shards({ heroes, random }, target) {
    const { strays, scatter, everyTicks } = YETI.shards;
    const standing = heroes.filter(isStanding);
    const scattered = Array.from({ length: strays }, (_, index) => {
      const away = random.between(2 * ATTACKS.shards.reach, scatter);
      const spot = advance(random.pick(standing) ?? target, random.below(FULL_TURN), away);
      return { ...keptWithin(spot, ARENA.radius), delay: (index + 1) * everyTicks };
    });
    return [at(target), ...standing.filter((hero) => hero !== target).map(at), ...scattered];
  },
};

export function beginAttack(state: RaidState, kind: AttackKind, target: RaidHero): void {
  const { yeti } = state;
  const placements = PLACEMENTS[kind](state, target);
  yeti.facing = placements[0].heading ?? headingTo(yeti, target);
  yeti.action = announce(state, yeti, kind, placements);
}
