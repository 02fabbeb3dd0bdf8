import { inLanguage } from "../i18n/in-language.ts";

const en = {
  tabs: { raid: "Times against the Yeti", ladder: "Duel ladder" },
  partySize: "Heroes in the party",
  party: (size: number): string => (size === 1 ? "Solo" : `${size} heroes`),
  you: "You",
  deleted: "Departed hero",
  replay: "Watch the replay",
  empty: "No record yet",
  howTo: "Beat the Yeti with the same party from start to finish, and no bots.",
  ladder: {
    yourPlace: "Your place",
    rank: (rank: string) => `No. ${rank}`,
    rating: (rating: string) => `Rating ${rating}`,
    tally: (wins: number, losses: number) => `${wins} won · ${losses} lost`,
    toPlace: (games: number) => `${games} more ranked ${games === 1 ? "duel" : "duels"} to join the ladder.`,
    help: "Only ranked matches count. Beating a stronger player earns more.",
    empty: "Nobody is on the ladder yet",
    howTo: (games: number) => `Play ${games} ranked duels, and the first place is yours.`,
  },
};

const fr: typeof en = {
  tabs: { raid: "Temps contre le Yéti", ladder: "Duels classés" },
  partySize: "Héros dans le groupe",
  party: (size) => (size === 1 ? "Solo" : `${size} héros`),
  you: "Vous",
  deleted: "Héros disparu",
  replay: "Revoir le combat",
  empty: "Aucun record pour l’instant",
  howTo: "Battez le Yéti avec le même groupe du début à la fin, et sans bot.",
  ladder: {
    yourPlace: "Votre place",
    rank: (rank) => `N°\u00a0${rank}`,
    rating: (rating) => `Cote ${rating}`,
    tally: (wins, losses) => `${wins} V · ${losses} D`,
    toPlace: (games) =>
      `Encore ${games} ${games === 1 ? "duel classé" : "duels classés"} pour entrer au classement.`,
    help: "Seuls les duels classés comptent. Battre plus fort que soi rapporte davantage.",
    empty: "Personne n’est encore classé",
    howTo: (games) => `Jouez ${games} duels classés, et la première place est à vous.`,
  },
};

export const recordTexts = () => inLanguage({ en, fr });
