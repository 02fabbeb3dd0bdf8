import { plural } from "../../../shared/text/plural.ts";
import { inLanguage } from "../../platform/language/in-language.ts";

const en = {
  tabs: { raid: "Raid times", ladder: "Duel ladder" },
  partySize: "Heroes in the party",
  ladder: {
    yourPlace: "Your place",
    rank: (rank: string) => `No. ${rank}`,
    rating: (rating: string) => `Rating ${rating}`,
    tally: (wins: number, losses: number) => `${wins} won · ${losses} lost`,
    toEstablish: (minutes: number) => `${minutes} more min of ranked fights to be established.`,
    toPlace: (games: number) =>
      `${games} more ${plural("en", games, "fight against an established player", "fights against established players")}.`,
    counting: (minutes: number) =>
      `A fight counts for ${minutes}\u00a0min at most, and not at all if it is thrown or left early.`,
    help: "Only ranked matches count. Beating a stronger player earns more.",
    empty: "Nobody is on the ladder yet",
    howTo: (minutes: number, games: number) =>
      `A player is established after ${minutes} minutes of ranked fights, and has a place after ${games} fights against established players. Two friends are enough.`,
  },
};

const fr: typeof en = {
  tabs: { raid: "Temps de raid", ladder: "Duels classés" },
  partySize: "Héros dans le groupe",
  ladder: {
    yourPlace: "Votre place",
    rank: (rank) => `N°\u00a0${rank}`,
    rating: (rating) => `Cote ${rating}`,
    tally: (wins, losses) => `${wins} V · ${losses} D`,
    toEstablish: (minutes) => `Encore ${minutes}\u00a0min de combats classés pour être confirmé.`,
    toPlace: (games) =>
      `Encore ${games} ${plural("fr", games, "combat contre un joueur confirmé", "combats contre des joueurs confirmés")}.`,
    counting: (minutes) =>
      `Un combat compte pour ${minutes}\u00a0min au plus, et pour rien s’il est bâclé ou écourté.`,
    help: "Seuls les duels classés comptent. Battre plus fort que soi rapporte davantage.",
    empty: "Personne n’est encore classé",
    howTo: (minutes, games) =>
      `Un joueur est confirmé après ${minutes} minutes de combats classés, et classé après ${games} combats contre des joueurs confirmés. Deux amis suffisent.`,
  },
};

export const leaderboardTexts = () => inLanguage({ en, fr });
