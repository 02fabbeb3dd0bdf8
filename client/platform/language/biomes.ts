import type { Biome } from "../../../shared/content/bestiary/types.ts";

const en: Record<Biome, string> = {
  polar: "Ice fields",
  mountain: "Mountains",
  forest: "Forests",
  ruins: "Ruins",
  volcano: "Volcanoes",
  marsh: "Marshes",
  ocean: "Ocean",
};

const fr: typeof en = {
  polar: "Banquise",
  mountain: "Montagnes",
  forest: "Forêts",
  ruins: "Ruines",
  volcano: "Volcans",
  marsh: "Marais",
  ocean: "Océan",
};

/** Apart from a battle's other words, which a raid does not download. */
export const BIOME_NAMES = { en, fr };
