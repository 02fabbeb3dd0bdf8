import moves from "./moves.json";
import natures from "./natures.json";
import { SPECIES } from "./species.ts";
import type { Bestiary } from "./types.ts";

export const BESTIARY = { species: SPECIES, moves, natures } as Bestiary;
