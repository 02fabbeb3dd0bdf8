import { expect, test } from "vitest";
import { createFolderWith } from "../support/content.ts";
import { runNode } from "../support/process.ts";

const times = (count, text) =>
  Array.from({ length: count }, (_, index) => text.replaceAll("#", index)).join();
const trainers = (count, entries) =>
  `{"trainers":{${times(count, `"t@-#":{"names":"A","party":[${entries}]}`)}}}`;

test.each([
  ["one endless party", 5, trainers(1, times(490_000, "1")), /1:21: error: this holds more than 5000 values/],
  ["many long parties", 5, trainers(65, times(4900, "{}")), /a folder holds 300000 of/],
  ["keys written again and again", 5, trainers(39, `{${times(4900, '"":1')}}`), /"" is already on line 1/],
  [
    "an endless id",
    5,
    `{"moves":{"${"m".repeat(900_000)}":{${times(300, '"k#":1')}}}}`,
    /key is far too long/,
  ],
  ["deep lists", 5, `${"[".repeat(2000)}${times(490_000, "1")}${"]".repeat(2000)}`, /nested too deeply/],
  ["hundreds of bad files", 490, trainers(1, times(200, '{"moves":["x"]}')), /only the first 1000 errors/],
])("a folder full of %s is refused in little memory and few lines", async (_what, count, text, words) => {
  const files = Array.from({ length: count }, (_, index) => [`${index}.json`, text.replaceAll("@", index)]);
  const folder = createFolderWith(Object.fromEntries(files));
  const { code, err } = await runNode(["bin/downworld.js", "check", folder], {
    NODE_OPTIONS: "--max-old-space-size=192",
  }).ended;
  expect([code, words.test(err), err.slice(-10)]).toEqual([1, true, "mistakes.\n"]);
  expect(err.split("\n").length).toBeLessThan(2010);
});
