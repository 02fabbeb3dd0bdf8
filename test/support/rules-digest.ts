import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { DIFFICULTY_NAMES } from "../../shared/content/difficulties.ts";
import { DUEL_FORMAT_NAMES } from "../../shared/duel/formats.ts";
import { packBody } from "../../shared/replay/file/body.ts";
import { currentRulesStamp } from "../../shared/replay/rules-version.ts";
import { recordDuel, recordRaid } from "./replays.ts";
import { BALANCE_BOTS } from "../../shared/raid/bots/skill.ts";

/** Every constant that these folders' own files export counts, even one that no sample match comes across. */
const FOLDERS = ["content", "combat", "raid", "battle", "weather"];

/** Changes when the rules do, or what they show: it covers their constants, and the recordings of sample matches. */
export async function rulesDigest() {
  const hash = createHash("sha256").update(currentRulesStamp().content);
  const constants = new Set();
  for (const folder of FOLDERS) {
    const url = new URL(`../../shared/${folder}/`, import.meta.url);
    for (const file of readdirSync(url).filter((name) => name.endsWith(".ts")))
      for (const value of Object.values(await import(new URL(file, url).href)))
        constants.add(JSON.stringify(value));
  }
  // Sorted and nameless, so that moving or renaming one is no change.
  hash.update([...constants].sort().join());

  for (const [seed, difficulty] of DIFFICULTY_NAMES.entries()) {
    const tuning = { bossHealth: 20, bossStrength: 100 };
    hash.update(
      packBody(recordRaid({ seed, difficulty, tuning, heroes: 2 + 2 * seed, eventful: true }).draft),
    );
    hash.update(packBody(recordRaid({ seed, difficulty, botSkill: BALANCE_BOTS.mashers }).draft));
  }
  for (let seed = 0; seed < 24; seed++)
    hash.update(packBody(recordDuel({ seed, format: DUEL_FORMAT_NAMES[seed % 3], erratic: true }).draft));
  return hash.digest("hex").slice(0, 16);
}
