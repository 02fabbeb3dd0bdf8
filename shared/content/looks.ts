import type { CosmeticFor } from "./cosmetics.ts";
import type { Feat } from "./feats.ts";

export const RACES = ["humans", "elf", "dwarf"] as const;
export type Race = (typeof RACES)[number];

export const RACE_NAMES: Readonly<Record<"en" | "fr", Record<Race, string>>> = {
  en: { humans: "Human", elf: "Elf", dwarf: "Dwarf" },
  fr: { humans: "Humain", elf: "Elfe", dwarf: "Nain" },
};

export const HERO_CLASSES = ["warrior", "sorcerer", "thief"] as const;
export type HeroClass = (typeof HERO_CLASSES)[number];
export const isHeroClass = (id: string): id is HeroClass =>
  HERO_CLASSES.some((heroClass) => heroClass === id);

/** Weapon glows, bought with gold once the level is reached. They change nothing in a fight. */
export const WEAPON_GLOWS = {
  frost: { colour: "#7fd4ff", price: 0, level: 1 },
  moss: { colour: "#5dff8a", price: 100, level: 1 },
  amethyst: { colour: "#c07bff", price: 250, level: 1 },
  ember: { colour: "#ff8a2b", price: 500, level: 2 },
  dawn: { colour: "#ff8fd0", price: 900, level: 4 },
  sun: { colour: "#ffd94a", price: 2000, level: 8 },
} as const;
export type WeaponGlow = keyof typeof WEAPON_GLOWS;
export const GLOW_NAMES = Object.keys(WEAPON_GLOWS) as WeaponGlow[];

/** What a hero wears of the things that it has earned. Each is missing or empty for none. */
export interface Outfit {
  helm?: CosmeticFor<"helm"> | "";
  cloak?: CosmeticFor<"cloak"> | "";
  pose?: CosmeticFor<"pose"> | "";
  title?: Feat | "";
}

/** All that a player chooses about their hero, besides its name. */
export interface HeroLook extends Outfit {
  race: Race;
  heroClass: HeroClass;
  glow: WeaponGlow;
}

export const DEFAULT_LOOK: Readonly<HeroLook> = { race: "humans", heroClass: "warrior", glow: "frost" };

/** The same for two heroes whose models are. */
export const lookKey = ({ heroClass, race, glow, helm = "", cloak = "" }: HeroLook): string =>
  `${heroClass} ${race} ${glow} ${helm} ${cloak}`;
