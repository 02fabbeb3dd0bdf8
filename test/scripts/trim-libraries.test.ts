import { expect, test } from "vitest";
import { emptyFunctions } from "../../scripts/empty-functions.ts";
import { trimLibraries } from "../../scripts/trim-libraries-plugin.ts";

const COLOR = "/node_modules/three/src/math/Color.js";
const bundler = {
  error(message) {
    throw new Error(message);
  },
};
const transform = (source) => trimLibraries().transform.handler.call(bundler, source, COLOR).code;

test("a listed method is given a body that throws, and the others are kept", () => {
  const code = transform("class Color { setStyle() { one; } setColorName() { two; } setHex() { three; } }");
  expect(code.match(/throw|one|two|three/g)).toEqual(["throw", "throw", "three"]);
});

test.each([
  ["A.f", "class A { f() { gone; } } class B { f() { kept; } }"],
  ["A", "class A { f() { gone; } } class B { f() { kept; } }"],
  ["[f]", "class A { [f]() { gone; } f() { kept; } }"],
  ["f", "const f = () => { function f() { gone; } }, g = () => kept;"],
  ["all[1]", "all[1] = () => gone; all[2] = () => kept;"],
])("the name %s picks one part of `%s`", (name, source) => {
  expect(emptyFunctions("a.js", source, [name], "").code.match(/throw|gone|kept/g)).toEqual([
    "throw",
    "kept",
  ]);
});

test("the build fails if a listed method no longer exists", () => {
  expect(() => transform("class Color { setStyle() {} }")).toThrow("Color.js has no setColorName");
});

test("the build fails if a listed module is no longer imported", () => {
  const plugin = trimLibraries();
  plugin.load.handler(COLOR);
  expect(() => plugin.buildEnd.call(bundler)).toThrow("three/src/math/Box3.js");
  expect(() => plugin.buildEnd.call(bundler)).not.toThrow("Color.js");
});
