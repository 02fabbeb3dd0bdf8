import type { Language } from "../../../shared/battle/report/translations.ts";
import type { BrawlFight } from "../../../shared/brawl/brawl.ts";
import { explainFight } from "../../../shared/brawl/narration.ts";
import { plural } from "../../../shared/text/plural.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { formatNumber } from "../../platform/language/index.ts";
import { settings } from "../../platform/settings.ts";

export const currentLanguage = (): Language => settings.value.language;

/** A line never breaks within the sum. */
export const fightReasonText = (fight: BrawlFight): string =>
  explainFight(fight, currentLanguage()).replace(/ ([≥<+]) /g, "\u00a0$1\u00a0");

const counted = (one: string, other: string) => (count: number) =>
  `${formatNumber(count)} ${plural(currentLanguage(), count, one, other)}`;

const en = {
  title: "Brawl",
  fighters: counted("fighter", "fighters"),
  wins: counted("win", "wins"),
  fights: counted("fight", "fights"),
  errors: counted("error to mend", "errors to mend"),
  rules: "Rules",
  editor: {
    field: "Roster",
    placeholder: "warrior 3 10 Brunhild\nthief 2 15 B Magpie",
    empty: "Type or paste your fighters, drop a file here, or start from an example.",
    format:
      "One fighter a line: class, lives, strength, a thief’s skill (A, B or C), then the name. Or just a list of names.",
    file: "File",
    examples: "Examples",
    own: "Your rosters",
    noOwn: "A roster of yours is kept here when another takes its place.",
    unfinished: "Unfinished",
    draw: {
      help: "A list of names: classes and numbers are drawn.",
      seed: "Seed",
      rule: (most: string) => `A whole number from 1 to ${most}.`,
      again: "Draw again",
      write: "Adjust by hand",
    },
    undo: "Bring back your previous roster",
    open: "To the arena",
    drop: "Drop the roster here",
    unreadable: "This file could not be read.",
    collapsed: "The text was very long, so its runs of blank lines were shortened.",
    more: (count: number) => `Show ${formatNumber(count)} more`,
  },
  arena: {
    connecting: "Opening the arena…",
    noRoster: "The host is choosing the fighters.",
    ready: "Ready to fight",
    waiting: "The host will give the signal.",
    host: {
      away: "The host is away",
      gone: "The host has left",
      meanwhile: { away: "The brawl waits for them.", gone: "Nobody else can start this brawl." },
    },
    start: "Fight!",
    fight: "Fight",
    attacker: "Attacks",
    defender: "Defends",
    strength: "Strength",
    lives: "Lives",
    standing: (count: number) => `${formatNumber(count)} standing`,
    fellIn: (fight: number) => `out in fight ${formatNumber(fight)}`,
    victory: "Last one standing",
    play: "Play",
    pause: "Pause",
    paused: "Paused",
    step: "Next fight",
    speed: "Speed",
    skip: "Skip to the end",
    restart: "Start again",
    edit: "Change the roster",
    leave: "Leave",
    watchLink: "Link to watch",
    screenLink: "Link for a TV or a stream",
    alias: (number: number) => `Fighter ${number}`,
  },
  log: {
    standings: "Standings",
    log: "Log",
    empty: "No fight yet.",
    noMatch: "No fight so far involves those who are ticked.",
    byFighter: "Filter by fighter",
    search: "Search by name",
    nobody: "Nobody has that name.",
    clear: "Untick all",
    won: "wins",
  },
  report: {
    title: "Bug report",
    action: "Copy a bug report",
    help: "It holds the roster, the seed and the current fight. Saved as a file, it is a roster too.",
    copied: "Bug report copied",
    byHand: "Select the text to copy it",
  },
};

const fr: typeof en = {
  title: "Mêlée",
  fighters: counted("combattant", "combattants"),
  wins: counted("victoire", "victoires"),
  fights: counted("combat", "combats"),
  errors: counted("erreur à corriger", "erreurs à corriger"),
  rules: "Règles",
  editor: {
    field: "Liste des combattants",
    placeholder: "Guerrière 3 10 Brunehaut\nVoleuse 2 15 B La Pie",
    empty: "Écrivez ou collez vos combattants, déposez un fichier, ou partez d’un exemple.",
    format:
      "Un combattant par ligne\u00a0: classe, vies, force, talent du voleur (A, B ou C), puis le nom. Ou une simple liste de noms.",
    file: "Fichier",
    examples: "Exemples",
    own: "Vos listes",
    noOwn: "Votre liste est gardée ici quand une autre prend sa place.",
    unfinished: "À terminer",
    draw: {
      help: "Une liste de noms\u00a0: classes et valeurs sont tirées au sort.",
      seed: "Graine",
      rule: (most) => `Un nombre entier de 1 à ${most}.`,
      again: "Refaire le tirage",
      write: "Ajuster à la main",
    },
    undo: "Revenir à votre liste précédente",
    open: "Dans l’arène",
    drop: "Déposez la liste ici",
    unreadable: "Ce fichier n’a pas pu être lu.",
    collapsed: "Le texte était très long\u00a0: ses suites de lignes vides ont été raccourcies.",
    more: (count) => `En voir ${formatNumber(count)} de plus`,
  },
  arena: {
    connecting: "Ouverture de l’arène…",
    noRoster: "L’hôte choisit les combattants.",
    ready: "Prêts à se battre",
    waiting: "L’hôte va donner le signal.",
    host: {
      away: "L’hôte s’est absenté",
      gone: "L’hôte est parti",
      meanwhile: {
        away: "La mêlée attend son retour.",
        gone: "Personne d’autre ne peut lancer cette mêlée.",
      },
    },
    start: "Au combat\u00a0!",
    fight: "Combat",
    attacker: "Attaque",
    defender: "Défend",
    strength: "Force",
    lives: "Vies",
    standing: (count) => `${formatNumber(count)} debout`,
    fellIn: (fight) => `sortie au combat ${formatNumber(fight)}`,
    victory: "Victoire",
    play: "Lecture",
    pause: "Pause",
    paused: "En pause",
    step: "Combat suivant",
    speed: "Vitesse",
    skip: "Aller à la fin",
    restart: "Recommencer",
    edit: "Modifier la liste",
    leave: "Quitter",
    watchLink: "Lien pour regarder",
    screenLink: "Lien pour une télé ou un stream",
    alias: (number) => `Combattant ${number}`,
  },
  log: {
    standings: "Classement",
    log: "Journal",
    empty: "Aucun combat pour l’instant.",
    noMatch: "Aucun combat ne concerne encore votre sélection.",
    byFighter: "Filtrer par combattant",
    search: "Chercher un nom",
    nobody: "Personne ne porte ce nom.",
    clear: "Tout décocher",
    won: "gagne",
  },
  report: {
    title: "Rapport de bug",
    action: "Copier un rapport de bug",
    help: "Il contient la liste, la graine et le combat en cours. Enregistré, il se relit comme une liste.",
    copied: "Rapport de bug copié",
    byHand: "Sélectionnez le texte pour le copier",
  },
};

export const brawlTexts = (): typeof en => inLanguage({ en, fr });
