import { inLanguage } from "../../platform/language/in-language.ts";

const en = {
  title: "Bestiary",
  tabs: { creatures: "Creatures", bosses: "Bosses", gauntlet: "Gauntlet", ranking: "Ranking" },
  strongAgainst: "Beats",
  weakAgainst: "Fears",
  atLevelOne: "At level 1",
  inRaids: (role: string) => `In a raid: ${role}`,
  onlyInTheWilds: "Only in the Wilds",
  moves: "Moves",
  tapAMove: "Tap one to see it",
  learnedAt: (level: number) => `Level ${level}`,

  phases: "Phases",
  tapAPhase: "Tap one to practise it",
  attacks: "Attacks",
  jobs: "Jobs",
  raidTraits: {
    resistance: (percent: number) => `Resists ${percent}% of every blow.`,
    cancelChance: (blows: number) =>
      `Its armour stops exactly one blow in ${blows}, except on a weak side, or while it is laid open or staggered.`,
    momentum: "Its first attacks each make the next stronger.",
    flyer: "In the air it resists a little more, and elves hit it hardest.",
  },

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
  tabs: { creatures: "Créatures", bosses: "Boss", gauntlet: "Épreuve", ranking: "Palmarès" },
  strongAgainst: "Bat",
  weakAgainst: "Craint",
  atLevelOne: "Au niveau 1",
  inRaids: (role) => `En raid\u00a0: ${role}`,
  onlyInTheWilds: "Seulement dans la vallée",
  moves: "Techniques",
  tapAMove: "Touchez-en une pour la voir",
  learnedAt: (level) => `Niveau ${level}`,

  phases: "Phases",
  tapAPhase: "Touchez-en une pour vous entraîner",
  attacks: "Attaques",
  jobs: "Rôles",
  raidTraits: {
    resistance: (percent) => `Résiste à ${percent}\u00a0% de chaque coup.`,
    cancelChance: (blows) =>
      `Son armure arrête exactement un coup sur ${blows}, sauf sur un point faible, à découvert, ou quand sa garde est brisée.`,
    momentum: "Chacune de ses premières attaques renforce la suivante.",
    flyer: "En vol, sa résistance augmente un peu, et les elfes frappent le plus fort.",
  },

  gauntletHelp: "Votre héros affronte chaque ennemi à son tour. Ils gagnent un niveau par manche.",
  rankingHelp: "Les six ennemis, au niveau 1, en combat simple, sans techniques.",
  name: "Nom",
  level: "Niveau",
  wholeNumber: (most) => `Un nombre entier de 1 à ${most}.`,
  reroll: "Autre graine",
  download: "Enregistrer en HTML",
};

export const bestiaryTexts = () => inLanguage({ en, fr });
