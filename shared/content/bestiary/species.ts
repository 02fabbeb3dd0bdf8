import type { ModelName } from "../models.ts";
import table from "./species.json";
import type { Species } from "./types.ts";

/** Each built-in species goes by the name of its model. */
export type SpeciesId = ModelName;

/** Apart from the moves, which a raid has no use for. The schema checks what this cast assumes. */
export const SPECIES = table as Record<SpeciesId, Species>;
