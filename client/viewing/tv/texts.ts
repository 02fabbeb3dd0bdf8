import { inLanguage } from "../../platform/language/in-language.ts";

const en = {
  gather: "Scan to join the raid",
  challenge: "Scan to join the duel",
  orType: (address: string) => `Or enter this code at ${address}`,
  firstIsHost: "The first hero to arrive is the host.",
  codeHidden: "The code is hidden",
  connecting: "Opening the arena…",
  waiting: "Waiting for the next fight",
  waitingHelp: "Public raids and duels show here as they start.",
  retrying: "This screen keeps trying by itself.",
  goAgain: "Press “Go again” on your phone",
  muted: "Click anywhere for sound",
  hero: (number: number) => `Hero ${number}`,
  player: (number: number) => `Player ${number}`,
  nameHost: "Name the host",
  hideCode: "Hide the code",
  hideNames: "Hide the names",
  copyLink: "Copy the invitation",
  notCopied: "This browser does not allow copying",
  fullScreen: "Full screen",
  leave: "Leave",
};

const fr: typeof en = {
  gather: "Scannez pour jouer",
  challenge: "Scannez pour vous battre",
  orType: (address) => `Ou saisissez ce code sur ${address}`,
  firstIsHost: "Le premier héros arrivé sera l’hôte.",
  codeHidden: "Le code est masqué",
  connecting: "Ouverture de l’arène…",
  waiting: "En attente du prochain combat",
  waitingHelp: "Raids et duels publics s’affichent ici dès qu’ils commencent.",
  retrying: "Cet écran réessaie tout seul.",
  goAgain: "Relancez depuis votre téléphone",
  muted: "Un clic pour avoir le son",
  hero: (number) => `Héros ${number}`,
  player: (number) => `Joueur ${number}`,
  nameHost: "Désigner l’hôte",
  hideCode: "Masquer le code",
  hideNames: "Masquer les noms",
  copyLink: "Copier l’invitation",
  notCopied: "Ce navigateur ne permet pas de copier",
  fullScreen: "Plein écran",
  leave: "Quitter",
};

export const tvTexts = () => inLanguage({ en, fr });
