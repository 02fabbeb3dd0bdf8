import { expect, test } from "vitest";
import { campaignEncounters, campaignScore, nextGoal } from "../../../client/modes/wilds/campaign.ts";
import campaign from "../../../shared/content/wilds/campaign.json";
import { finalTargetId } from "../../../shared/wilds/campaign.ts";
import { allTargetStatuses } from "../../../shared/wilds/index.ts";
import { loadValidContent } from "../../support/content.ts";
import { contentWithEncounter, foeEntry } from "../../support/wilds.ts";

const content = loadValidContent();

test("the campaign ends with the Yeti, and a valley with no order has no end", () => {
  expect(finalTargetId(content)).toBe("yeti");
  expect(finalTargetId(contentWithEncounter({ wild: [foeEntry("golem")] }))).toBeUndefined();
});

test("an encounter is listed once, and is won with any of its targets", () => {
  const progress = { targets: { "cub-in-the-pines": { wins: 1 }, "long-gone": { wins: 3 } } };
  const chapters = campaignEncounters(content, allTargetStatuses({ content, progress }, 0));
  expect(chapters.map(({ encounter }) => encounter).sort()).toEqual(Object.keys(content.encounters).sort());
  expect(chapters.filter(({ state }) => state === "won")).toEqual([
    { encounter: "wolf-cub", state: "won", optional: false },
  ]);
  expect(chapters.at(-1)).toEqual({ encounter: "yeti", state: "locked", optional: false });
});

function goalsIn(hosted) {
  const progress = { targets: {} };
  const goals = [];
  for (
    let goal;
    (goal = nextGoal(hosted, allTargetStatuses({ content: hosted, progress }, 0)));
    goals.push(goal)
  )
    progress.targets[goal] = { wins: 1, wonAt: 0 };
  return {
    goals,
    score: campaignScore(campaignEncounters(hosted, allTargetStatuses({ content: hosted, progress }, 0))),
  };
}

const ADDED = {
  encounters: { giant: { wild: [foeEntry("golem", 30)] }, wyrm: { wild: [foeEntry("dragon", 30)] } },
  targets: {
    near: { at: { place: "camp", x: 6 }, encounter: "giant" },
    last: { at: { place: "camp", x: -6 }, encounter: "wyrm", beatFirst: ["yeti", "near", "east-pool"] },
  },
};

test("what a host adds changes neither the goals, nor the score, nor the ending", () => {
  const hosted = loadValidContent(ADDED);
  expect(goalsIn(hosted)).toEqual({ goals: goalsIn(content).goals, score: [16, 16] });
  expect(finalTargetId(hosted)).toBe("yeti");
});

test("unless the campaign waits for it, or has been taken away whole", () => {
  const yeti = { ...campaign.targets.yeti, beatFirst: ["brann", "near"] };
  expect(goalsIn(loadValidContent(ADDED, { targets: { yeti } })).goals).toContain("near");
  const own = loadValidContent(ADDED, {
    targets: Object.fromEntries(Object.keys(campaign.targets).map((id) => [id, null])),
  });
  expect([goalsIn(own).goals, finalTargetId(own)]).toEqual([["near", "last"], "last"]);
});
