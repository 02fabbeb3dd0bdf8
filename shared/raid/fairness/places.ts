// Where the attacker and the heroes stand as a trial begins.

import { ARENA } from "../../content/arena.ts";
import { COMMON_CREATURE_RULES } from "../../content/enemy-rules.ts";
import { clampToRadius, distance, FULL_TURN, moveAlong, ORIGIN, type Point } from "../../math/geometry.ts";
import type { Random } from "../../math/random.ts";
import { metres } from "../../math/units.ts";
import { roomForEnemy } from "../arena-collision.ts";
import { setEnemyPosition } from "../chase.ts";
import { obstaclesAt } from "../ground.ts";
import { groundAt, type RaidEnemy, type RaidState } from "../state.ts";
import { telegraphCovers } from "../telegraph.ts";
import type { Setting } from "./settings.ts";

const DRAWS = 200;
const GRID_STEP = metres(0.5);
/** How far the heroes of a party that keeps together are from its first. */
const HUDDLE = metres(1.5);

export const ARENA_GRID: readonly Point[] = (() => {
  const line = Array.from(
    { length: (2 * ARENA.radius) / GRID_STEP + 1 },
    (_, at) => at * GRID_STEP - ARENA.radius,
  );
  return line
    .flatMap((x) => line.map((y) => ({ x, y })))
    .filter((at) => distance(at, ORIGIN) <= ARENA.radius);
})();

/** Clear of obstacles, and of all ground that hurts. */
export const isSafeGround = (state: RaidState, at: Point): boolean =>
  !state.hazards.some(
    ({ telegraph, cast }) => cast.mechanic.lingers?.damage && telegraphCovers(telegraph, at),
  ) && obstaclesAt(groundAt(state, state.tick), state.tick).every((each) => distance(each, at) >= each.reach);

const around = (random: Random, centre: Point, length: number): Point =>
  clampToRadius(moveAlong(centre, random.below(FULL_TURN), length), ARENA.radius);

const anywhere = (random: Random): Point => random.pick(ARENA_GRID) ?? ORIGIN;

/** The first of some draws that is allowed. The later ones are from the whole arena. */
function draw(random: Random, wanted: () => Point, isAllowed: (at: Point) => boolean): Point | undefined {
  for (let drawn = 0; drawn < DRAWS; drawn++) {
    const at = drawn < DRAWS / 4 ? wanted() : anywhere(random);
    if (isAllowed(at)) return at;
  }
  return undefined;
}

/** The last safe ground on a line from the centre. */
function edge(state: RaidState, random: Random): Point {
  const heading = random.below(FULL_TURN);
  let length = ARENA.radius;
  while (length > 0 && !isSafeGround(state, moveAlong(ORIGIN, heading, length))) length -= GRID_STEP;
  return moveAlong(ORIGIN, heading, length);
}

/**
 * The hard places take turns: the attacker in the centre, anywhere or at the edge; its target against it, near it,
 * anywhere, at the edge or against an obstacle; the party together or scattered. False if there is no room for them.
 */
export function takePlaces(state: RaidState, attacker: RaidEnemy, setting: Setting, turn: number): boolean {
  const { boss, heroes, random, setup } = state;
  const { phases, mechanics } = setup.encounter;
  const roams =
    attacker !== boss ||
    phases.slice(0, state.phase + 1).some(({ speed }) => speed > 0) ||
    Object.values(mechanics).some(({ travel }) => travel !== undefined);
  const posts = [() => ORIGIN, () => anywhere(random), () => edge(state, random)];
  const post =
    roams && draw(random, posts[turn % posts.length] ?? (() => ORIGIN), (at) => isSafeGround(state, at));
  setEnemyPosition(attacker, roomForEnemy(setup.encounter, attacker, post || ORIGIN));

  const nearest = metres(setting.beyond ?? 0);
  const farthest =
    setting.within === undefined
      ? setting.species
        ? COMMON_CREATURE_RULES.diveRange
        : Infinity
      : metres(setting.within);
  const isFree = (at: Point) => distance(at, boss) >= boss.radius && isSafeGround(state, at);
  const obstacle = random.pick(obstaclesAt(groundAt(state, state.tick), state.tick));
  const touching = Math.max(nearest, attacker.radius) + 1;
  const spots = [
    () => around(random, attacker, touching),
    () => edge(state, random),
    () => around(random, attacker, random.between(touching, Math.min(farthest, touching + metres(4)))),
    () => anywhere(random),
    () => (obstacle ? around(random, obstacle, obstacle.reach + 1) : edge(state, random)),
  ];
  const first = draw(
    random,
    spots[turn % spots.length] ?? (() => ORIGIN),
    (at) => isFree(at) && distance(at, attacker) >= nearest && distance(at, attacker) <= farthest,
  );
  if (!first) return false;
  const beside = () => (turn % 2 === 0 ? around(random, first, random.below(HUDDLE)) : anywhere(random));
  for (const hero of heroes) Object.assign(hero, (hero.seat > 0 && draw(random, beside, isFree)) || first);
  return true;
}
