import { inLanguage } from "../../platform/language/in-language.ts";

const en = {
  title: "Recovery key",
  why: "Only this browser knows your hero. With a recovery key you get it back if you lose your phone, clear its data, or the game moves to another address.",
  later: "You can also make one later, in My hero, under Data.",
  make: "Make my key",
  decline: "No thanks",
  hasOne:
    "This hero has a key, which cannot be shown again. A new one takes its place, and the old one stops working.",
  replace: "Make a new key",
  revoke: "Revoke the key",
  revoked: "The key no longer works",
  keepIt: "Keep it in your notes or your password manager. It is shown only this once.",
  howToUse: "To use it, open My hero, then Data, then Receive.",
  secret: "Whoever has it can take your hero.",
  copied: "Key copied",
  copyByHand: "Press and hold the key to copy it",
  saveFile: "Save as a file",
  fileTitle: (name: string) => `downWorld: the recovery key of ${name}`,
};

const fr: typeof en = {
  title: "Clé de secours",
  why: "Seul ce navigateur connaît votre héros. Une clé de secours vous le rend si vous perdez votre téléphone, effacez ses données, ou si le jeu change d’adresse.",
  later: "Vous pourrez aussi la créer plus tard, dans Mon héros, Données.",
  make: "Créer ma clé",
  decline: "Non merci",
  hasOne:
    "Ce héros a une clé, qui ne peut plus être affichée. Une nouvelle la remplace, et l’ancienne cesse de fonctionner.",
  replace: "Créer une autre clé",
  revoke: "Révoquer la clé",
  revoked: "La clé ne fonctionne plus",
  keepIt: "Gardez-la dans vos notes ou avec vos mots de passe. Elle n’est affichée qu’une fois.",
  howToUse: "Pour l’utiliser, ouvrez Mon héros, Données, puis Recevoir.",
  secret: "Qui la détient peut prendre votre héros.",
  copied: "Clé copiée",
  copyByHand: "Appuyez longuement sur la clé pour la copier",
  saveFile: "Enregistrer un fichier",
  fileTitle: (name) => `downWorld\u00a0: la clé de secours de ${name}`,
};

export const recoveryKeyTexts = () => inLanguage({ en, fr });
