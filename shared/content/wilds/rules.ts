import { metres } from "../../math/units.ts";
import type { Climate } from "../../weather/climate.ts";

export const WILDS_RULES = {
  climate: "polar" as Climate,
  throwRange: metres(8),
  /** After a battle that it did not lose, a target challenges nobody for this long, nor until they have stepped away. */
  truceMs: 30_000,
  herb: { reach: metres(1.2), healthPercent: 50, regrowthMs: 120_000 },
  /** How long a weather that the machine calls lasts. */
  calledHours: 4,
} as const;
