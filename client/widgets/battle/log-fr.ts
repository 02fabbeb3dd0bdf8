import { plural } from "../../../shared/text/plural.ts";
import { withDe, withLe } from "../../platform/language/french-elision.ts";
import type { en } from "./log-en.ts";

const damageText = (count: number) => `${count} ${plural("fr", count, "dégât", "dégâts")}`;
const healthText = (count: number) => `${count} ${plural("fr", count, "point", "points")} de vie`;

export const fr: typeof en = {
  own: (name) => `votre ${name}`,
  foe: (name) => `${withLe(name)} adverse`,
  owned: (name, owner) => `${withLe(name)} ${withDe(owner)}`,

  turn: (turn) => `Tour ${turn}`,
  suddenDeath: "Mort subite\u00a0! Plus aucun soin, et chaque tour coûte davantage de vie à tous.",
  enter: (who) => `${who} entre en lice.`,
  withdraw: (who) => `${who} se retire.`,
  guard: (who) => `${who} est en garde pour ce tour.`,
  takeOff: (who) => `${who} est dans les airs, hors d’atteinte des coups au sol.`,
  land: (who) => `${who} se pose.`,
  faint: (who) => `${who} est K.-O.\u00a0!`,
  stunned: (who) => `${who} est étourdi et perd son action.`,
  interrupted: (who) => `${who} voit sa préparation brisée\u00a0: le coup ne partira pas.`,
  dispelled: (who) => `${who} perd ses bonus.`,

  sky: (phrase, degrees) => `${phrase}, par ${degrees}.`,
  forecast: (weather) => `Prévision\u00a0: ${weather} dans un tour.`,
  called: (owner, weather) => `${owner} lance la machine météo\u00a0: ${weather} dans deux tours.`,
  marked: (who) => `La foudre vise ${who}\u00a0: seul un retrait ou une garde l’évite.`,
  bolt: (who) => `La foudre tombe sur ${who}\u00a0!`,

  on: (target) => ` sur ${target}`,
  windUp: (who, move, on) => `${who} prépare ${move}\u00a0: le coup tombera${on} au prochain tour\u00a0!`,
  move: (who, move, on) => `${who} utilise ${move}${on}.`,
  moveFirst: (who, move, on) => `${who} utilise ${move}${on}, un coup prioritaire.`,
  moveLast: (who, move, on) => `${who} utilise ${move}${on}, un coup qui part en dernier.`,
  release: (who, move, on) => `${who} déchaîne ${move}${on}\u00a0!`,
  bonus: (percent, when) => `Ce coup gagne ${percent}\u00a0% ${when}.`,

  hit: (who, damage) => `${who} subit ${damageText(damage)}.`,
  strong: (who, damage, move, target) =>
    `${who} subit ${damageText(damage)}\u00a0: ${move} est efficace contre ${target}\u00a0!`,
  weak: (who, damage, move, target) =>
    `${who} ne subit que ${damageText(damage)}\u00a0: ${move} est peu efficace contre ${target}.`,
  resists: (percent) => `Il résiste à ${percent}\u00a0% de chaque coup.`,
  halved: "La chance du nain a réduit le coup de moitié.",
  cancelled: (who, percent) =>
    `${who} annule le coup\u00a0: son trait y parvient ${percent}\u00a0% du temps.`,
  avoided: {
    guard: (who) => `${who} est en garde et arrête le coup.`,
    flight: (who) => `${who} est dans les airs\u00a0: le coup passe sous lui.`,
  },

  harm: (who, damage, cause) => `${who} perd ${healthText(damage)} ${cause}.`,
  causes: {
    burn: "à cause de sa brûlure",
    frost: "à cause du gel",
    poison: "à cause du poison",
    stun: "à cause du choc",
    recoil: "sous le contrecoup",
    suddenDeath: "à cause de la mort subite",
    lightning: "à cause de la foudre",
    heat: "en répétant un coup par cette chaleur",
  },
  heal: (who, amount) => `${who} regagne ${healthText(amount)}.`,
  fullHealth: (who) => `${who} a déjà toute sa vie.`,
  noHealing: (who) => `${who} ne peut pas guérir pendant la mort subite.`,
  healsNothing: (who) => `${who} ne regagne rien.`,

  afflicted: {
    burn: (who) => `${who} est brûlé et perdra de la vie à chaque tour.`,
    frost: (who) => `${who} est gelé\u00a0: il est plus lent et plus faible.`,
    poison: (who) => `${who} est empoisonné\u00a0: il perdra de la vie à chaque tour et guérira moins.`,
    stun: (who) => `${who} est étourdi et perdra sa prochaine action.`,
  },
  immune: (who, status, affinity) =>
    `${who} est insensible à l’effet ${status}, car son affinité est ${affinity}.`,
  stunnedLately: (who) => `${who} a été étourdi trop récemment pour l’être à nouveau.`,
  recovered: {
    burn: (who) => `${who} ne brûle plus.`,
    frost: (who) => `${who} n’est plus gelé.`,
    poison: (who) => `${who} n’est plus empoisonné.`,
  },

  raised: (who, stat, arrows) => `${who} gagne en ${stat.toLowerCase()} ${arrows}.`,
  lowered: (who, stat, arrows) => `${who} perd en ${stat.toLowerCase()} ${arrows}.`,
  atLimit: (who, stat) =>
    `${who} ne peut plus changer de ${stat.toLowerCase()}\u00a0: la limite est atteinte.`,

  end: {
    PLAYER_WON: "Votre adversaire n’a plus personne\u00a0: vous gagnez\u00a0!",
    PLAYER_LOST: "Vous n’avez plus personne\u00a0: vous perdez.",
    DRAW: "Les deux camps tombent ensemble\u00a0: match nul.",
    FLED: "Le combat s’achève par une fuite.",
  },
  wonBy: (winner, loser) => `${loser} n’a plus personne\u00a0: ${winner} gagne\u00a0!`,
};
