import type { Failure } from "../problems.ts";
import { inLanguage } from "./in-language.ts";
import { explainFailure } from "./refusal-texts.ts";

const en = {
  "no-such-code": "That code or key is wrong, or no longer good.",
  "own-code": "That is this phone’s own code. Type it on the other one.",
  "too-many-guesses": "Too many wrong codes. Try again in a few minutes.",
  "not-enough-gold": "Not enough gold.",
  "level-too-low": "Your level is too low.",
  "not-owned": "You have not earned that yet.",
};

const fr: typeof en = {
  "no-such-code": "Ce code ou cette clé est incorrect, ou n’est plus valable.",
  "own-code": "C’est le code de ce téléphone. Saisissez-le sur l’autre.",
  "too-many-guesses": "Trop de codes faux. Réessayez dans quelques minutes.",
  "not-enough-gold": "Pas assez d’or.",
  "level-too-low": "Votre niveau est trop bas.",
  "not-owned": "Vous ne l’avez pas encore obtenu.",
};

/** Why a change to a profile was refused. These texts are kept apart, so that the first download has none of them. */
export function profileRefusalText(failure: Failure): string {
  const refusals: Partial<Record<Failure, string>> = inLanguage({ en, fr });
  return refusals[failure] ?? explainFailure(failure)[0];
}
