import type { RaidEncounter } from "./types.ts";
import yeti from "./yeti.json";

/** The fight that the home page's first button gives. A test checks it against the schema. */
export const DEFAULT_ENCOUNTER = yeti as unknown as RaidEncounter;

/** By id. */
export const ENCOUNTERS: Readonly<Record<string, RaidEncounter>> = { yeti: DEFAULT_ENCOUNTER };
