import { inLanguage } from "../i18n/in-language.ts";

const en = {
  subtitle: "Best times against the Yeti",
  partySize: "Heroes in the party",
  party: (size: number): string => (size === 1 ? "Solo" : `${size} heroes`),
  you: "You",
  deleted: "Departed hero",
  empty: "No record yet",
  howTo: "Beat the Yeti with the same party from start to finish, and no bots.",
};

const fr: typeof en = {
  subtitle: "Meilleurs temps contre le Yéti",
  partySize: "Héros dans le groupe",
  party: (size) => (size === 1 ? "Solo" : `${size} héros`),
  you: "Vous",
  deleted: "Héros disparu",
  empty: "Aucun record pour l’instant",
  howTo: "Battez le Yéti avec le même groupe du début à la fin, et sans bot.",
};

export const recordTexts = () => inLanguage({ en, fr });
