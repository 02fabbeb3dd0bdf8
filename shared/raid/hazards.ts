import type { Enemy } from "../combat/enemy.ts";
import { SPECIES } from "../content/bestiary/species.ts";
import { BLOWS, type BlowKind } from "../content/creatures.ts";
import { advance, distance, distanceAlong, ORIGIN, type Point } from "../math/geometry.ts";
import { beastPower } from "../weather/effects.ts";
import { travels, type Action } from "./action.ts";
import type { Hazard, RaidCreature, RaidState, RaidYeti } from "./state.ts";
import { covers, endTickOf, type Telegraph } from "./telegraph.ts";

/** Where one telegraph goes, and how it differs from its attack's own numbers. */
export interface Placement extends Point {
  heading?: number;
  reach?: number;
  delay?: number;
}

/** How far a body can run along `heading` before it is `range` from the centre. */
export function roomAhead(from: Point, heading: number, range: number): number {
  const toCentre = distanceAlong(from, heading, ORIGIN);
  const offCentre = distance(from, ORIGIN);
  const slack = toCentre * toCentre + range * range - offCentre * offCentre;
  return Math.max(0, Math.floor(toCentre + Math.sqrt(Math.max(0, slack))));
}

/** The blows that have yet to run their course. */
export const pendingHazards = (state: RaidState): Hazard[] =>
  state.hazards.filter(({ telegraph }) => state.tick <= endTickOf(telegraph));

export function openTelegraph(
  state: RaidState,
  { fighter, power }: { fighter: Enemy; power: number },
  attack: BlowKind,
  placement: Placement,
): Telegraph {
  const { shape, reach, spread, speed, windupTicks } = BLOWS[attack];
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
  const threatened = state.heroes.filter((hero) => covers(telegraph, hero)).map((hero) => hero.seat);
  state.hazards.push({ telegraph, attacker: fighter, power, threatened, judged: [], sharing: [] });
  return telegraph;
}

/** Puts an attack's telegraphs on the ground, and returns the action that goes with them. */
export function announce<Kind extends BlowKind>(
  state: RaidState,
  attacker: RaidYeti | RaidCreature,
  kind: Kind,
  [first, ...rest]: readonly [Placement, ...Placement[]],
): Action<Kind> {
  const { biome } = SPECIES[attacker.species ?? "yeti"];
  const source = { fighter: attacker.fighter, power: beastPower(state.weather, biome) };
  const main = openTelegraph(state, source, kind, first);
  const blasts = rest.map((placement) => openTelegraph(state, source, kind, placement).blastTick);
  const settleTick = Math.max(endTickOf(main), ...blasts);
  const landing = main.shape === "lane" ? advance(main, main.heading, main.reach) : main;
  const destination = travels(kind) ? landing : attacker;
  return {
    kind,
    startTick: state.tick,
    strikeTick: main.blastTick,
    settleTick,
    endTick: settleTick + BLOWS[kind].recoveryTicks,
    fromX: attacker.x,
    fromY: attacker.y,
    toX: destination.x,
    toY: destination.y,
  };
}
