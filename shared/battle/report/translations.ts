import { RACE_NAMES } from "../../content/looks.ts";
import { plural } from "../../text/plural.ts";
import type { CombatantSummary } from "../simulation/gauntlet.ts";

const en = {
  races: RACE_NAMES.en,
  percent: (value: number) => `${value}%`,
  sheet: ({ lvl, health, strength }: CombatantSummary) =>
    `level ${lvl}, ${health} health, strength ${strength}`,

  gauntlet: "The gauntlet",
  gauntletSummary: (hero: string, wins: number, round: number, killer: string, lvl: number) =>
    `${hero} won ${wins} ${plural("en", wins, "fight", "fights")}, then lost to ${killer} in round ${round}, at level ${lvl}.`,
  fight: (round: number, enemy: string, won: boolean) =>
    `Round ${round} · ${enemy} · ${won ? "won" : "lost"}`,
  turn: "Turn",
  level: "Level",
  xp: "XP",
  strength: "Strength",
  heroHealth: "Hero",
  enemyHealth: "Enemy",
  damage: "Damage",
  action: "Action",
  actions: { attack: "attacks", fly: "takes off", attackFromSky: "attacks from the sky" },
  cancelled: "(cancelled)",

  ranking: "The ranking",
  rankingSummary: (fights: number) =>
    `Each pair fought ${fights} times from each side. A cell is how often its row beat its column.`,
  rank: "Rank",
  enemy: "Enemy",
  winRate: "Overall",
  seed: (seed: number) => `Seed\u00a0${seed}.`,
};

const fr: typeof en = {
  races: RACE_NAMES.fr,
  percent: (value) => `${value}\u00a0%`,
  sheet: ({ lvl, health, strength }) => `niveau ${lvl}, ${health} PV, force ${strength}`,

  gauntlet: "L’épreuve",
  gauntletSummary: (hero, wins, round, killer, lvl) =>
    `${hero} gagne ${wins} ${plural("fr", wins, "combat", "combats")}, puis perd contre ${killer} à la manche ${round}, au niveau ${lvl}.`,
  fight: (round, enemy, won) => `Manche ${round} · ${enemy} · ${won ? "victoire" : "défaite"}`,
  turn: "Tour",
  level: "Niveau",
  xp: "XP",
  strength: "Force",
  heroHealth: "Héros",
  enemyHealth: "Ennemi",
  damage: "Dégâts",
  action: "Action",
  actions: { attack: "attaque", fly: "s’envole", attackFromSky: "attaque du ciel" },
  cancelled: "(annulé)",

  ranking: "Le palmarès",
  rankingSummary: (fights) =>
    `Chaque paire a combattu ${fights} fois dans chaque sens. Une case donne les victoires de sa ligne sur sa colonne.`,
  rank: "Rang",
  enemy: "Ennemi",
  winRate: "En tout",
  seed: (seed) => `Graine\u00a0${seed}.`,
};

export const REPORT_TEXTS = { en, fr };
export type Language = keyof typeof REPORT_TEXTS;
export const LANGUAGES = Object.keys(REPORT_TEXTS) as Language[];
