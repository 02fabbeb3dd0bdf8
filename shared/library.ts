// The package's `downworld/combat` entry. Whatever is listed here keeps working in every later release.
export { BattleSimulation, type Printable, type SimulationOptions } from "./battle/battle-simulation.ts";
export { Battle, type BattleOptions, type BattleResult, type Turn } from "./battle/auto-battle.ts";
export type { Outcome } from "./battle/events.ts";
export type { Gauntlet, GauntletFight } from "./battle/simulation/gauntlet.ts";
export type { Rank, Ranking } from "./battle/simulation/ranking.ts";
export type { Combatant, CombatantStats } from "./combat/combatant.ts";
export { Assassin, Berserker, Dragon, Golem, Griffin, Werewolf } from "./combat/enemies.ts";
export { Enemy, type CreatureStats, type EnemyStats } from "./combat/enemy.ts";
export { Hero, type HeroStats } from "./combat/hero.ts";
export type { HeroClass, Race } from "./content/looks.ts";
