import fc from "fast-check";
import { expect, test } from "vitest";
import { FULL_TURN, headingTo, headingVector, ORIGIN, turnBetween } from "../../../shared/math/geometry.ts";
import { Random } from "../../../shared/math/random.ts";

test("every heading points where trigonometry says", () => {
  for (let heading = 0; heading < FULL_TURN; heading++) {
    const angle = (heading / FULL_TURN) * 2 * Math.PI;
    expect(headingVector(heading).x).toBeCloseTo(Math.cos(angle), 9);
    expect(headingVector(heading).y).toBeCloseTo(Math.sin(angle), 9);
  }
});

test("the heading to a point is the nearest of the 256", () => {
  const coordinate = fc.integer({ min: -20_000, max: 20_000 });
  fc.assert(
    fc.property(coordinate, coordinate, (x, y) => {
      fc.pre(x !== 0 || y !== 0);
      const nearest = Math.round((Math.atan2(y, x) / (2 * Math.PI)) * FULL_TURN);
      expect(turnBetween(headingTo(ORIGIN, { x, y }), nearest)).toBe(0);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("the first draws of neighbouring seeds are evenly spread", () => {
  const counts = [0, 0, 0, 0];
  for (let seed = 0; seed < 4000; seed++) counts[new Random(seed).below(4)]++;
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(100);
});
