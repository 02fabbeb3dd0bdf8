import { inLanguage } from "../../platform/language/in-language.ts";

const en = {
  title: "Live now",
  nothing: "Nobody is fighting in public",
  nothingHelp: "Raids and duels show here as soon as they start.",
  duel: "Duel",
  stages: { sleeping: "Gathering", won: "Victory", lost: "Defeat" },
  progress: (phase: number, percent: number) => `Phase ${phase} · Boss at ${percent}%`,
  standing: (count: number, of: number) => `${count} of ${of} standing`,
  codeHelp: "A private game is watched with its code.",
  tv: "Big screen",
  tvHelp: "For a TV or a stream: phones scan it to play.",
  hostRaid: "Host a raid",
  followLive: "Show live games",
  showCode: "Show this game on the big screen",
  openReplay: "Open a replay file",

  leave: "Stop watching",
  takeSeat: "Join in",
  emptyArena: "The arena is empty. Waiting for heroes…",

  seatKept: "Your place in the game is kept",
  rematchOffered: "A rematch is waiting for you",
};

const fr: typeof en = {
  title: "En direct",
  nothing: "Aucun combat public en cours",
  nothingHelp: "Raids et duels s’affichent ici dès qu’ils commencent.",
  duel: "Duel",
  stages: { sleeping: "Rassemblement", won: "Victoire", lost: "Défaite" },
  progress: (phase, percent) => `Phase ${phase} · Boss à ${percent}\u00a0%`,
  standing: (count, of) => `${count} sur ${of} debout`,
  codeHelp: "Une partie privée se regarde avec son code.",
  tv: "Grand écran",
  tvHelp: "Pour une télé ou un stream\u00a0: on le scanne pour jouer.",
  hostRaid: "Ouvrir un raid",
  followLive: "Suivre le direct",
  showCode: "Afficher cette partie sur grand écran",
  openReplay: "Ouvrir un fichier de replay",

  leave: "Ne plus regarder",
  takeSeat: "Participer",
  emptyArena: "L’arène est déserte. En attente de héros…",

  seatKept: "Votre place dans la partie est gardée",
  rematchOffered: "Une revanche vous attend",
};

export const watchTexts = () => inLanguage({ en, fr });
