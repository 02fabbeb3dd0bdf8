import table from "./species.json";
import type { Species } from "./types.ts";

/** Apart from the moves, which a raid has no use for. The schema checks what this cast takes on trust. */
export const SPECIES = table as Record<keyof typeof table, Species>;
export type SpeciesId = keyof typeof table;
