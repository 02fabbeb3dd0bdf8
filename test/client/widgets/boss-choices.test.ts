import { expect, test } from "vitest";
import { bestRecordAgainst, bossAfter } from "../../../client/widgets/bosses/choices.ts";

test("a card shows the fastest time on the hardest difficulty, under the current rules", () => {
  const own = [
    { boss: "golem", difficulty: "normal", ms: 1 },
    { boss: "golem", difficulty: "hard", ms: 3 },
    { boss: "golem", difficulty: "hard", ms: 2 },
    { boss: "golem", difficulty: "nightmare", ms: 4, earlierRules: true },
    { boss: "yeti", difficulty: "nightmare", ms: 5 },
  ];
  expect(["golem", "yeti", "dragon"].map((boss) => bestRecordAgainst(boss, own)?.ms)).toEqual([
    2,
    5,
    undefined,
  ]);
});

test("the boss that is suggested after a win is never the one just beaten", () => {
  const bosses = [{ id: "a" }, { id: "b" }];
  expect(["a", "b", "gone"].map((id) => bossAfter(id, bosses).id)).toEqual(["b", "a", "a"]);
  expect([bossAfter("a", [{ id: "a" }]), bossAfter("a", [])]).toEqual([undefined, undefined]);
});
