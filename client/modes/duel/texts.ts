import { plural } from "../../../shared/text/plural.ts";
import { withDe } from "../../platform/language/french-elision.ts";
import { inLanguage } from "../../platform/language/in-language.ts";

const en = {
  leave: "Leave the duel",
  lobby: "Leave",

  queue: {
    title: "Looking for an opponent…",
    waited: "Time waited",
    others: (count: number) =>
      count === 0
        ? "Nobody else is searching just now."
        : `${count} ${plural("en", count, "other is", "others are")} searching. The range of ratings widens as you wait.`,
    offer: "No match yet. The search goes on, or you can fight a bot, unrated.",
    bot: "Duel a bot",
    noShow: "Your opponent never came. Your rating is unchanged.",
    found: "Opponent found!",
    arriving: "Waiting for both players to arrive…",
  },

  table: {
    private: "Private challenge",
    open: "Open table",
    format: "Format",
    formatHelp: (members: number, slots: number) => `Teams of ${members}, with ${slots} in the field.`,
    hostPicks: "The host picks it.",
    formatChanged: "New rules: say again when you are ready.",
    emptySeat: "Waiting for an opponent…",
    you: "You",
    ready: "Ready",
    notReady: "Not ready",
    imReady: "I’m ready",
    unready: "Not ready yet",
    team: "My team",
    invite: "Invite",
    others: "Other tables",
    toBracket: "Back to the tournament in a moment…",
  },

  rating: (rating: number) => `Rating ${rating}`,
  secondsLeft: (seconds: number) => `${seconds} ${plural("en", seconds, "second", "seconds")} left to choose`,
  hurry: (seconds: number) => `${seconds} seconds left.`,
  waitingFor: (name: string) => `Waiting for ${name}…`,
  waitingForBoth: "Both players are choosing…",
  sending: "One moment…",
  away: (name: string, seconds: number) => `${name} is away, and forfeits in ${seconds} s`,
  timeRanOut: "Your time ran out, so the choice was made for you.",
  theirTimeRanOut: (name: string) => `${name} ran out of time, so the choice was made for them.`,
  missed: (left: number) =>
    plural(
      "en",
      left,
      "Time ran out. Miss one more turn and you forfeit!",
      `Time ran out. ${left} more in a row is a forfeit.`,
    ),
  emotes: "Emotes",

  forfeit: {
    action: "Forfeit",
    title: "Forfeit this duel?",
    rated: "It counts as a defeat, and your rating will drop.",
    unrated: "It counts as a defeat. Your rating is not at stake.",
    keepOn: "Keep fighting",
  },

  result: {
    won: "Victory!",
    lost: "Defeat",
    draw: "Draw",
    calledOff: "Duel called off",
    wins: (name: string) => `${name} wins`,
    /** Each is about the loser: by name, or as "you". */
    theirs: {
      knockout: (name: string) => `${name}’s whole team is knocked out.`,
      forfeit: (name: string) => `${name} has forfeited.`,
      missed: (name: string) => `${name} ran out of time too many turns in a row.`,
      away: (name: string) => `${name} was away for too long.`,
    },
    yours: {
      knockout: "Your whole team is knocked out.",
      forfeit: "You have forfeited.",
      missed: "You ran out of time too many turns in a row.",
      away: "You were away for too long.",
    },
    noWinner: {
      draw: "The last fighters of both teams fell together.",
      abandoned: "Both players went away. No rating changes.",
      "no-show": "A player never came. No rating changes.",
    },
    saving: "Saving the result…",
    rating: "Rating",
    unrated: "Unrated duel",
    rematch: "Rematch",
    unratedRematch: "Unrated rematch",
    accept: "Accept the rematch",
    withdraw: "Cancel the rematch",
    wantsRematch: (name: string) => `${name} wants a rematch, unrated.`,
    hasLeft: (name: string) => `${name} has left.`,
    isAway: (name: string) => `${name} is away.`,
    waitingForReturn: (name: string) => `${name} is away. A rematch waits for their return.`,
    backToTable: "Back to the table",
    search: "New search",
    ranked: "Ranked match",
  },
};

const fr: typeof en = {
  leave: "Quitter le duel",
  lobby: "Quitter",

  queue: {
    title: "Recherche d’un adversaire…",
    waited: "Temps d’attente",
    others: (count) =>
      count === 0
        ? "Personne d’autre ne cherche pour l’instant."
        : `${count} ${plural("fr", count, "autre joueur cherche", "autres joueurs cherchent")}. L’écart de cote admis grandit avec l’attente.`,
    offer: "Toujours personne. La recherche continue, mais vous pouvez affronter un bot, hors classement.",
    bot: "Affronter un bot",
    noShow: "Votre adversaire n’est jamais venu. Votre cote ne change pas.",
    found: "Adversaire trouvé\u00a0!",
    arriving: "En attente des deux joueurs…",
  },

  table: {
    private: "Défi privé",
    open: "Table ouverte",
    format: "Format",
    formatHelp: (members, slots) => `Équipes de ${members}, dont ${slots} en lice.`,
    hostPicks: "Au choix de l’hôte.",
    formatChanged: "Nouvelles règles\u00a0: redites que vous êtes prêt.",
    emptySeat: "En attente d’un adversaire…",
    you: "Vous",
    ready: "Prêt",
    notReady: "Pas prêt",
    imReady: "Je suis prêt",
    unready: "Pas encore prêt",
    team: "Mon équipe",
    invite: "Inviter",
    others: "Autres tables",
    toBracket: "Retour au tournoi dans un instant…",
  },

  rating: (rating) => `Cote ${rating}`,
  secondsLeft: (seconds) => `${seconds} ${plural("fr", seconds, "seconde", "secondes")} pour choisir`,
  hurry: (seconds) => `Plus que ${seconds} secondes.`,
  waitingFor: (name) => `En attente ${withDe(name)}…`,
  waitingForBoth: "Les deux joueurs choisissent…",
  sending: "Un instant…",
  away: (name, seconds) => `${name} n’est plus là\u00a0: forfait dans ${seconds}\u00a0s`,
  timeRanOut: "Votre temps est écoulé\u00a0: le choix a été fait pour vous.",
  theirTimeRanOut: (name) => `Le temps ${withDe(name)} est écoulé\u00a0: le choix a été fait à sa place.`,
  missed: (left) =>
    plural(
      "fr",
      left,
      "Temps écoulé. Encore un tour manqué et c’est le forfait\u00a0!",
      `Temps écoulé. Encore ${left} de suite et c’est le forfait.`,
    ),
  emotes: "Émotes",

  forfeit: {
    action: "Abandonner",
    title: "Abandonner ce duel\u00a0?",
    rated: "Cela compte comme une défaite, et votre cote baissera.",
    unrated: "Cela compte comme une défaite. Votre cote n’est pas en jeu.",
    keepOn: "Continuer le combat",
  },

  result: {
    won: "Victoire\u00a0!",
    lost: "Défaite",
    draw: "Match nul",
    calledOff: "Duel annulé",
    wins: (name) => `${name} l’emporte`,
    theirs: {
      knockout: (name) => `Toute l’équipe ${withDe(name)} est K.-O.`,
      forfeit: (name) => `${name} a abandonné.`,
      missed: (name) => `${name} a laissé passer trop de tours de suite.`,
      away: (name) => `L’absence ${withDe(name)} a trop duré.`,
    },
    yours: {
      knockout: "Toute votre équipe est K.-O.",
      forfeit: "Vous avez abandonné.",
      missed: "Vous avez laissé passer trop de tours de suite.",
      away: "Votre absence a trop duré.",
    },
    noWinner: {
      draw: "Les derniers combattants des deux équipes sont tombés ensemble.",
      abandoned: "Les deux joueurs sont partis. Aucune cote ne change.",
      "no-show": "Un joueur n’est jamais venu. Aucune cote ne change.",
    },
    saving: "Sauvegarde du résultat…",
    rating: "Cote",
    unrated: "Duel hors classement",
    rematch: "Revanche",
    unratedRematch: "Revanche amicale",
    accept: "Accepter la revanche",
    withdraw: "Annuler la revanche",
    wantsRematch: (name) => `${name} propose une revanche amicale.`,
    hasLeft: (name) => `${name} a quitté le duel.`,
    isAway: (name) => `${name} n’est plus là.`,
    waitingForReturn: (name) => `${name} n’est plus là. La revanche attend son retour.`,
    backToTable: "Retour à la table",
    search: "Nouvelle recherche",
    ranked: "Duel classé",
  },
};

export const duelTexts = () => inLanguage({ en, fr });
