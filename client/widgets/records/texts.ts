import { plural } from "../../../shared/text/plural.ts";
import { inLanguage } from "../../platform/language/in-language.ts";

const en = {
  party: (size: number): string => plural("en", size, "Solo", `${size} heroes`),
  you: "You",
  deleted: "Departed hero",
  replay: "Watch the replay",
  empty: "No record yet",
  howTo: "Win a raid with the same party from start to finish, and no bots.",
  earlierRules: "Earlier rules",
  earlierHelp: (date: string) => `Last set on ${date}. The fight has changed since.`,
  emptyNow: "No record yet under the current rules",
};

const fr: typeof en = {
  party: (size) => plural("fr", size, "Solo", `${size} héros`),
  you: "Vous",
  deleted: "Héros disparu",
  replay: "Revoir le combat",
  empty: "Aucun record pour l’instant",
  howTo: "Gagnez un raid avec le même groupe du début à la fin, et sans bot.",
  earlierRules: "Anciennes règles",
  earlierHelp: (date) => `Dernier temps le ${date}. Le combat a changé depuis.`,
  emptyNow: "Aucun record avec les règles actuelles",
};

export const recordTexts = () => inLanguage({ en, fr });
