import type { Language } from "../../battle/report/translations.ts";
import { ROSTER_LIMITS } from "../fighter.ts";
import type { ProblemCause, RosterProblem, Severity } from "./problems.ts";

/** Without `Intl`, which differs between engines. */
export const formatThousands = (count: number, language: Language): string =>
  String(count).replace(/\B(?=(\d{3})+$)/g, language === "fr" ? "\u00a0" : ",");

const { bytes, fewestFighters, fighters, lives, strength } = ROSTER_LIMITS;
const KILOBYTES = bytes / 1024;

type Causes = Record<ProblemCause, (found: string) => string>;

const en: Causes = {
  "too-large": () => `A roster holds ${KILOBYTES} kB at most.`,
  "not-text": () => "This is not a text file. From a spreadsheet, save it as CSV, or copy its cells.",
  "no-fighter": () =>
    "No fighter was found. Write one a line: class, lives, strength, a thief’s skill, then the name, " +
    "as in “warrior 3 10 Brunhild” or “thief 2 15 B Magpie”.",
  "missing-column": (found) => `This header has no column “${found}”.`,
  "too-few-fighters": () => `A brawl needs at least ${fewestFighters} fighters.`,
  "too-many-fighters": () =>
    `A roster holds ${formatThousands(fighters, "en")} fighters at most. This is one more.`,
  "too-many-lives": () => `A roster holds ${formatThousands(lives, "en")} lives in all. This line goes over.`,
  "open-quote": () => "A quotation mark is not closed on this line.",
  class: (found) =>
    `${found ? `“${found}” is not a class` : "The class is missing"}. Write warrior, sorcerer or thief (Guerrier, Sorcier, Voleur).`,
  lives: (found) =>
    found
      ? `Lives must be a whole number from 1, not “${found}”.`
      : "The lives are missing, after the class.",
  strength: (found) =>
    found
      ? `Strength must be a whole number from 1, not “${found}”.`
      : "The strength is missing, after the lives.",
  "too-strong": () => `Strength has ${String(strength).length} digits at most.`,
  skill: (found) =>
    found
      ? `A thief’s skill is A, B or C, not “${found}”.`
      : "A thief needs a skill, A, B or C, before the name.",
  name: () => "The name is missing, at the end of the line.",
  "skill-in-name": (found) => `Only a thief has a skill, so “${found}” is kept in the name.`,
  "cells-in-name": (found) => `Several cells were joined to make the name “${found}”.`,
  "class-in-title": (found) => `“${found}” is skipped as a title. A fighter needs lives and strength.`,
  "guessed-column": (found) =>
    `“${found}” is not a known heading, so its place says what it holds. Write class, lives, strength or name.`,
  header: (found) => `This header gives the order of the columns.${found && ` Passed over: ${found}.`}`,
  drawn: () => "This is a list of names. Their classes, lives and strengths are drawn from the seed.",
  title: (found) => `“${found}” is skipped as a title.`,
  "fighter-in-comment": (found) => `This 0 ends the roster, so the fighter on line ${found} is a comment.`,
};

const frenchQuotes = (text: string): string => `«\u00a0${text}\u00a0»`;

const FRENCH_HEADINGS: Partial<Record<string, string>> = {
  class: "classe",
  lives: "vies",
  strength: "force",
  name: "nom",
};

const fr: Causes = {
  "too-large": () => `Une liste fait ${KILOBYTES}\u00a0ko au plus.`,
  "not-text": () =>
    "Ce n’est pas un fichier texte. Depuis un tableur, enregistrez en CSV, ou copiez les cellules.",
  "no-fighter": () =>
    "Aucun combattant n’a été trouvé. Écrivez-en un par ligne\u00a0: classe, vies, force, talent du voleur, puis le nom, " +
    `comme ${frenchQuotes("Guerrière 3 10 Brunehaut")} ou ${frenchQuotes("Voleuse 2 15 B La Pie")}.`,
  "missing-column": (found) =>
    `Cet en-tête n’a pas de colonne ${frenchQuotes(FRENCH_HEADINGS[found] ?? found)}.`,
  "too-few-fighters": () => `Il faut au moins ${fewestFighters} combattants.`,
  "too-many-fighters": () =>
    `Une liste compte ${formatThousands(fighters, "fr")} combattants au plus. Celui-ci est de trop.`,
  "too-many-lives": () =>
    `Une liste compte ${formatThousands(lives, "fr")} vies en tout. Cette ligne les dépasse.`,
  "open-quote": () => "Un guillemet n’est pas refermé sur cette ligne.",
  class: (found) =>
    `${found ? `${frenchQuotes(found)} n’est pas une classe` : "Il manque la classe"}. Écrivez Guerrier, Sorcier ou Voleur.`,
  lives: (found) =>
    found
      ? `Les vies sont un nombre entier à partir de 1, pas ${frenchQuotes(found)}.`
      : "Il manque les vies, après la classe.",
  strength: (found) =>
    found
      ? `La force est un nombre entier à partir de 1, pas ${frenchQuotes(found)}.`
      : "Il manque la force, après les vies.",
  "too-strong": () => `La force a ${String(strength).length} chiffres au plus.`,
  skill: (found) =>
    found
      ? `Le talent d’un voleur est A, B ou C, pas ${frenchQuotes(found)}.`
      : "Il faut un talent au voleur, A, B ou C, avant son nom.",
  name: () => "Il manque le nom, en fin de ligne.",
  "skill-in-name": (found) => `Seul un voleur a un talent\u00a0: ${frenchQuotes(found)} reste dans le nom.`,
  "cells-in-name": (found) => `Plusieurs cellules ont été réunies dans le nom ${frenchQuotes(found)}.`,
  "class-in-title": (found) =>
    `${frenchQuotes(found)} est ignoré comme titre. Un combattant a des vies et une force.`,
  "guessed-column": (found) =>
    `${frenchQuotes(found)} n’est pas un intitulé connu\u00a0: sa place dit ce qu’il contient. Écrivez classe, vies, force ou nom.`,
  header: (found) => `Cet en-tête donne l’ordre des colonnes.${found && ` Sans effet\u00a0: ${found}.`}`,
  drawn: () => "C’est une liste de noms. Classes, vies et forces sont tirées au sort d’après la graine.",
  title: (found) => `${frenchQuotes(found)} est ignoré comme titre.`,
  "fighter-in-comment": (found) =>
    `Ce 0 clôt la liste\u00a0: le combattant de la ligne ${found} est un commentaire.`,
};

const SEVERITY_WORDS: Record<Language, Record<Severity, string>> = {
  en: { error: "error", warning: "warning", notice: "notice" },
  fr: { error: "erreur", warning: "avertissement", notice: "remarque" },
};

export const lineLabel = (line: number, language: Language): string =>
  `${language === "fr" ? "ligne" : "line"} ${line}`;

export const problemCauseText = (
  { cause, found }: Pick<RosterProblem, "cause" | "found">,
  language: Language,
): string => ({ en, fr })[language][cause](found);

/** On one line: where, how grave, and why. */
export function problemText(problem: RosterProblem, language: Language): string {
  const { line, severity } = problem;
  return [
    line && lineLabel(line, language),
    SEVERITY_WORDS[language][severity],
    problemCauseText(problem, language),
  ]
    .filter(Boolean)
    .join(": ");
}
