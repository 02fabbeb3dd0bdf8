import { inLanguage } from "./in-language.ts";

const en = {
  formats: { singles: "Singles", doubles: "Doubles", triples: "Triples" },
  botLevels: { easy: "Easy", normal: "Normal", hard: "Hard" },
  randomTeams: "Random teams",
};

const fr: typeof en = {
  formats: { singles: "Simple", doubles: "Double", triples: "Triple" },
  botLevels: { easy: "Facile", normal: "Normal", hard: "Difficile" },
  randomTeams: "Équipes au hasard",
};

/** The words that the lobby, the table and the history share. */
export const duelTerms = () => inLanguage({ en, fr });
