import { BESTIARY } from "../content/bestiary/index.ts";
import { crc32, encodeJsonBlock } from "./file/bytes.ts";
import { version } from "./rules.json";
import type { RulesStamp } from "./types.ts";

/** A test fails until this has gone up with the rules: `test/tools/renew-rules.ts` sees to it. */
export const RULES_VERSION = version;

export const currentRulesStamp = (): RulesStamp => ({
  version: RULES_VERSION,
  content: crc32(encodeJsonBlock(BESTIARY)).toString(16).padStart(8, "0"),
});

/** Raid times are compared only with those of the same key, so it must change with whatever makes a win faster or slower. */
export const recordRulesKey = (): string => "1";
