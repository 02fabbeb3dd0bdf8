// Species' traits are the same in every release and on every server, so a replay needs no copy of them.

import { SPECIES, type SpeciesId } from "../content/bestiary/species.ts";

/** In percent. */
export const cancelChanceOf = (species: SpeciesId): number => SPECIES[species].traits.cancelChance ?? 0;

export const cancelsBlows = (species: SpeciesId): boolean => cancelChanceOf(species) > 0;

export const isFlyer = (species: SpeciesId): boolean => !!SPECIES[species].traits.flyer;
