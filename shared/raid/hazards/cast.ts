import type { Enemy } from "../../combat/enemy.ts";
import { SPECIES } from "../../content/bestiary/species.ts";
import type { Mechanic } from "../../content/bosses/types.ts";
import { MAX_HAZARDS } from "../../content/enemy-rules.ts";
import { FULL_TURN, headingTo, moveAlong } from "../../math/geometry.ts";
import type { Random } from "../../math/random.ts";
import { metresPerSecond, secondsToTicks } from "../../math/units.ts";
import { creatureDamagePercent } from "../../weather/effects.ts";
import { targetableHeroes } from "../chase.ts";
import { findMechanic, isAvailable, isChain, isThreat, heroesNeeded } from "../mechanic.ts";
import type { RaidEnemy, RaidHero, RaidState } from "../state.ts";
import { blastEndTick, telegraphCovers, type Telegraph } from "../telegraph.ts";
import type { Cast, Hazard } from "./hazard.ts";
import { pickHeroes } from "./pick-heroes.ts";
import { placeAreas } from "./place-areas.ts";
import { roomForEnemy } from "../arena-collision.ts";

export interface CastOrigin {
  enemy: RaidEnemy;
  target: RaidHero;
  /** Decides a random aim. */
  random: Random;
  /** Deals the damage in the enemy's place, at its base power. */
  weather?: Enemy;
  /** The party brought it on by failing another mechanic. */
  isPenalty?: boolean;
}

/** The mechanic of that id, unless this difficulty or this party goes without it. */
export function availableMechanic(state: RaidState, id: string): Mechanic | undefined {
  const mechanic = findMechanic(state.setup.encounter, id);
  return mechanic && isAvailable(mechanic, state.difficulty, targetableHeroes(state).length)
    ? mechanic
    : undefined;
}

/** The hazards that heroes still have to get out of the way of, or wait for. */
export const pendingHazards = (state: RaidState): Hazard[] =>
  state.hazards.filter(
    ({ telegraph, cast: { mechanic } }) =>
      state.tick <= blastEndTick(telegraph) && (isThreat(mechanic) || mechanic.summon),
  );

export const seatsIn = (state: RaidState, telegraph: Telegraph): number[] =>
  state.heroes.filter((hero) => telegraphCovers(telegraph, hero)).map((hero) => hero.seat);

/** Puts a mechanic's areas on the ground, with those of the mechanics that start with it. */
export function startMechanic(
  state: RaidState,
  id: string,
  origin: CastOrigin,
  sharedHeading?: number,
): Hazard[] {
  const mechanic = availableMechanic(state, id);
  if (!mechanic || state.hazards.length >= MAX_HAZARDS) return [];
  const { enemy, target, weather } = origin;
  const { delay = 0, warning, repeat, follows, lingers, at } = mechanic;
  const randomHeading = sharedHeading ?? origin.random.below(FULL_TURN);
  const { biome } = SPECIES[enemy.species ?? state.setup.encounter.boss.species];
  const cast: Cast = {
    mechanic,
    origin,
    attacker: weather ?? enemy.fighter,
    power: weather ? 100 : creatureDamagePercent(state.weather, biome),
    fromSky:
      !weather && (enemy.species ? enemy.fighter.flying : mechanic.from === "above" && !!mechanic.travel),
    tick: state.tick,
    partySize: targetableHeroes(state).length,
    areas: 0,
    passes: 0,
    failures: 0,
  };

  const hazards: Hazard[] = [];
  for (const [hero, linked] of pickHeroes(state, mechanic, enemy, target)) {
    const isFixed = !follows || (isChain(mechanic) && !linked);
    for (const [copy, area] of placeAreas(state, mechanic, enemy, hero, randomHeading).entries()) {
      if (state.hazards.length >= MAX_HAZARDS) break;
      const startTick = state.tick + secondsToTicks(delay) + copy * secondsToTicks(repeat?.every ?? 0);
      const blastTick = startTick + Math.max(1, secondsToTicks(warning));
      // Spelt out, so that all telegraphs have one hidden class.
      const telegraph: Telegraph = {
        id: ++state.hazardsMade,
        attack: id,
        shape: area.shape,
        x: area.x,
        y: area.y,
        heading: area.heading,
        reach: area.reach,
        inner: area.inner,
        spread: area.spread,
        speed: metresPerSecond(mechanic.speed ?? 0),
        startTick,
        blastTick,
        lingerTick: lingers ? blastTick + secondsToTicks(lingers.seconds) : 0,
        seat: hero.seat,
        follows: isFixed ? "" : at === "hero" ? "place" : "aim",
        linked: (linked ?? hero).seat,
        needs: heroesNeeded(mechanic, cast.partySize),
        progress: 0,
        outcome: "",
      };
      const threatened = seatsIn(state, telegraph);
      const hazard = {
        telegraph,
        cast,
        leads: false,
        threatened,
        judged: [],
        caught: [],
        cleared: [],
        pulses: {},
        blows: 0,
      };
      hazards.push(hazard);
      state.hazards.push(hazard);
      cast.areas++;
    }
  }
  // Only a mechanic that has placed an area starts others, so the limit on areas bounds the whole tree of them.
  if (hazards.length === 0) return hazards;
  for (const other of mechanic.with ?? [])
    hazards.push(...startMechanic(state, other, origin, randomHeading));
  return hazards;
}

/** Turns an enemy to its attack's first area, and sends it there if it travels. */
export function aimAttack(
  state: RaidState,
  enemy: RaidEnemy,
  { telegraph, cast: { mechanic, origin } }: Hazard,
): void {
  const isFromItself = (mechanic.at ?? "self") === "self" && !mechanic.turn;
  if (mechanic.shape) enemy.facing = isFromItself ? telegraph.heading : headingTo(enemy, origin.target);
  if (mechanic.travel === undefined) return;
  const end =
    telegraph.shape === "lane" ? moveAlong(telegraph, telegraph.heading, telegraph.reach) : telegraph;
  const { x, y } = roomForEnemy(state.setup.encounter, enemy, end);
  enemy.action = { ...enemy.action, toX: x, toY: y };
}

/** Starts a mechanic as an enemy's action, which lasts until all of its parts have blasted. */
export function beginAttack(state: RaidState, id: string, origin: CastOrigin): void {
  const hazards = startMechanic(state, id, origin);
  const [first] = hazards;
  if (!first) return;
  const { enemy } = origin;
  const { travel, recovery = 0 } = first.cast.mechanic;
  const strikeTick = first.telegraph.blastTick;
  const settleTick = Math.max(...hazards.map(({ telegraph }) => blastEndTick(telegraph)));
  enemy.action = {
    kind: id,
    startTick: state.tick,
    departTick: travel === undefined ? 0 : Math.max(state.tick, strikeTick - secondsToTicks(travel)),
    arrivalTick: travel === undefined ? 0 : blastEndTick(first.telegraph),
    strikeTick,
    settleTick,
    endTick: settleTick + secondsToTicks(recovery),
    fromX: enemy.x,
    fromY: enemy.y,
    toX: enemy.x,
    toY: enemy.y,
  };
  first.leads = true;
  aimAttack(state, enemy, first);
}
