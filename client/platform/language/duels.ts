import { FORMAT_WORDS } from "../../../shared/text/names.ts";
import { inLanguage } from "./in-language.ts";

const en = {
  formats: FORMAT_WORDS.en,
  botLevels: { easy: "Easy", normal: "Normal", hard: "Hard" },
  randomTeams: "Random teams",
};

const fr: typeof en = {
  formats: FORMAT_WORDS.fr,
  botLevels: { easy: "Facile", normal: "Normal", hard: "Difficile" },
  randomTeams: "Équipes au hasard",
};

/** The words that the lobby, the table and the history share. */
export const duelTerms = () => inLanguage({ en, fr });
