import { plural } from "../../shared/text/plural.ts";
import { ACTIVITY_WORDS, DIFFICULTY_WORDS, FORMAT_WORDS } from "../../shared/text/names.ts";

const en = {
  locale: "en_GB",
  game: "downWorld",
  tagline: "Raid giant bosses with your friends, from your phone. No install, no account.",
  difficulties: DIFFICULTY_WORDS.en,
  formats: FORMAT_WORDS.en,
  activities: ACTIVITY_WORDS.en,
  heroes: (count: number) => `${count} ${plural("en", count, "hero", "heroes")}`,
  players: (count: number) => `${count} ${plural("en", count, "player", "players")}`,
  joinParty: (host?: string) => (host ? `Join ${host}’s party` : "Join the party"),
  watchParty: (host?: string) => (host ? `Watch ${host}’s party` : "Watch the party"),
  joinRaid: "Join the raid",
  watchRaid: "Watch the raid",
  healthLeft: (percent: number) => `at ${percent}%`,
  versus: (first: string, second: string) => `${first} vs ${second}`,
  duel: "Duel",
  outcomes: {
    won: (_percent: number, time: string) => `won in ${time}`,
    lost: (percent: number) => `wiped at ${percent}%`,
    abandoned: (percent: number) => `given up at ${percent}%`,
  },
  floor: (floor: number) => `floor ${floor}`,
  beats: (winner: string, loser: string) => `${winner} beats ${loser}`,
  champion: (name: string) => `${name} wins the tournament`,
};

const fr: typeof en = {
  locale: "fr_FR",
  game: "downWorld",
  tagline: "Affrontez des boss géants entre amis, sur téléphone. Sans installation ni compte.",
  difficulties: DIFFICULTY_WORDS.fr,
  formats: FORMAT_WORDS.fr,
  activities: ACTIVITY_WORDS.fr,
  heroes: (count) => `${count} héros`,
  players: (count) => `${count} ${plural("fr", count, "joueur", "joueurs")}`,
  joinParty: (host) => (host ? `Rejoignez ${host} et son groupe` : "Rejoignez le groupe"),
  watchParty: (host) => (host ? `Regardez ${host} et son groupe` : "Regardez le groupe jouer"),
  joinRaid: "Rejoignez le raid",
  watchRaid: "Regardez le raid",
  healthLeft: (percent) => `à ${percent}\u00a0%`,
  versus: (first, second) => `${first} contre ${second}`,
  duel: "Duel",
  outcomes: {
    won: (_percent, time) => `victoire en ${time}`,
    lost: (percent) => `défaite à ${percent}\u00a0%`,
    abandoned: (percent) => `abandon à ${percent}\u00a0%`,
  },
  floor: (floor) => `étage ${floor}`,
  beats: (winner, loser) => `${winner} bat ${loser}`,
  champion: (name) => `${name} remporte le tournoi`,
};

export const PREVIEW_TEXTS = { en, fr };
export type Language = keyof typeof PREVIEW_TEXTS;
