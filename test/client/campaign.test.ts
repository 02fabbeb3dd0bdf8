import { expect, test } from "vitest";
import { chaptersOf, finaleOf } from "../../client/wilds/campaign.ts";
import { standingsOf } from "../../shared/wilds/index.ts";
import { sound } from "../support/content.ts";
import { contentWith, foe } from "../support/wilds.ts";

const content = sound();

test("the campaign ends with the Yeti, and a valley with no order has no end", () => {
  expect(finaleOf(content)).toBe("yeti");
  expect(finaleOf(contentWith({ wild: [foe("golem")] }))).toBeUndefined();
});

test("an encounter is listed once, and is won with any of its targets", () => {
  const progress = { targets: { "cub-in-the-pines": { wins: 1 }, "long-gone": { wins: 3 } } };
  const chapters = chaptersOf(content, standingsOf({ content, progress }, 0));
  expect(chapters.map(({ encounter }) => encounter).sort()).toEqual(Object.keys(content.encounters).sort());
  expect(chapters.filter(({ state }) => state === "won")).toEqual([{ encounter: "wolf-cub", state: "won" }]);
  expect(chapters.at(-1)).toEqual({ encounter: "yeti", state: "locked" });
});
