import { distance, ORIGIN, type Point } from "../math/geometry.ts";
import { Random } from "../math/random.ts";
import { clamp } from "../math/units.ts";
import { ASTEROID, FIELD_SIZE, SHIP, SHIP_OUTLINE, STEPS_PER_SECOND } from "./rules.ts";

export interface Asteroid extends Point {
  /** A seed for its shape and spin. The rules take every asteroid for a disc. */
  look: number;
}

/** One run of the asteroid game. */
export interface AsteroidGame {
  ship: Point;
  /** Where the ship was a step ago, to draw it between two steps. */
  shipBefore: Point;
  asteroids: Asteroid[];
  score: number;
  isOver: boolean;
  /** The fraction of a step that has passed since the last one. */
  stepRemainder: number;
  random: Random;
}

export interface AsteroidGameEvent {
  type: "avoided" | "hit";
  asteroid: Asteroid;
}

export const FALL_PER_STEP = ASTEROID.speed / STEPS_PER_SECOND;
const RADIUS = ASTEROID.width / 2;
const SPAWN_PERCENT = (100 * ASTEROID.perSecond) / STEPS_PER_SECOND;
/** Sixty sixtieths may add up to just under one in floating point. */
const ROUNDING = 1e-6;

export const createAsteroidGame = (seed: number): AsteroidGame => ({
  ship: SHIP.start,
  shipBefore: SHIP.start,
  asteroids: [],
  score: 0,
  isOver: false,
  stepRemainder: 0,
  random: new Random(seed),
});

/** A diagonal is no faster than a straight line. */
function moveShip({ x, y }: Point, stick: Point): Point {
  const stepLength = SHIP.speed / STEPS_PER_SECOND / Math.max(1, distance(ORIGIN, stick));
  const half = SHIP.width / 2;
  return {
    x: clamp(x + stick.x * stepLength, half, FIELD_SIZE.width - half),
    y: clamp(y + stick.y * stepLength, half, FIELD_SIZE.height - half),
  };
}

function distanceToEdge(point: Point, from: Point, to: Point): number {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const share = clamp(((point.x - from.x) * x + (point.y - from.y) * y) / (x * x + y * y), 0, 1);
  return distance(point, { x: from.x + x * share, y: from.y + y * share });
}

/** An asteroid is too big to fit inside the hull, so it cannot touch it without crossing an edge. */
export function shipTouchesAsteroid(ship: Point, asteroid: Point): boolean {
  const offset = { x: asteroid.x - ship.x, y: asteroid.y - ship.y };
  return SHIP_OUTLINE.some(
    (corner, index) => distanceToEdge(offset, corner, SHIP_OUTLINE[index + 1] ?? SHIP_OUTLINE[0]) < RADIUS,
  );
}

function step(game: AsteroidGame, stick: Point): AsteroidGameEvent[] {
  const { random } = game;
  game.shipBefore = game.ship;
  game.ship = moveShip(game.ship, stick);
  for (const asteroid of game.asteroids) asteroid.y += FALL_PER_STEP;
  if (random.chance(SPAWN_PERCENT))
    game.asteroids.push({
      x: random.between(RADIUS, FIELD_SIZE.width - RADIUS),
      y: -RADIUS,
      look: random.seed(),
    });

  const avoided = game.asteroids.filter(({ y }) => y >= FIELD_SIZE.height + RADIUS);
  game.asteroids = game.asteroids.filter((asteroid) => !avoided.includes(asteroid));
  game.score += avoided.length * ASTEROID.points;
  const events = avoided.map((asteroid): AsteroidGameEvent => ({ type: "avoided", asteroid }));

  const hit = game.asteroids.find((asteroid) => shipTouchesAsteroid(game.ship, asteroid));
  game.isOver = hit !== undefined;
  return hit ? [...events, { type: "hit", asteroid: hit }] : events;
}

/** Lets time pass, in whole steps. What is left over counts next time, so the frame rate changes nothing. */
export function advanceAsteroidGame(game: AsteroidGame, stick: Point, seconds: number): AsteroidGameEvent[] {
  const events: AsteroidGameEvent[] = [];
  let steps = game.stepRemainder + seconds * STEPS_PER_SECOND;
  for (; steps >= 1 - ROUNDING && !game.isOver; steps--) events.push(...step(game, stick));
  game.stepRemainder = game.isOver ? 1 : steps;
  return events;
}
