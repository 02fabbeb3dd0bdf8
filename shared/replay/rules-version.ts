import { BESTIARY } from "../content/bestiary/index.ts";
import { encounterHash } from "../content/bosses/hash.ts";
import { DEFAULT_ENCOUNTER } from "../content/bosses/index.ts";
import { BOSS_RULES } from "../content/enemy-rules.ts";
import { CLASS_KITS, HEALING_RUNE } from "../content/hero-attack-and-dash.ts";
import { HERO_STATS } from "../content/hero-stats.ts";
import { fingerprint } from "./file/bytes.ts";
import { version } from "./rules.json";
import type { RulesStamp } from "./types.ts";

/** A test fails until this has gone up with the rules: `test/tools/renew-rules.ts` sees to it. */
export const RULES_VERSION = version;

export const currentRulesStamp = (): RulesStamp => ({
  version: RULES_VERSION,
  content: fingerprint(BESTIARY),
});

/** Raid times are compared only with those of the same key, so it must change with whatever makes a win faster or slower. */
export const recordRulesKey = (encounter = DEFAULT_ENCOUNTER): string =>
  fingerprint([encounterHash(encounter), CLASS_KITS, HEALING_RUNE, HERO_STATS, BOSS_RULES]);
