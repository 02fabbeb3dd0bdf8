import { expect, test } from "vitest";
import { MOST_LINES, squeeze } from "../../client/modes/brawl/editor/squeeze.ts";

test("a text of ordinary length keeps every line, so that their numbers are the file's", () => {
  expect(squeeze(`a${"\r\n".repeat(MOST_LINES - 1)}`)).toEqual({
    text: `a${"\n".repeat(MOST_LINES - 1)}`,
    linesLeftOut: 0,
  });
});

test.each(["", " \t", ";;;;", '"",""'])("a very long one keeps one line of each run of %j", (blank) => {
  const run = `${blank}\n`.repeat(MOST_LINES);
  expect(squeeze(`${run}a\nb\n${run}0\nc`)).toEqual({
    text: `${blank}\na\nb\n${blank}\n0\nc`,
    linesLeftOut: 2 * (MOST_LINES - 1),
  });
});
