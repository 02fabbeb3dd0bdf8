import type { Enemy } from "../combat/enemy.ts";
import { SPECIES } from "../content/bestiary/species.ts";
import { HAZARD_ATTACKS, type HazardKind } from "../content/yeti-summons.ts";
import { distance, distanceAlong, moveAlong, ORIGIN, type Point } from "../math/geometry.ts";
import { creatureDamagePercent } from "../weather/effects.ts";
import { isTravelAction, type EnemyAction } from "./enemy-action.ts";
import type { Hazard, RaidCreature, RaidState, RaidBoss } from "./state.ts";
import { blastEndTick, telegraphCovers, type Telegraph } from "./telegraph.ts";

/** Where one telegraph goes, and how it differs from its attack's own numbers. */
export interface TelegraphPlacement extends Point {
  heading?: number;
  reach?: number;
  delay?: number;
}

/** How far a body can run along `heading` before it is `range` from the centre. */
export function distanceToArenaEdge(from: Point, heading: number, range: number): number {
  const toCentre = distanceAlong(from, heading, ORIGIN);
  const offCentre = distance(from, ORIGIN);
  const slack = toCentre * toCentre + range * range - offCentre * offCentre;
  return Math.max(0, Math.floor(toCentre + Math.sqrt(Math.max(0, slack))));
}

/** The hazards that have not finished. */
export const pendingHazards = (state: RaidState): Hazard[] =>
  state.hazards.filter(({ telegraph }) => state.tick <= blastEndTick(telegraph));

export function addHazard(
  state: RaidState,
  { fighter, power }: { fighter: Enemy; power: number },
  attack: HazardKind,
  placement: TelegraphPlacement,
): Telegraph {
  const { shape, reach, spread, speed, windupTicks } = HAZARD_ATTACKS[attack];
  const startTick = state.tick + (placement.delay ?? 0);
  const telegraph: Telegraph = {
    id: ++state.hazardsMade,
    attack,
    shape,
    x: placement.x,
    y: placement.y,
    heading: placement.heading ?? 0,
    reach: placement.reach ?? reach,
    spread,
    speed,
    startTick,
    blastTick: startTick + windupTicks,
  };
  const threatened = state.heroes.filter((hero) => telegraphCovers(telegraph, hero)).map((hero) => hero.seat);
  state.hazards.push({ telegraph, attacker: fighter, power, threatened, resolvedSeats: [], sharing: [] });
  return telegraph;
}

/** Puts an attack's telegraphs on the ground, and returns the action that goes with them. */
export function telegraphAttack<Kind extends HazardKind>(
  state: RaidState,
  attacker: RaidBoss | RaidCreature,
  kind: Kind,
  [first, ...rest]: readonly [TelegraphPlacement, ...TelegraphPlacement[]],
): EnemyAction<Kind> {
  const { biome } = SPECIES[attacker.species ?? "yeti"];
  const source = { fighter: attacker.fighter, power: creatureDamagePercent(state.weather, biome) };
  const main = addHazard(state, source, kind, first);
  const blasts = rest.map((placement) => addHazard(state, source, kind, placement).blastTick);
  const settleTick = Math.max(blastEndTick(main), ...blasts);
  const landing = main.shape === "lane" ? moveAlong(main, main.heading, main.reach) : main;
  const destination = isTravelAction(kind) ? landing : attacker;
  return {
    kind,
    startTick: state.tick,
    strikeTick: main.blastTick,
    settleTick,
    endTick: settleTick + HAZARD_ATTACKS[kind].recoveryTicks,
    fromX: attacker.x,
    fromY: attacker.y,
    toX: destination.x,
    toY: destination.y,
  };
}
