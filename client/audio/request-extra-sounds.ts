import type { Mechanic, RaidEncounter } from "../../shared/content/bosses/types.ts";
import { arenaThemeOf } from "../../shared/view/attack-look.ts";
import { deferUntilAsked } from "../platform/deferred.ts";
import type * as Extras from "./extra-sounds.ts";

export type ExtraSounds = typeof Extras;

/** They have cries of their own as bosses, and one cancels blows. */
const EXTRA_SPECIES = ["dragon", "golem", "tidecoil"] as const;
export type ExtraSpecies = (typeof EXTRA_SPECIES)[number];

const isExtraMechanic = ({ from, bossTakes, look }: Mechanic): boolean =>
  from !== undefined || bossTakes !== undefined || look?.element === "fire" || look?.element === "water";

export const needsExtraSounds = ({ look, boss, creatures = {}, mechanics }: RaidEncounter): boolean =>
  arenaThemeOf({ look }) !== "plateau" ||
  EXTRA_SPECIES.some((species) => species === boss.species || species in creatures) ||
  Object.values(mechanics).some(isExtraMechanic);

const download = deferUntilAsked("bossSounds", () => import("./extra-sounds.ts"));
let last: { encounter: RaidEncounter; isNeeded: boolean } | undefined;

/** Starts their download, if this encounter has a use for them. Undefined if not, and until they have arrived. */
export function requestExtraSounds(encounter: RaidEncounter): ExtraSounds | undefined {
  if (last?.encounter !== encounter) last = { encounter, isNeeded: needsExtraSounds(encounter) };
  return last.isNeeded ? download().module.peek() : undefined;
}
