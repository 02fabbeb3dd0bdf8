import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  BOON_CONDITIONS,
  BOON_EFFECTS,
  BOON_TRIGGERS,
  HANDICAP_EFFECTS,
} from "../../../shared/content/descent/types.ts";
import { createFolderWith, loadContentFiles } from "../../support/content.ts";
import { runNode } from "../../support/process.ts";
import { startTestServer } from "../../support/test-server.ts";

const page = readFileSync("docs/content/boons.md", "utf8");
const [example] = page.match(/(?<=```jsonc\n).*?(?=```)/s);

test("the guide's example passes its commands, and a server offers it", async () => {
  const folder = createFolderWith({ "boons.json": example });
  const outputs = page.match(/(?<=^npx downworld ).*/gm).map((line) => {
    const args = line.split(" ").map((word) => (word === "content" ? folder : word));
    return runNode(["bin/downworld.js", ...args], {}).ended;
  });
  expect(await Promise.all(outputs)).toMatchObject([
    { code: 0, err: "", out: expect.stringContaining("boons: parting-gift") },
    { code: 0, err: "", out: expect.stringContaining("rung 3") },
  ]);
  const world = await startTestServer({ contentDir: folder });
  const player = world.arrive({ kind: "daily" });
  await world.until(() => player.hero);
  const { boons, handicaps } = world.roomOf(player).run.setup;
  expect([boons.at(-1).id, handicaps.at(-1).id]).toEqual(["parting-gift", "iron-hide"]);
});

test("the guide explains every word", () => {
  const words = [...BOON_TRIGGERS, ...BOON_CONDITIONS, ...BOON_EFFECTS, ...HANDICAP_EFFECTS];
  expect(words.filter((word) => !page.includes(`\`${word}\``))).toEqual([]);
});

test.each([
  [{ when: "dahs", does: "shield" }, 'Did you mean "dash"?'],
  [{ does: "bolt", amount: 50 }, '"bolt" needs a "when"'],
  [{ when: "dash", does: "heal" }, 'needs an "amount", from 1 to 50'],
  [{ when: "dash", does: "heal", amount: 51 }, "50 at most"],
  [{ when: "dash", does: "shield", amount: 5 }, "takes no amount"],
  [{ when: "dash", does: "haste", amount: 5 }, 'remove "when"'],
  [{ if: "wounded", does: "haste", amount: 5 }, 'remove "if"'],
  [{ when: "dash", does: "bolt", amount: 5, to: "ally" }, 'remove "to"'],
  [{ when: "backstab", does: "shield" }, '"heroClass": "thief"'],
])("the boon %j is refused: %s", (boon, message) => {
  const { said } = loadContentFiles({ boons: { mine: { names: "Mine", ...boon } } });
  expect(said).toEqual([expect.stringContaining(message)]);
});

test.each([
  ["boons", 200, { does: "stride" }],
  ["handicaps", 24, { does: "harder", weight: 1 }],
])("more %s than %i are refused", (section, most, entry) => {
  const entries = Array.from({ length: most }, (_, index) => [`more-${index}`, { names: "More", ...entry }]);
  expect(loadContentFiles({ [section]: Object.fromEntries(entries) }).said[0]).toContain(String(most));
});
