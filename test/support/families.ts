// One mechanic for each family that the format must express, from the recipes in docs/content/bosses.md.

import { DEFAULT_ENCOUNTER } from "../../shared/content/bosses/index.ts";
import { GUIDE } from "./boss-guide.ts";

const RECIPES = Object.fromEntries(GUIDE.families.map((recipe) => [Object.keys(recipe)[0], recipe]));

/** The first mechanic of each has the family's name as its id. It is cast, and starts the others. */
export const FAMILIES = Object.fromEntries(
  Object.entries(RECIPES).map(([family, recipe]) => [family, Object.values(recipe)]),
);

const mechanicsOf = (family) =>
  Object.entries(structuredClone(RECIPES[family])).map(([id, mechanic]) => [
    id,
    { names: { en: family, fr: family }, recovery: 0.5, ...mechanic },
  ]);

const { maul, rake, dive } = DEFAULT_ENCOUNTER.mechanics;
const { werewolf, griffin } = DEFAULT_ENCOUNTER.creatures;
const UNSCALED = { health: 100, damage: 100, pauses: 100 };

/** A boss that stays where it is, under a mild sky, and casts these families in turn. A damage of 20 takes 20% of a warrior's health. */
export const encounterOf = (families = Object.keys(FAMILIES), boss = {}) => ({
  id: "drill",
  names: { en: "The Trainer", fr: "L’Entraîneur" },
  boss: { species: "berserker", health: 40_000, strength: 100, height: 5, radius: 2, basics: [], ...boss },
  sky: { climate: "temperate", season: "spring", hour: 0, weather: "cloudy" },
  phases: [{ names: { en: "Drill", fr: "Exercice" }, casts: families, pause: 1, rest: 0.5, speed: 0 }],
  mechanics: { ...Object.fromEntries(families.flatMap(mechanicsOf)), maul, rake, dive },
  creatures: { werewolf, griffin },
  difficulties: { normal: UNSCALED, hard: UNSCALED, nightmare: UNSCALED },
});
