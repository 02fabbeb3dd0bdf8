import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ENCOUNTERS } from "../../shared/content/bosses/index.ts";
import { BLOCKS, BOG_KING } from "../support/boss-guide.ts";
import { runNode, temporaryFolder } from "../support/process.ts";

/** How many bosses it proves fair. The built command is twice as fast as the source. */
async function countFair(target) {
  const { code, out, err } = await runNode(["bin/downworld.js", "check", target, "--fights", "0"]).ended;
  expect({ code, err }, out).toEqual({ code: 0, err: "" });
  return out.match(/ is fair: /g).length;
}

test.each([...Object.keys(ENCOUNTERS), "examples"])("%s is proved fair", async (target) => {
  expect(await countFair(target)).toBe(1);
});

test("the guide's first boss stays fair with any one recipe pasted in", async () => {
  const bosses = BLOCKS.map(([id, keys]) => {
    const added = keys.interludes ? [] : [id];
    const phases = BOG_KING.phases.map((phase) => ({ ...phase, casts: [...phase.casts, ...added] }));
    return [id, { ...BOG_KING, ...keys, phases, mechanics: { ...BOG_KING.mechanics, ...keys.mechanics } }];
  });
  const file = join(temporaryFolder(), "bosses.json");
  writeFileSync(file, JSON.stringify({ bosses: Object.fromEntries(bosses) }));
  expect(await countFair(file)).toBe(BLOCKS.length);
});
