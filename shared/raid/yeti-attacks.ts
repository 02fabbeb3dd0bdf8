import { ARENA } from "../content/arena.ts";
import { ATTACKS, YETI, type AttackKind } from "../content/yeti.ts";
import {
  advance,
  distance,
  distanceAlong,
  FULL_TURN,
  headingTo,
  keptWithin,
  ORIGIN,
  type Point,
} from "../math/geometry.ts";
import { isStanding, type RaidHero, type RaidState } from "./state.ts";
import { covers, endTickOf, type Telegraph } from "./telegraph.ts";

/** The Yeti's centre stays within this, so that its body stays on the plateau. */
export const YETI_RANGE = ARENA.radius - YETI.bodyRadius / 2;
const SHORTEST_CHARGE = 3 * YETI.bodyRadius;

interface Placement extends Point {
  heading?: number;
  reach?: number;
  delay?: number;
}

const at = ({ x, y }: Point): Point => ({ x, y });

/** How far the Yeti can run along `heading` before the edge. */
function roomAhead(from: Point, heading: number): number {
  const toCentre = distanceAlong(from, heading, ORIGIN);
  const offCentre = distance(from, ORIGIN);
  const slack = toCentre * toCentre + YETI_RANGE * YETI_RANGE - offCentre * offCentre;
  return Math.floor(toCentre + Math.sqrt(Math.max(0, slack)));
}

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
    const heading = roomAhead(yeti, atTarget) < SHORTEST_CHARGE ? headingTo(yeti, ORIGIN) : atTarget;
    return [{ ...at(yeti), heading, reach: Math.min(ATTACKS.charge.reach, roomAhead(yeti, heading)) }];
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

function openTelegraph(state: RaidState, attack: AttackKind, placement: Placement): Telegraph {
  const { shape, reach, spread, speed, windupTicks } = ATTACKS[attack];
  const startTick = state.tick + (placement.delay ?? 0);
  const telegraph: Telegraph = {
    id: ++state.hazardsMade,
    attack,
    shape,
    ...at(placement),
    heading: placement.heading ?? 0,
    reach: placement.reach ?? reach,
    spread,
    speed,
    startTick,
    blastTick: startTick + windupTicks,
  };
  const threatened = state.heroes.filter((hero) => covers(telegraph, hero)).map((hero) => hero.seat);
  state.hazards.push({ telegraph, threatened, judged: [], sharing: [] });
  return telegraph;
}

export function beginAttack(state: RaidState, kind: AttackKind, target: RaidHero): void {
  const { yeti, tick } = state;
  const [first, ...rest] = PLACEMENTS[kind](state, target);
  const main = openTelegraph(state, kind, first);
  const blasts = rest.map((placement) => openTelegraph(state, kind, placement).blastTick);
  const settleTick = Math.max(endTickOf(main), ...blasts);

  const destination =
    kind === "leap" ? main : kind === "charge" ? advance(main, main.heading, main.reach) : yeti;
  yeti.facing = kind === "charge" ? main.heading : headingTo(yeti, target);
  yeti.action = {
    kind,
    startTick: tick,
    strikeTick: main.blastTick,
    settleTick,
    endTick: settleTick + ATTACKS[kind].recoveryTicks,
    fromX: yeti.x,
    fromY: yeti.y,
    toX: destination.x,
    toY: destination.y,
  };
}
