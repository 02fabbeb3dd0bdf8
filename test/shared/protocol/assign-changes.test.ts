import fc from "fast-check";
import { expect, test } from "vitest";
import { assignChanges } from "../../../shared/protocol/assign-changes.ts";

const fields = fc.array(fc.tuple(fc.constantFrom("a", "b", "c"), fc.constantFrom(0, 1, "x", true)));

test("whatever fields come, in whatever order, the target ends as Object.assign would leave it", () => {
  fc.assert(
    fc.property(fc.array(fields), (updates) => {
      const [target, expected] = [{}, {}];
      for (const values of updates.map((entries) => Object.fromEntries(entries))) {
        assignChanges(target, values);
        expect(target).toEqual(Object.assign(expected, values));
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("it writes neither an unchanged field nor an object", () => {
  const written = [];
  const target = new Proxy({}, { set: (_target, key) => written.push(key) > 0 });
  assignChanges(target, { x: 1, y: 2, action: {} });
  assignChanges(target, { x: 1, y: 3, action: {} });
  expect(written).toEqual(["x", "y", "y"]);
});
