import type { Language } from "../battle/report/translations.ts";
import type { HeroClass } from "../content/looks.ts";
import { rosterClassName } from "./roster/print.ts";

export const SAMPLE_ROSTER_NAMES = ["tavern", "guild", "siege"] as const;
export type SampleRosterName = (typeof SAMPLE_ROSTER_NAMES)[number];

/** Class, lives, strength and skill; then the name in English and in French. */
type Entry = readonly [figures: string, en: string, fr: string];

const ROSTERS: Record<SampleRosterName, Record<Language, string> & { entries: readonly Entry[] }> = {
  tavern: {
    en: "The last bowl of soup",
    fr: "Le dernier bol de soupe",
    entries: [
      ["warrior 4 7", "Brunhild Ladle", "Brunehaut la Louche"],
      ["warrior 2 9", "Old Gorm", "Gorm l’Ancien"],
      ["sorcerer 2 14", "Ysolde Frostwick", "Ysolde Mèche-Givre"],
      ["sorcerer 5 8", "Pim the Apprentice", "Pim l’Apprenti"],
      ["thief 6 12 A", "Crumb", "La Miette"],
      ["thief 5 17 C", "Fennel Two-Spoons", "Fenouil Deux-Cuillères"],
    ],
  },
  guild: {
    en: "The thieves elect a chief",
    fr: "Les voleurs élisent leur chef",
    entries: [
      ["thief 6 18 A", "Magpie", "La Pie"],
      ["thief 6 14 A", "Odo Softboots", "Odon Patte-Douce"],
      ["thief 3 16 B", "Widow Latch", "La Veuve Loquet"],
      ["thief 5 13 B", "Tallow", "Bout-de-Suif"],
      ["thief 6 11 B", "Nessa No-Tracks", "Nessa Sans-Traces"],
      ["thief 3 9 C", "Grandmother Sly", "Mère-Grand Filoute"],
      ["thief 2 12 C", "The Draught", "Courant-d’Air"],
      ["sorcerer 2 10", "Quill the Forger", "Calame le Faussaire"],
      ["warrior 2 8", "Sergeant Too-Late", "Sergent Trop-Tard"],
    ],
  },
  siege: {
    en: "Who gets to face the Yeti?",
    fr: "Qui affrontera le Yéti\u00a0?",
    entries: [
      ["warrior 4 10", "Halvard Icebeard", "Halvard Barbe-de-Glace"],
      ["warrior 3 11", "Sigrun of the Pass", "Sigrun du Col"],
      ["warrior 4 10", "Torvi Anvil", "Torvi l’Enclume"],
      ["warrior 3 11", "Big Snowdrop", "Gros Perce-Neige"],
      ["warrior 6 6", "Sir Chilblain", "Messire Engelure"],
      ["sorcerer 3 17", "Maelis Northlight", "Maëlis l’Aurore"],
      ["sorcerer 4 16", "Orrin Hailcaller", "Orrin Mande-Grêle"],
      ["sorcerer 5 14", "Sister Ember", "Sœur Braise"],
      ["sorcerer 6 14", "Master Thaw", "Maître Dégel"],
      ["sorcerer 7 11", "Little Flurry", "Petite Giboulée"],
      ["thief 7 15 A", "Ermine", "L’Hermine"],
      ["thief 8 12 A", "Jory Mitten", "Jory la Moufle"],
      ["thief 6 22 B", "Black Ice", "Verglas"],
      ["thief 7 16 B", "Wren Lightfoot", "Roitelet Pied-Léger"],
      ["thief 5 22 C", "The Avalanche’s Shadow", "L’Ombre de l’Avalanche"],
      ["thief 7 17 C", "Marmot", "La Marmotte"],
    ],
  },
};

export const sampleRosterTitle = (name: SampleRosterName, language: Language): string =>
  ROSTERS[name][language];

/** As text, to be edited like any other. */
export const sampleRosterText = (name: SampleRosterName, language: Language): string =>
  ROSTERS[name].entries
    .map(([figures, en, fr]) =>
      language === "en"
        ? `${figures} ${en}\n`
        : `${figures.replace(/^\w+/, (word) => rosterClassName(word as HeroClass, language))} ${fr}\n`,
    )
    .join("");
