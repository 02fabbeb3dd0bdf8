import { expect, test } from "vitest";
import {
  replacesMostOfText,
  SAVED_ROSTER_LIMITS,
  withSavedRoster,
} from "../../../client/modes/brawl/editor/saved-rosters.ts";
import { sampleRosterText } from "../../../shared/brawl/sample-rosters.ts";

const TYPED = "warrior 3 10 Conan\nthief 2 15 B Magpie\nsorcerer 1 9 Pim";

test("a roster is kept once, the latest first, and an example only once it is changed", () => {
  const example = sampleRosterText("guild", "fr");
  const texts = [TYPED, example, " \n", `${example}x`, TYPED];
  expect(texts.reduce(withSavedRoster, [])).toEqual([TYPED, `${example}x`]);
});

test("the oldest give way, by number and by size", () => {
  const many = (size) => Array.from({ length: 30 }, (_, index) => String(index).padEnd(size));
  expect(many(9).reduce(withSavedRoster, [])).toEqual(
    many(9).reverse().slice(0, SAVED_ROSTER_LIMITS.rosters),
  );
  expect(
    many(SAVED_ROSTER_LIMITS.characters / 3)
      .reduce(withSavedRoster, [])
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
  expect(replacesMostOfText(TYPED, after)).toBe(replaces);
});
