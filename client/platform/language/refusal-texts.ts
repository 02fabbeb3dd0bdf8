import { MAX_SPECTATORS } from "../../../shared/protocol/limits.ts";
import { MAX_NAME_LENGTH } from "../../../shared/protocol/player-name.ts";
import { proxyStatus, type Problem } from "../problems.ts";
import { inLanguage } from "./in-language.ts";

// The profile's own refusals are in profile-refusal-texts.ts, and the Wilds' in client/modes/wilds/texts.ts.

const NAME_RULE = {
  en: `A name needs 1 to ${MAX_NAME_LENGTH} characters.`,
  fr: `Un nom compte de 1 à ${MAX_NAME_LENGTH} caractères.`,
};

const en = {
  /** A room has refused a message. */
  messages: {
    "bad-message": "The server did not understand that.",
    "bad-name": NAME_RULE.en,
    "not-seated": "Only players can do that.",
    "not-host": "Only the host can do that.",
    "last-match": "Last fight here: the server is about to restart.",
    "not-now": "That cannot be done right now.",
    "too-fast": "Not so fast!",
    "stale-choice": "Too late: that turn has been played.",
    "already-chosen": "You have already chosen.",
    "illegal-choice": "That choice is not open to you.",
  },
  /** A request has failed, or a room has closed. Each is a title, then what to do about it. */
  problems: {
    "no-such-room": ["No such game", "Check the code. If it is right, that game is over."],
    full: ["This game is full", "Every place is taken. You can watch, or try again when someone leaves."],
    "audience-full": [
      "The stands are full",
      `A game takes ${MAX_SPECTATORS} spectators at most. Try again in a moment, or watch another.`,
    ],
    locked: ["This game is locked", "Its host is taking no new heroes. You can still watch."],
    removed: [
      "Removed from the game",
      "The host removed you. Try again if they let you back, or start a game of your own.",
    ],
    "other-tab": ["Playing elsewhere", "Your hero is now in another tab or window."],
    "seat-expired": [
      "Away too long",
      "Your place was freed for others. You can rejoin if the game is still on.",
    ],
    "connection-lost": [
      "Connection lost",
      "The server could not be reached for a minute. Check your network.",
    ],
    unreachable: ["Cannot reach the server", "Check your network, and that the server is still running."],
    shutdown: ["The server has stopped", "It may be restarting. Try again in a moment."],
    outdated: ["The game was updated", "Reload the page to get the new version."],
    busy: ["The server is full", "Stay here: you will get in as soon as there is room."],
    "too-fast": ["Too many attempts", "Wait a few seconds, then try again."],
    flood: ["Disconnected", "This page sent far too many messages."],
    "bad-name": ["That name will not do", NAME_RULE.en],
    "bad-origin": [
      "Wrong address",
      "The server does not know this address. Its host must have the proxy pass on the Host header, port included, or set PUBLIC_URL.",
    ],
    "no-upgrade": [
      "A proxy blocks the game",
      "It does not forward WebSockets. The server’s host must have it pass on the Upgrade and Connection headers.",
    ],
    "not-found": ["Lost in the blizzard", "There is no page at this address."],
    "no-webgl": [
      "No 3D here",
      "downWorld needs WebGL 2. Update your browser, or turn on hardware acceleration.",
    ],
    "server-error": ["Something went wrong", "The game and the server did not understand each other."],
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
  },
};

const fr: typeof en = {
  messages: {
    "bad-message": "Le serveur n’a pas compris.",
    "bad-name": NAME_RULE.fr,
    "not-seated": "Seuls les joueurs peuvent faire cela.",
    "not-host": "Seul l’hôte peut faire cela.",
    "stale-choice": "Trop tard\u00a0: ce tour est déjà joué.",
    "already-chosen": "Vous avez déjà choisi.",
    "illegal-choice": "Ce choix ne vous est pas permis.",
    "last-match": "Dernier combat\u00a0: le serveur va redémarrer.",
    "not-now": "Impossible pour le moment.",
    "too-fast": "Pas si vite !",
  },
  problems: {
    "no-such-room": ["Partie introuvable", "Vérifiez le code. S’il est juste, cette partie est terminée."],
    full: [
      "Cette partie est complète",
      "Toutes les places sont prises. Regardez, ou réessayez quand l’une se libère.",
    ],
    "audience-full": [
      "Les tribunes sont pleines",
      `Une partie accueille ${MAX_SPECTATORS} spectateurs au plus. Réessayez dans un instant, ou regardez-en une autre.`,
    ],
    locked: [
      "Cette partie est verrouillée",
      "Son hôte n’accepte plus de héros. Vous pouvez tout de même regarder.",
    ],
    removed: [
      "Exclu de la partie",
      "L’hôte vous a exclu. Réessayez s’il vous réadmet, ou lancez votre propre partie.",
    ],
    "other-tab": [
      "Vous jouez ailleurs",
      "Votre héros est maintenant dans un autre onglet ou une autre fenêtre.",
    ],
    "seat-expired": [
      "Absence trop longue",
      "Votre place a été libérée pour d’autres. Vous pouvez revenir si la partie dure encore.",
    ],
    "connection-lost": [
      "Connexion perdue",
      "Le serveur est resté injoignable une minute. Vérifiez votre réseau.",
    ],
    unreachable: [
      "Serveur injoignable",
      "Vérifiez votre réseau et assurez-vous que le serveur tourne toujours.",
    ],
    shutdown: ["Le serveur s’est arrêté", "Il redémarre peut-être. Réessayez dans un instant."],
    outdated: ["Le jeu a été mis à jour", "Rechargez la page pour obtenir la nouvelle version."],
    busy: ["Le serveur est plein", "Restez ici\u00a0: vous entrerez dès qu’une place se libère."],
    "too-fast": ["Trop de tentatives", "Patientez quelques secondes, puis réessayez."],
    flood: ["Déconnecté", "Cette page a envoyé beaucoup trop de messages."],
    "bad-name": ["Ce nom ne convient pas", NAME_RULE.fr],
    "bad-origin": [
      "Mauvaise adresse",
      "Le serveur ne connaît pas cette adresse. Son responsable doit faire transmettre l’en-tête Host par le proxy, port compris, ou définir PUBLIC_URL.",
    ],
    "no-upgrade": [
      "Un proxy bloque le jeu",
      "Il ne relaie pas les WebSockets. Le responsable du serveur doit lui faire transmettre les en-têtes Upgrade et Connection.",
    ],
    "not-found": ["Perdu dans le blizzard", "Il n’y a pas de page à cette adresse."],
    "no-webgl": [
      "Pas de 3D ici",
      "downWorld a besoin de WebGL 2. Mettez à jour votre navigateur ou activez l’accélération matérielle.",
    ],
    "server-error": ["Une erreur est survenue", "Le jeu et le serveur ne se sont pas compris."],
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
  },
};

const SHARED_ADDRESS = {
  en: "Everyone behind this server’s proxy shares one limit: its host must set TRUSTED_PROXIES, and have it send X-Forwarded-For.",
  fr: "Derrière le proxy de ce serveur, tous partagent la même limite. Son responsable doit définir TRUSTED_PROXIES et faire transmettre X-Forwarded-For.",
};

export const refusalText = (reason: keyof typeof en.messages): string =>
  inLanguage({ en, fr }).messages[reason];

/** A title, then what to do about it. Faults that only a broken client could cause share one explanation. */
export function explainFailure(problem: Problem): [title: string, advice: string] {
  const { problems } = inLanguage({ en, fr });
  const [title = "", advice = ""] =
    (problems as Partial<Record<Problem, string[]>>)[problem] ?? problems["server-error"];
  const isShared = proxyStatus.isAddressShared && /^too-(fast|many)/.test(problem);
  return [title, isShared ? `${advice} ${inLanguage(SHARED_ADDRESS)}` : advice];
}
