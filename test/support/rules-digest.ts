import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { DIFFICULTY_NAMES } from "../../shared/content/difficulties.ts";
import { DUEL_FORMAT_NAMES } from "../../shared/duel/formats.ts";
import { packBody } from "../../shared/replay/file/body.ts";
import { currentRulesStamp } from "../../shared/replay/rules-version.ts";
import { recordRun } from "./descent.ts";
import { recordDuel, recordRaid } from "./replays.ts";
import { BALANCE_BOTS } from "../../shared/raid/bots/skill.ts";
import { encounterHash } from "../../shared/content/bosses/hash.ts";
import { secondsToTicks } from "../../shared/math/units.ts";
import { encounterOf } from "./families.ts";
import { BUILT_IN_DESCENT } from "../../shared/content/descent/index.ts";

/** Every constant that these folders' own files export counts, even one that no sample match comes across. */
const FOLDERS = [
  "content",
  "content/bosses",
  "combat",
  "descent",
  "raid",
  "raid/boons",
  "raid/bots",
  "raid/hazards",
  "battle",
  "weather",
];

/** An encounter counts by its hash, and a boon without its name, so that rewording it is no change. A schema is a library's object. */
const withoutWords = (_key, value) =>
  value?._zod
    ? undefined
    : value?.phases
      ? encounterHash(value)
      : value?.does
        ? { ...value, names: undefined }
        : value;

function sampleRaid(options) {
  const { head, tracks } = recordRaid(options).draft;
  return packBody({ head: JSON.parse(JSON.stringify(head, withoutWords)), tracks });
}

/** Changes when the rules do, or what they show: it covers their constants, and the recordings of sample matches. */
export async function rulesDigest() {
  const hash = createHash("sha256").update(currentRulesStamp().content);
  const constants = new Set([JSON.stringify(BUILT_IN_DESCENT, withoutWords)]);
  for (const folder of FOLDERS) {
    const url = new URL(`../../shared/${folder}/`, import.meta.url);
    for (const file of readdirSync(url).filter((name) => name.endsWith(".ts")))
      for (const value of Object.values(await import(new URL(file, url).href)))
        constants.add(JSON.stringify(value, withoutWords));
  }
  // Sorted and nameless, so that moving or renaming one is no change.
  hash.update([...constants].sort().join());

  for (const [seed, difficulty] of DIFFICULTY_NAMES.entries()) {
    const tuning = { bossHealth: 20, bossStrength: 100 };
    hash.update(sampleRaid({ seed, difficulty, tuning, heroes: 2 + 2 * seed, eventful: true }));
    hash.update(sampleRaid({ seed, difficulty, botSkill: BALANCE_BOTS.mashers }));
  }
  // A replay holds its own encounter, which may use what the built-in one does not.
  const tuning = { bossHealth: 100, bossStrength: 10 };
  hash.update(sampleRaid({ encounter: encounterOf(), tuning, mostTicks: secondsToTicks(200) }));
  for (const { head, tracks } of recordRun({ heroes: 3, tuning: { bossHealth: 20, bossStrength: 30 } })
    .drafts)
    hash.update(packBody({ head: JSON.parse(JSON.stringify(head, withoutWords)), tracks }));
  for (let seed = 0; seed < 24; seed++)
    hash.update(packBody(recordDuel({ seed, format: DUEL_FORMAT_NAMES[seed % 3], erratic: true }).draft));
  return hash.digest("hex").slice(0, 16);
}
