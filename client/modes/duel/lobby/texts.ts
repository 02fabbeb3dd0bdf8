import { inLanguage } from "../../../platform/language/in-language.ts";

const en = {
  ranked: "Ranked match",
  rankedHelp: "Singles, against a player near your rating",
  queued: (count: number) => `${count} searching now`,
  bot: "Duel a bot",
  botLevel: "The bot’s level",
  format: "Format",
  friend: "Challenge a friend",
  table: "Open a table",
  open: "Open tables",
  running: "Live duels",
  ownDuel: "Your duel is keeping your seat.",
  nobody: "Nobody is duelling in public",
  nobodyHelp: "Open a table, and it will show here for everyone.",
  stale: "The list cannot be refreshed. Trying again…",
  versus: "vs",
  turn: (turn: number) => `turn ${turn}`,
  rankedTag: "Ranked",
};

const fr: typeof en = {
  ranked: "Duel classé",
  rankedHelp: "En simple, à votre niveau",
  queued: (count) => `${count} en recherche`,
  bot: "Contre un bot",
  botLevel: "Niveau du bot",
  format: "Format",
  friend: "Défier un ami",
  table: "Ouvrir une table",
  open: "Tables ouvertes",
  running: "Duels en direct",
  ownDuel: "Votre duel vous garde votre place.",
  nobody: "Aucun duel public en cours",
  nobodyHelp: "Ouvrez une table, et tout le monde la verra ici.",
  stale: "La liste ne s’actualise plus. Nouvel essai…",
  versus: "contre",
  turn: (turn) => `tour ${turn}`,
  rankedTag: "Classé",
};

export const lobbyTexts = () => inLanguage({ en, fr });
