import { MAX_REPLAY_BYTES } from "../../../shared/replay/index.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import type { ReplayLoadFailure } from "./load.ts";

const MEGABYTES = MAX_REPLAY_BYTES / 1024 / 1024;

const en = {
  title: "Replay",
  invitation: (extension: string) => [
    "Watch a saved match",
    `Choose a ${extension} file, or drop one here. It stays on your device.`,
  ],
  openFile: "Open a file",
  dropHere: "Drop the file to watch it",
  play: "Play",
  pause: "Pause",
  restart: "Back to the start",
  again: "Watch again",
  recap: "Go to the recap",
  position: "Position in the replay",
  speed: (speed: string) => `Speed: ${speed}`,
  download: "Download the replay",
  copyLink: "Copy the link",
  deletedName: "Unknown hero",
  abandoned: "The party left",
  /** Each is a title, then what to do about it. */
  failures: {
    missing: [
      "No such replay",
      "Check the link. If it is right, the replay has expired, but a downloaded copy still plays.",
    ],
    unreachable: ["Cannot reach the server", "Check your network, then try again."],
    busy: ["The server cannot send this replay", "Try again in a moment."],
    unreadable: ["This file cannot be read", "It may be a folder, or have been moved. Choose it again."],
    truncated: ["This replay is cut short", "Its end is missing. Download it again."],
    "too-large": ["This file is too large", `A replay takes ${MEGABYTES} MB at most.`],
    foreign: ["This is not a downWorld replay", "Choose a file that was downloaded from a replay’s page."],
    damaged: ["This replay is damaged", "It has been changed since it was saved. Download it again."],
    "newer-format": [
      "This replay is too new",
      "It comes from a later downWorld. Open it on the server that made it.",
    ],
  } satisfies Record<ReplayLoadFailure, string[]>,
};

const fr: typeof en = {
  title: "Replay",
  invitation: (extension) => [
    "Revoir une partie enregistrée",
    `Choisissez un fichier ${extension}, ou déposez-le ici. Il reste sur votre appareil.`,
  ],
  openFile: "Ouvrir un fichier",
  dropHere: "Déposez le fichier pour le regarder",
  play: "Lecture",
  pause: "Pause",
  restart: "Revenir au début",
  again: "Revoir",
  recap: "Aller au bilan",
  position: "Position dans le replay",
  speed: (speed) => `Vitesse\u00a0: ${speed}`,
  download: "Télécharger le replay",
  copyLink: "Copier le lien",
  deletedName: "Héros inconnu",
  abandoned: "Le groupe est parti",
  failures: {
    missing: [
      "Replay introuvable",
      "Vérifiez le lien. S’il est juste, le replay a expiré, mais une copie téléchargée se lit encore.",
    ],
    unreachable: ["Serveur injoignable", "Vérifiez votre réseau, puis réessayez."],
    busy: ["Le serveur ne peut pas envoyer ce replay", "Réessayez dans un instant."],
    unreadable: [
      "Ce fichier est illisible",
      "C’est peut-être un dossier, ou il a été déplacé. Choisissez-le de nouveau.",
    ],
    truncated: ["Ce replay est incomplet", "Il en manque la fin. Téléchargez-le de nouveau."],
    "too-large": ["Ce fichier est trop lourd", `Un replay pèse au plus ${MEGABYTES}\u00a0Mo.`],
    foreign: [
      "Ce n’est pas un replay downWorld",
      "Choisissez un fichier téléchargé depuis la page d’un replay.",
    ],
    damaged: [
      "Ce replay est abîmé",
      "Il a été modifié depuis son enregistrement. Téléchargez-le de nouveau.",
    ],
    "newer-format": [
      "Ce replay est trop récent",
      "Il vient d’un downWorld plus récent. Ouvrez-le sur le serveur qui l’a créé.",
    ],
  },
};

export const replayTexts = () => inLanguage({ en, fr });
