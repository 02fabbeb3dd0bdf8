import { plural } from "../../../../shared/text/plural.ts";
import { inLanguage } from "../../../platform/language/in-language.ts";
import { bossTexts } from "../../../widgets/bosses/texts.ts";

const en = {
  start: "Start",
  restart: "Start again",
  link: "Link to this practice",
  hostOnly: "The host chooses the phase and the difficulty.",
  fileChanged: "The boss’s file has changed. This is the new version.",
  problems: (count: number) => `The boss’s file has ${count} ${plural("en", count, "problem", "problems")}`,
  lastGood: "Until it is mended, you fight its last good version.",
  noSuchBoss: (id: string) => `This server has no boss called “${id}”.`,
  startsWhenSaved: "The practice starts by itself once its file is saved with no problem.",
  checkAgain: "Check again",
  noSuchPhase: (number: number) => `There is no phase ${number}`,
  choosePhase: (boss: string) => `${boss}: choose a phase to practise.`,
};

const fr: typeof en = {
  start: "Commencer",
  restart: "Recommencer",
  link: "Lien vers cet entraînement",
  hostOnly: "L’hôte choisit la phase et la difficulté.",
  fileChanged: "Le fichier du boss a changé. Voici sa nouvelle version.",
  problems: (count) => `Le fichier du boss a ${count} ${plural("fr", count, "problème", "problèmes")}`,
  lastGood: "En attendant, vous affrontez sa dernière version valide.",
  noSuchBoss: (id) => `Ce serveur n’a pas de boss nommé «\u00a0${id}\u00a0».`,
  startsWhenSaved: "L’entraînement commencera dès que son fichier sera enregistré sans problème.",
  checkAgain: "Revérifier",
  noSuchPhase: (number) => `Il n’y a pas de phase ${number}`,
  choosePhase: (boss) => `${boss}\u00a0: choisissez la phase à travailler.`,
};

export const practiceTexts = () => inLanguage({ en, fr });

/** A phase that its author has not named has its number for a name. */
export function phaseLabel(phase: number, name: string): string {
  const number = bossTexts().phase(phase + 1);
  return name === number ? number : `${number} · ${name}`;
}
