// A boon's or a handicap's sentence is written from its data, so a host's reads like the game's own.

import { BOON_RULES } from "../../../shared/content/boon-rules.ts";
import type {
  Boon,
  BoonCondition,
  BoonEffect,
  BoonTrigger,
  Handicap,
  HandicapEffect,
} from "../../../shared/content/descent/types.ts";
import { TICKS_PER_SECOND } from "../../../shared/math/units.ts";
import { inLanguage } from "../../platform/language/in-language.ts";

type Receiver = NonNullable<Boon["to"]> | "self";

interface Words {
  when: Record<BoonTrigger | "always", string>;
  if: Record<BoonCondition, string>;
  /** What it does, and then its figure. */
  does: Record<BoonEffect, (amount: number, to: Receiver) => [string, string?]>;
  handicaps: Record<HandicapEffect, (amount: number) => string>;
}

const [timer, fury] = [BOON_RULES.timerTicks / TICKS_PER_SECOND, BOON_RULES.furyTicks / TICKS_PER_SECOND];

const EN_TO = { self: "yourself", ally: "an ally", allies: "all your allies", rune: "all on your rune" };
const ofAHit = (amount: number) => `${amount}% of a hit`;

const en: Words = {
  when: {
    always: "Always",
    finisher: "Every third hit",
    backstab: "When you backstab",
    dash: "When you dash",
    dodge: "When you dodge",
    perfect: "On a perfect dodge",
    hurt: "When you are hit",
    break: "When its guard breaks",
    timer: `Every ${timer} seconds`,
    rune: "As your rune pulses",
    allyFinisher: "An ally’s third hit",
    allyHurt: "When an ally is hit",
    allyFalls: "When an ally falls",
    revive: "When you revive an ally",
  },
  if: {
    nearAlly: "next to an ally",
    burning: "while a foe burns",
    shielded: "while shielded",
    furious: "while in a fury",
    wounded: "under half health",
    onRune: "on a rune",
    taunting: "while you taunt",
  },
  does: {
    bolt: (amount) => ["A bolt strikes a foe", ofAHit(amount)],
    chain: (amount) => [`Lightning jumps to ${BOON_RULES.chainTargets} foes`, ofAHit(amount)],
    blast: (amount) => ["A blast hits all around you", ofAHit(amount)],
    fire: (amount) => ["Leave fire that burns foes", `${ofAHit(amount)} a second`],
    burn: (amount) => ["Set your foe on fire", `${ofAHit(amount)} a second`],
    gauge: () => ["Crack the boss’s guard", "Fills the gold bar"],
    shield: (_, to) => [`Shield ${EN_TO[to]}`, "Halves the next blow"],
    heal: (amount, to) => [`Heal ${EN_TO[to]}`, `${amount}% of full health`],
    fury: (amount, to) => [
      to === "self" ? "Fly into a fury" : `Give fury to ${EN_TO[to]}`,
      `+${amount}% damage for ${fury} s`,
    ],
    power: (amount) => ["Hit harder", `+${amount}% damage`],
    haste: (amount) => ["Attack faster", `+${amount}% speed`],
    reach: (amount) => ["Strike from farther away", `+${amount}% reach`],
    stride: () => ["Run at full speed as you attack"],
    dashes: (count) => [count > 1 ? `Hold ${count} more dashes` : "Hold one more dash"],
    recharge: (amount) => ["Your dash comes back sooner", `${amount}% faster`],
    revive: (amount) => ["Revive allies sooner", `${amount}% faster`],
  },
  handicaps: {
    bossHealth: (amount) => `Foes have ${amount}% more health`,
    bossDamage: (amount) => `Foes hit ${amount}% harder`,
    lessHealing: (amount) => `Healing is ${amount}% weaker`,
    slowRevives: (amount) => `Revives are ${amount}% slower`,
    slowGauge: (amount) => `The gold bar fills ${amount}% slower`,
    fewerOffers: () => "One boon fewer to choose from",
    harder: () => "Every fight is one difficulty higher",
  },
};

const FR_TO = { ally: "un allié", allies: "tous vos alliés", rune: "ceux qui sont sur votre rune" };
const pc = (amount: number) => `${amount}\u00a0%`;
const dUnCoup = (amount: number) => `${pc(amount)} d’un coup normal`;

const fr: Words = {
  when: {
    always: "Toujours",
    finisher: "Au troisième coup",
    backstab: "Coup dans le dos",
    dash: "À chaque ruée",
    dodge: "À chaque esquive",
    perfect: "Esquive parfaite",
    hurt: "Quand on vous touche",
    break: "Quand sa garde cède",
    timer: `Toutes les ${timer} secondes`,
    rune: "Quand votre rune pulse",
    allyFinisher: "Troisième coup d’un allié",
    allyHurt: "Quand un allié est touché",
    allyFalls: "Quand un allié tombe",
    revive: "Quand vous relevez un allié",
  },
  if: {
    nearAlly: "près d’un allié",
    burning: "si un ennemi brûle",
    shielded: "sous un bouclier",
    furious: "en furie",
    wounded: "à moins de 50\u00a0% de vie",
    onRune: "sur une rune",
    taunting: "en provoquant",
  },
  does: {
    bolt: (amount) => ["Un trait frappe un ennemi", dUnCoup(amount)],
    chain: (amount) => [`La foudre saute sur ${BOON_RULES.chainTargets} ennemis`, dUnCoup(amount)],
    blast: (amount) => ["Une onde frappe autour de vous", dUnCoup(amount)],
    fire: (amount) => ["Laissez un feu qui brûle l’ennemi", `${dUnCoup(amount)} par seconde`],
    burn: (amount) => ["Enflammez l’ennemi", `${dUnCoup(amount)} par seconde`],
    gauge: () => ["Fissurez la garde du boss", "Remplit la jauge dorée"],
    shield: (_, to) => [
      to === "self" ? "Gagnez un bouclier" : `Un bouclier pour ${FR_TO[to]}`,
      "Prochain coup réduit de moitié",
    ],
    heal: (amount, to) => [
      to === "self" ? "Soignez-vous" : `Soignez ${FR_TO[to]}`,
      `${pc(amount)} de la vie`,
    ],
    fury: (amount, to) => [
      to === "self" ? "Entrez en furie" : `Furie pour ${FR_TO[to]}`,
      `+${pc(amount)} de dégâts, ${fury}\u00a0s`,
    ],
    power: (amount) => ["Frappez plus fort", `+${pc(amount)} de dégâts`],
    haste: (amount) => ["Attaquez plus vite", `+${pc(amount)} de vitesse`],
    reach: (amount) => ["Frappez de plus loin", `+${pc(amount)} de portée`],
    stride: () => ["Courez à pleine vitesse en attaquant"],
    dashes: (count) => [count > 1 ? `${count} ruées de plus en réserve` : "Une ruée de plus en réserve"],
    recharge: (amount) => ["Votre ruée revient plus tôt", `${pc(amount)} plus vite`],
    revive: (amount) => ["Relevez vos alliés plus tôt", `${pc(amount)} plus vite`],
  },
  handicaps: {
    bossHealth: (amount) => `Les ennemis ont ${pc(amount)} de vie en plus`,
    bossDamage: (amount) => `Les ennemis frappent ${pc(amount)} plus fort`,
    lessHealing: (amount) => `Les soins sont réduits de ${pc(amount)}`,
    slowRevives: (amount) => `Les alliés sont relevés ${pc(amount)} moins vite`,
    slowGauge: (amount) => `La jauge dorée monte ${pc(amount)} moins vite`,
    fewerOffers: () => "Un don de moins au choix",
    harder: () => "Chaque combat passe à la difficulté supérieure",
  },
};

export function boonSentence(boon: Boon): { when: string; does: string; figure: string | undefined } {
  const t = inLanguage({ en, fr });
  const condition = boon.if && t.if[boon.if];
  const when = [(boon.when ?? !condition) && t.when[boon.when ?? "always"], condition]
    .filter(Boolean)
    .join(", ");
  const [does, figure] = t.does[boon.does](boon.amount ?? 0, boon.to ?? "self");
  return { when: when.charAt(0).toUpperCase() + when.slice(1), does, figure };
}

export const handicapSentence = ({ does, amount = 0 }: Handicap): string =>
  inLanguage({ en, fr }).handicaps[does](amount);
