import { expect, test } from "vitest";
import { plural } from "../../../shared/text/plural.ts";

test.each([
  ["en", ["other", "one", "other", "other"]],
  ["fr", ["one", "one", "other", "other"]],
])("in %s, 0, 1, 2 and a million take %j", (language, forms) => {
  expect([0, 1, 2, 1e6].map((count) => plural(language, count, "one", "other"))).toEqual(forms);
});
