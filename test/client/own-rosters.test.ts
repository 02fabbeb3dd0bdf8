import { expect, test } from "vitest";
import { isReplacement, MOST_KEPT, withKept } from "../../client/modes/brawl/editor/own-rosters.ts";
import { bundledRoster } from "../../shared/brawl/bundled.ts";

const TYPED = "warrior 3 10 Conan\nthief 2 15 B Magpie\nsorcerer 1 9 Pim";

test("a roster is kept once, the latest first, and an example only once it is changed", () => {
  const example = bundledRoster("guild", "fr");
  const texts = [TYPED, example, " \n", `${example}x`, TYPED];
  expect(texts.reduce(withKept, [])).toEqual([TYPED, `${example}x`]);
});

test("the oldest give way, by number and by size", () => {
  const many = (size) => Array.from({ length: 30 }, (_, index) => String(index).padEnd(size));
  expect(many(9).reduce(withKept, [])).toEqual(many(9).reverse().slice(0, MOST_KEPT.rosters));
  expect(
    many(MOST_KEPT.characters / 3)
      .reduce(withKept, [])
      .map(Number),
  ).toEqual([29, 28, 27]);
});

test.each([
  ["a paste over all of it", "warrior 4 4 Gorm\nwarrior 1 9 Tim", true],
  ["a key after Select all", "w", true],
  ["deleting all of it", "", true],
  ["a paste at its end", `${TYPED}\n${TYPED}`, false],
  ["deleting a line", TYPED.replace("thief 2 15 B Magpie\n", ""), false],
])("%s replaces a roster: %j, %s", (_edit, after, replaces) => {
  expect(isReplacement(TYPED, after)).toBe(replaces);
});
