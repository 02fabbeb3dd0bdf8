import { BESTIARY } from "../content/bestiary/index.ts";
import { crc32, jsonBlock } from "./file/bytes.ts";
import { version } from "./rules.json";
import type { RulesStamp } from "./types.ts";

/** A test fails until this has gone up with the rules: `test/renew-rules.ts` sees to it. */
export const RULES_VERSION = version;

export const currentRules = (): RulesStamp => ({
  version: RULES_VERSION,
  content: crc32(jsonBlock(BESTIARY)).toString(16).padStart(8, "0"),
});
