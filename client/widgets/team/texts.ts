import type { TeamPresetName } from "../../../shared/duel/presets.ts";
import { inLanguage } from "../../platform/language/in-language.ts";

const en = {
  title: "Your team",
  edit: "Edit your team",
  rating: "Rating",
  presetsLabel: "Ready-made teams",
  presets: { balanced: "Balanced", swift: "Swift", fortress: "Fortress", savage: "Savage" } satisfies Record<
    TeamPresetName,
    string
  >,
  own: "Mine",
  undo: "Back to my team",
  savingTeam: "Saving your team…",
  retrying: "Your team is not saved yet. Trying again…",
  saving: "Saving…",
  saved: "Saved",
  failed: "Not saved",
  retry: "Not saved. Try again",
  unloaded: "Your team could not be loaded",

  roles: {
    hero: "Your hero",
    singles: "Every format",
    doubles: "Doubles, triples",
    triples: "Triples only",
    standIn: "Ranked, doubles, triples",
    unranked: "Sits out ranked",
  },
  earlier: "Move up",
  later: "Move down",
  weakTo: "Team’s weaknesses",
  weakCount: (count: number) => `${count} weak to it`,

  tabs: { species: "Creature", heroClass: "Class", nature: "Nature", moves: "Moves" },
  inTeam: "In the team",
  plainNature: "No gain, no loss.",
  percent: (change: string) => `${change}%`,
  movesFull: "Four moves at most: take one off first.",
  lastMove: "Keep at least one move.",
};

const fr: typeof en = {
  title: "Votre équipe",
  edit: "Modifier l’équipe",
  rating: "Cote",
  presetsLabel: "Équipes toutes faites",
  presets: { balanced: "Équilibre", swift: "Éclair", fortress: "Bastion", savage: "Furie" },
  own: "La mienne",
  undo: "Revenir à mon équipe",
  savingTeam: "Enregistrement de l’équipe…",
  retrying: "Votre équipe n’est pas encore enregistrée. Nouvel essai…",
  saving: "Envoi…",
  saved: "Enregistrée",
  failed: "Non enregistrée",
  retry: "Non enregistrée. Réessayer",
  unloaded: "Votre équipe n’a pas pu être chargée",

  roles: {
    hero: "Votre héros",
    singles: "Tous formats",
    doubles: "Double, triple",
    triples: "Triple seulement",
    standIn: "Classé, double, triple",
    unranked: "Exclu du classé",
  },
  earlier: "Monter",
  later: "Descendre",
  weakTo: "Faiblesses de l’équipe",
  weakCount: (count) => `${count} à le craindre`,

  tabs: { species: "Créature", heroClass: "Classe", nature: "Nature", moves: "Techniques" },
  inTeam: "Dans l’équipe",
  plainNature: "Ni gain, ni perte.",
  percent: (change) => `${change}\u00a0%`,
  movesFull: "Quatre techniques au plus\u00a0: retirez-en une d’abord.",
  lastMove: "Gardez au moins une technique.",
};

export const teamTexts = () => inLanguage({ en, fr });
