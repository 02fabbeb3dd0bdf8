import type { Problem } from "../app/navigation.ts";
import { inLanguage } from "./in-language.ts";
import { texts } from "./index.ts";

const en = {
  "profile-moved": [
    "Your hero has moved",
    "It is now on the phone where its transfer code was entered. This phone starts again with a new hero.",
  ],
  "profile-deleted": [
    "Hero deleted",
    "Its name and its progress are erased. This phone starts again with a new hero.",
  ],
  "storage-down": [
    "Saved games are out of reach",
    "The server cannot reach its saved games just now. You can still fight. Try again in a moment.",
  ],
};

const fr: typeof en = {
  "profile-moved": [
    "Votre héros est parti",
    "Il est sur le téléphone où son code de transfert a été saisi. Celui-ci repart avec un nouveau héros.",
  ],
  "profile-deleted": [
    "Héros supprimé",
    "Son nom et sa progression sont effacés. Ce téléphone repart avec un nouveau héros.",
  ],
  "storage-down": [
    "Sauvegardes inaccessibles",
    "Le serveur n’a pas accès à ses sauvegardes. Vous pouvez toujours combattre. Réessayez dans un instant.",
  ],
};

/** A title, then what to do about it. Faults that only a broken client could cause share one explanation. */
export function explain(problem: Problem): string[] {
  const { failures } = texts.value;
  const all: Partial<Record<Problem, string[]>> = { ...failures, ...inLanguage({ en, fr }) };
  return all[problem] ?? failures["server-error"];
}
