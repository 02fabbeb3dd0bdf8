import { expect, test } from "vitest";
import { findUnnamedMethods, removeMethods } from "../../scripts/unnamed-methods-plugin.ts";

const LIBRARY = `
  class Box {
    constructor() { this.reset = function () {}; this.clear(); }
    clear() {}
    grow() { this.scale(); }
    scale() { this.grow(); }
    toJSON() {}
    get size() {}
  }`;
const unnamedWith = (code) =>
  findUnnamedMethods([
    { id: "/node_modules/three/src/Box.js", code: LIBRARY },
    { id: "/client/game.ts", code },
  ]);

test.each([
  ["class Own { unused() {} }", ["grow", "reset", "scale"]],
  ["box.grow()", ["reset"]],
  ["const { reset } = box;", ["grow", "scale"]],
  ['for (const name of ["scale"]) box[name]();', ["reset"]],
])("with `%s`, the library loses %j", (code, unnamed) => {
  expect([...unnamedWith(code)].sort()).toEqual(unnamed);
});

test("what is left of a class still runs", () => {
  const box = new Function(`${removeMethods(LIBRARY, unnamedWith(""))} return new Box();`)();
  expect(Object.keys(box)).toEqual([]);
  expect(Object.getOwnPropertyNames(box.constructor.prototype)).toEqual([
    "constructor",
    "clear",
    "toJSON",
    "size",
  ]);
});
