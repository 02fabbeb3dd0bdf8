import { expect, test } from "vitest";
import { COLLAPSE_ABOVE_LINES, collapseBlankLines } from "../../../client/modes/brawl/editor/blank-lines.ts";

test("a text of ordinary length keeps every line, so that their numbers are the file's", () => {
  expect(collapseBlankLines(`a${"\r\n".repeat(COLLAPSE_ABOVE_LINES - 1)}`)).toEqual({
    text: `a${"\n".repeat(COLLAPSE_ABOVE_LINES - 1)}`,
    linesRemoved: 0,
  });
});

test.each(["", " \t", ";;;;", '"",""'])("a very long one keeps one line of each run of %j", (blank) => {
  const run = `${blank}\n`.repeat(COLLAPSE_ABOVE_LINES);
  expect(collapseBlankLines(`${run}a\nb\n${run}0\nc`)).toEqual({
    text: `${blank}\na\nb\n${blank}\n0\nc`,
    linesRemoved: 2 * (COLLAPSE_ABOVE_LINES - 1),
  });
});
