import { inLanguage } from "../../platform/language/in-language.ts";

const en = {
  title: "Bestiary",
  tabs: { creatures: "Creatures", gauntlet: "Gauntlet", ranking: "Ranking" },
  strongAgainst: "Beats",
  weakAgainst: "Fears",
  atLevelOne: "At level 1",
  inRaids: (role: string) => `In a raid: ${role}`,
  onlyInTheWilds: "Only in the Wilds",
  moves: "Moves",
  tapAMove: "Tap one to see it",
  learnedAt: (level: number) => `Level ${level}`,

  gauntletHelp: "Your hero meets each enemy in turn. They gain a level every round.",
  rankingHelp: "The six enemies, at level 1, in plain battles with no moves.",
  name: "Name",
  level: "Level",
  wholeNumber: (most: string) => `A whole number from 1 to ${most}.`,
  reroll: "New seed",
  download: "Save as HTML",
};

const fr: typeof en = {
  title: "Bestiaire",
  tabs: { creatures: "Créatures", gauntlet: "Épreuve", ranking: "Palmarès" },
  strongAgainst: "Bat",
  weakAgainst: "Craint",
  atLevelOne: "Au niveau 1",
  inRaids: (role) => `En raid\u00a0: ${role}`,
  onlyInTheWilds: "Seulement dans la vallée",
  moves: "Techniques",
  tapAMove: "Touchez-en une pour la voir",
  learnedAt: (level) => `Niveau ${level}`,

  gauntletHelp: "Votre héros affronte chaque ennemi à son tour. Ils gagnent un niveau par manche.",
  rankingHelp: "Les six ennemis, au niveau 1, en combat simple, sans techniques.",
  name: "Nom",
  level: "Niveau",
  wholeNumber: (most) => `Un nombre entier de 1 à ${most}.`,
  reroll: "Autre graine",
  download: "Enregistrer en HTML",
};

export const bestiaryTexts = () => inLanguage({ en, fr });
