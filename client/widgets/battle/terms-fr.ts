import { plural } from "../../../shared/text/plural.ts";
import { BIOME_NAMES } from "../../platform/language/biomes.ts";
import type { en } from "./terms-en.ts";

export const fr: typeof en = {
  affinities: { fire: "Feu", frost: "Givre", water: "Eau", stone: "Pierre", storm: "Orage", shadow: "Ombre" },
  neutral: "Neutre",
  biomes: BIOME_NAMES.fr,
  health: "Vie",
  power: "Puissance",
  stats: { strength: "Force", defence: "Défense", speed: "Vitesse" },
  statuses: { burn: "Brûlure", frost: "Gel", poison: "Poison", stun: "Étourdi" },

  traits: {
    resistance: (percent) => `Résiste à ${percent}\u00a0% de chaque coup.`,
    cancelChance: (percent) => `${percent}\u00a0% de chances d’annuler un coup.`,
    momentum: (percent) =>
      `Chaque attaque est ${percent}\u00a0% plus forte que la précédente, tant qu’il reste en lice.`,
    flyer: (resistance, power) =>
      `Vole\u00a0: ${resistance} points de résistance en plus dans les airs, et +${power}\u00a0% au coup qui le pose.`,
  },

  status: {
    name: (name, turns, what) => `${name} pendant ${turns} tours\u00a0: ${what}.`,
    harm: (percent) => `−${percent}\u00a0% de vie par tour`,
    speed: (percent) => `−${percent}\u00a0% de vitesse`,
    power: (percent) => `−${percent}\u00a0% de dégâts`,
    healing: (percent) => `−${percent}\u00a0% de soins`,
    stun: "Étourdit\u00a0: la cible perd sa prochaine action.",
  },

  move: {
    plain: "Un coup simple, sans contrepartie.",
    targets: {
      foes: "Atteint tous les ennemis.",
      ally: "Sur soi ou un allié.",
      allies: "Sur tout son camp.",
    },
    first: "Agit en premier.",
    last: "Agit en dernier.",
    windUp: "Se prépare, puis frappe au tour suivant.",
    ground: "Rate ce qui vole.",
    pierces: "Traverse une garde.",
    cooldown: (turns) => plural("fr", turns, "Pas deux fois de suite.", `${turns} tours de repos.`),
    bonus: (percent, when) => `+${percent}\u00a0% ${when}.`,
    conditions: {
      "target-weak": "sur une cible à mi-vie ou moins",
      "target-afflicted": "sur une cible affligée",
      "target-yet-to-act": "sur une cible qui n’a pas encore agi",
      "user-weak": "à mi-vie ou moins",
      "user-struck": "après un coup reçu ce tour-ci",
      "user-flying": "depuis les airs",
    },
    guard: "Arrête tous les coups du tour.",
    "take-off": "Vole jusqu’à sa prochaine attaque.",
    cure: "Guérit les afflictions.",
    interrupt: "Brise une préparation.",
    dispel: "Annule les bonus.",
    heal: (percent) => `Rend ${percent}\u00a0% de la vie totale.`,
    drain: (percent) => `Récupère ${percent}\u00a0% des dégâts.`,
    recoil: (percent) => `Subit ${percent}\u00a0% des dégâts.`,
    stage: (stat, arrows) => `${stat} ${arrows}.`,
    ownStage: (stat, arrows) => `Sa ${stat.toLowerCase()} ${arrows}.`,
    foeStage: (stat, arrows) => `${stat} de la cible ${arrows}.`,
  },
};
