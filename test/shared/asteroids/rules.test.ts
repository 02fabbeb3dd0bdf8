import fc from "fast-check";
import { expect, test } from "vitest";
import {
  advanceAsteroidGame,
  createAsteroidGame,
  shipTouchesAsteroid,
} from "../../../shared/asteroids/game.ts";

const STILL = { x: 0, y: 0 };

/** A flight in which no asteroid appears but these. */
function scripted(...asteroids) {
  const flight = createAsteroidGame(1);
  flight.random.chance = () => false;
  flight.asteroids = asteroids.map(([x, y]) => ({ x, y, look: 0 }));
  return flight;
}

test("the ship starts at (400, 500), with no score", () => {
  expect(createAsteroidGame(1)).toMatchObject({
    ship: { x: 400, y: 500 },
    score: 0,
    isOver: false,
    asteroids: [],
  });
});

test.each([
  ["left", { x: -1, y: 0 }, [100, 500]],
  ["right", { x: 1, y: 0 }, [700, 500]],
  ["up", { x: 0, y: -1 }, [400, 200]],
  ["diagonally", { x: 3, y: -4 }, [580, 260]],
  ["at half tilt", { x: 0.5, y: 0 }, [550, 500]],
])("at 300 a second, it flies %s", (_, stick, [x, y]) => {
  const flight = scripted();
  advanceAsteroidGame(flight, stick, 1);
  expect(flight.ship).toEqual({ x, y });
});

test.each([
  [
    { x: -1, y: -1 },
    { x: 25, y: 25 },
  ],
  [
    { x: 1, y: 1 },
    { x: 775, y: 575 },
  ],
])("all of its 50 units stay on the 800 × 600 field, steered towards %o", (stick, corner) => {
  const flight = scripted();
  advanceAsteroidGame(flight, stick, 5);
  expect(flight.ship).toEqual(corner);
});

test("an asteroid falls at 240 a second, and scores 10 once it has wholly left the field", () => {
  const flight = scripted([100, 141]);
  expect(advanceAsteroidGame(flight, STILL, 2)).toEqual([]);
  expect(flight).toMatchObject({ score: 0, asteroids: [{ x: 100, y: 621 }] });
  expect(advanceAsteroidGame(flight, STILL, 1 / 60)).toMatchObject([{ type: "avoided" }]);
  advanceAsteroidGame(flight, STILL, 1);
  expect(flight).toMatchObject({ score: 10, asteroids: [] });
});

test("about 1.2 asteroids appear each second, just above the field and all across it", () => {
  const flight = createAsteroidGame(7);
  const appeared = [];
  for (let step = 0; step < 10_000 * 60; step++) {
    advanceAsteroidGame(flight, STILL, 1 / 60);
    appeared.push(...flight.asteroids.splice(0));
  }
  expect(appeared.length / 10_000).toBeCloseTo(1.2, 1);
  expect(new Set(appeared.map(({ y }) => y))).toEqual(new Set([-25]));
  const across = appeared.map(({ x }) => x);
  expect([Math.min(...across), Math.max(...across)]).toEqual([25, 775]);
});

test.each([
  ["the nose", [0, -49], [0, -50]],
  ["the left wing", [-49, 25], [-50, 25]],
  ["the right wing", [49, 25], [50, 25]],
  ["the tail", [0, 49], [0, 50]],
  ["the slope beside the nose", [27, -25], [28, -25]],
])("an asteroid 50 wide hits %s, and misses it from one unit farther", (_, near, far) => {
  expect([near, far].map(([x, y]) => shipTouchesAsteroid(STILL, { x, y }))).toEqual([true, false]);
});

test("one hit ends the flight, however long the frame, and nothing moves or scores after it", () => {
  const flight = scripted([400, 0], [100, 600], [700, 0]);
  expect(advanceAsteroidGame(flight, STILL, 60).map(({ type }) => type)).toEqual(["avoided", "hit"]);
  const ended = JSON.stringify(flight);
  expect(advanceAsteroidGame(flight, { x: 1, y: 0 }, 60)).toEqual([]);
  expect([flight.isOver, flight.score, JSON.stringify(flight)]).toEqual([true, 10, ended]);
});

test("a seed gives the same flight at any frame rate", () => {
  function flown(seed, rate) {
    const flight = createAsteroidGame(seed);
    for (let frame = 0; frame < 8 * rate; frame++)
      advanceAsteroidGame(flight, { x: frame < 4 * rate ? 0.2 : -1, y: 0 }, 1 / rate);
    return { ...flight, stepRemainder: 0 };
  }
  fc.assert(
    fc.property(fc.integer(), fc.integer({ min: 1, max: 240 }), (seed, rate) => {
      expect(flown(seed, rate)).toEqual(flown(seed, 60));
    }),
    { seed: 1, numRuns: 60 },
  );
  expect(flown(1, 60).asteroids).not.toEqual(flown(2, 60).asteroids);
});
