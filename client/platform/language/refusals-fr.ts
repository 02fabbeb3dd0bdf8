import { MAX_SPECTATORS } from "../../../shared/protocol/limits.ts";
import { MAX_NAME_LENGTH } from "../../../shared/protocol/player-name.ts";
import type { Texts } from "./en.ts";

const NAME_RULE = `Un nom compte de 1 à ${MAX_NAME_LENGTH} caractères.`;

export const refusals: Texts["refusals"] = {
  messages: {
    "bad-message": "Le serveur n’a pas compris.",
    "bad-name": NAME_RULE,
    "not-seated": "Seuls les joueurs peuvent faire cela.",
    "not-host": "Seul l’hôte peut faire cela.",
    "stale-choice": "Trop tard\u00a0: ce tour est déjà joué.",
    "already-chosen": "Vous avez déjà choisi.",
    "illegal-choice": "Ce choix ne vous est pas permis.",
    "last-match": "Dernier combat\u00a0: le serveur va redémarrer.",
    "not-now": "Impossible pour le moment.",
    "no-such-boss": "Ce serveur n’a pas ce boss.",
    "too-fast": "Pas si vite !",
  },
  problems: {
    "no-such-room": [
      "Partie introuvable",
      "Vérifiez le code. S’il est juste, cette partie est terminée, ou son groupe ne joue pas en ce moment.",
    ],
    "no-such-boss": [
      "Boss introuvable",
      "Ce serveur ne l’a pas. Vérifiez le lien, ou choisissez-en un autre.",
    ],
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
    "awaiting-approval": ["En attente de l’hôte", "Votre demande pour entrer lui a été transmise."],
    removed: [
      "Exclu de la partie",
      "L’hôte ou un vote vous a exclu. Réessayez si l’hôte vous réadmet, ou lancez une autre partie.",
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
    "bad-name": ["Ce nom ne convient pas", NAME_RULE],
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
  sharedAddress:
    "Derrière le proxy de ce serveur, tous partagent la même limite. Son responsable doit définir TRUSTED_PROXIES et faire transmettre X-Forwarded-For.",
};
