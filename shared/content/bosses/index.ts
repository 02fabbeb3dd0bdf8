import dragon from "./dragon.json";
import golem from "./golem.json";
import tidecoil from "./tidecoil.json";
import type { RaidEncounter } from "./types.ts";
import yeti from "./yeti.json";

/** The fight that the home page's first button gives. */
export const DEFAULT_ENCOUNTER = yeti as unknown as RaidEncounter;

/** By id, in the order that they are offered. A test checks them against the schema. */
export const ENCOUNTERS = { yeti, dragon, golem, tidecoil } as unknown as Readonly<
  Record<string, RaidEncounter>
>;

export const isBuiltInBoss = (id: string): boolean => Object.hasOwn(ENCOUNTERS, id);
