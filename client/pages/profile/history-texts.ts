import type { DuelEnding } from "../../../shared/duel/state.ts";
import type { DuelOutcome } from "../../../shared/protocol/profile.ts";
import { plural } from "../../../shared/text/plural.ts";
import { inLanguage } from "../../platform/language/in-language.ts";

/** As the winner reads it, then as anyone else does. */
const why = (won: string, otherwise = won) => [won, otherwise] as const;

const en = {
  rating: "Rating",
  games: (count: number) => `after ${count} ranked ${plural("en", count, "duel", "duels")}`,
  outcomes: { won: "Won", lost: "Lost", draw: "Draw", "called-off": "Called off" } satisfies Record<
    DuelOutcome,
    string
  >,
  reasons: {
    knockout: why("Knockout"),
    draw: why("Neither side prevailed"),
    forfeit: why("They gave up", "You gave up"),
    missed: why("They missed their turns", "You missed your turns"),
    away: why("They lost their connection", "You lost your connection"),
    abandoned: why("Both players left"),
    "no-show": why("A player never came"),
  } satisfies Record<DuelEnding["reason"], unknown>,
  against: "vs",
  bot: (level: string) => `Bot (${level.toLowerCase()})`,
  rated: "Ranked",
  friendly: "Friendly",
  own: "You",
  theirs: "Them",
  empty: "No duel yet",
  howTo: "Open Duels from the home screen. Every one that you fight is listed here.",
};

const fr: typeof en = {
  rating: "Cote",
  games: (count) => `après ${count} ${plural("fr", count, "duel classé", "duels classés")}`,
  outcomes: { won: "Victoire", lost: "Défaite", draw: "Égalité", "called-off": "Annulé" },
  reasons: {
    knockout: why("K.-O."),
    draw: why("Aucun camp ne l’a emporté"),
    forfeit: why("Abandon adverse", "Vous avez abandonné"),
    missed: why("Tours manqués par l’adversaire", "Vous avez manqué vos tours"),
    away: why("Adversaire déconnecté", "Votre connexion a lâché"),
    abandoned: why("Les deux joueurs sont partis"),
    "no-show": why("Un joueur n’est pas venu"),
  },
  against: "contre",
  bot: (level) => `Bot (${level.toLowerCase()})`,
  rated: "Classé",
  friendly: "Amical",
  own: "Vous",
  theirs: "En face",
  empty: "Aucun duel pour l’instant",
  howTo: "Ouvrez Duels depuis l’accueil. Chacun de vos combats s’affichera ici.",
};

export const historyTexts = () => inLanguage({ en, fr });
