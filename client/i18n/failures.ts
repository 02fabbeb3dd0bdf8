import type { Problem } from "../app/navigation.ts";
import { isAddressShared } from "../net/api.ts";
import { inLanguage } from "./in-language.ts";
import { texts } from "./index.ts";

const en = {
  "profile-moved": [
    "Your hero has moved",
    "It is now where its transfer code or recovery key was entered. This phone starts again with a new hero, and the key can bring the old one back.",
  ],
  "profile-deleted": [
    "Hero deleted",
    "Its name and its progress are erased. This phone starts again with a new hero.",
  ],
  "storage-down": [
    "Saved games are out of reach",
    "The server cannot reach its saved games just now. You can still fight. Try again in a moment.",
  ],
  "rooms-down": [
    "Games are out of reach",
    "Part of the server is not answering. Your hero is safe. Try again in a moment.",
  ],
  "room-lost": [
    "The game was cut short",
    "The server that ran it went down. What you had already won is safe, and you can start another.",
  ],
  restarting: [
    "The server is restarting",
    "It is letting the last matches finish. Try again in a few minutes.",
  ],
  banned: ["This hero is banned", "Whoever runs this server has barred it from playing."],
  idle: ["Game closed", "Nobody had played in it for a long while. You can start another."],
  "too-many-rooms": ["Too many games open", "Leave one, or wait a minute, then try again."],
  "too-many-profiles": [
    "Too many new heroes",
    "Your network has made a great many just now. Try again later.",
  ],
  "too-many-guesses": ["Too many wrong codes", "Wait a few minutes, then try again."],
};

const fr: typeof en = {
  "profile-moved": [
    "Votre héros est parti",
    "Il est là où son code de transfert ou sa clé de secours a été saisi. Ce téléphone repart avec un nouveau héros, et la clé peut ramener l’ancien.",
  ],
  "profile-deleted": [
    "Héros supprimé",
    "Son nom et sa progression sont effacés. Ce téléphone repart avec un nouveau héros.",
  ],
  "storage-down": [
    "Sauvegardes inaccessibles",
    "Le serveur n’a pas accès à ses sauvegardes. Vous pouvez toujours combattre. Réessayez dans un instant.",
  ],
  "rooms-down": [
    "Parties inaccessibles",
    "Le serveur ne répond qu’en partie. Votre héros ne risque rien. Réessayez dans un instant.",
  ],
  "room-lost": [
    "Partie interrompue",
    "Son serveur est tombé en panne. Vos gains passés sont conservés, et vous pouvez en lancer une autre.",
  ],
  restarting: [
    "Le serveur redémarre",
    "Il laisse finir les derniers combats. Réessayez dans quelques minutes.",
  ],
  banned: ["Ce héros est banni", "Le responsable de ce serveur lui a interdit de jouer."],
  idle: ["Partie fermée", "Personne n’y jouait depuis longtemps. Vous pouvez en lancer une autre."],
  "too-many-rooms": ["Trop de parties ouvertes", "Quittez-en une ou patientez une minute, puis réessayez."],
  "too-many-profiles": [
    "Trop de nouveaux héros",
    "Votre réseau vient d’en créer beaucoup. Réessayez plus tard.",
  ],
  "too-many-guesses": ["Trop de codes erronés", "Patientez quelques minutes, puis réessayez."],
};

const SHARED_ADDRESS = {
  en: "Everyone behind this server’s proxy shares one limit: its host must set TRUSTED_PROXIES, and have it send X-Forwarded-For.",
  fr: "Derrière le proxy de ce serveur, tous partagent la même limite. Son responsable doit définir TRUSTED_PROXIES et faire transmettre X-Forwarded-For.",
};

/** A title, then what to do about it. Faults that only a broken client could cause share one explanation. */
export function explain(problem: Problem): string[] {
  const { failures } = texts.value;
  const all: Partial<Record<Problem, string[]>> = { ...failures, ...inLanguage({ en, fr }) };
  const [title = "", advice = ""] = all[problem] ?? failures["server-error"];
  const isShared = isAddressShared && /^too-(fast|many)/.test(problem);
  return [title, isShared ? `${advice} ${inLanguage(SHARED_ADDRESS)}` : advice];
}
