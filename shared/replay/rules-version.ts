import { BESTIARY } from "../content/bestiary/index.ts";
import { encounterHash } from "../content/bosses/hash.ts";
import { DEFAULT_ENCOUNTER } from "../content/bosses/index.ts";
import type { RaidEncounter } from "../content/bosses/types.ts";
import { BOSS_RULES, COMMON_CREATURE_RULES } from "../content/enemy-rules.ts";
import { CLASS_KITS, HEALING_RUNE } from "../content/hero-attack-and-dash.ts";
import { HERO_STATS } from "../content/hero-stats.ts";
import { fingerprint } from "./file/bytes.ts";
import { version } from "./rules.json";
import type { RulesStamp } from "./types.ts";
import { WEATHER_MECHANICS } from "../content/bosses/weather-mechanics.ts";
import { DIFFICULTIES } from "../content/difficulties.ts";

/** A test fails until this has gone up with the rules: `test/tools/renew-rules.ts` sees to it. */
export const RULES_VERSION = version;

export const currentRulesStamp = (): RulesStamp => ({
  version: RULES_VERSION,
  content: fingerprint(BESTIARY),
});

/** Raid times are compared only with those of the same key. It covers the numbers of the fight, and not the code that runs them. */
export const recordRulesKey = (encounter = DEFAULT_ENCOUNTER): string =>
  fingerprint([
    encounterHash({ ...encounter, mechanics: { ...WEATHER_MECHANICS, ...encounter.mechanics } }),
    [CLASS_KITS, HEALING_RUNE, HERO_STATS, BOSS_RULES, COMMON_CREATURE_RULES],
    Object.values(DIFFICULTIES).map(({ level, reviveTicks }) => [level, reviveTicks]),
  ]);

/** By boss, the key under which its times are set now. */
export type CurrentRules = ReadonlyMap<string, string>;

const keys = new WeakMap<RaidEncounter, string>();

export const currentRulesOf = (encounters: readonly RaidEncounter[]): CurrentRules =>
  new Map(
    encounters.map((encounter) => {
      const key = keys.get(encounter) ?? recordRulesKey(encounter);
      keys.set(encounter, key);
      return [encounter.id, key];
    }),
  );
