import type { Species } from "../content/bestiary/types.ts";
import { requireInteger } from "./checks.ts";
import { computeDamage, type AttackOptions, type ChanceSource, type Modifier } from "./damage.ts";
import { MAX_LEVEL, progressAfterWin } from "./levels.ts";

/** Whatever is left out comes from the species, at the given level. */
export interface CombatantStats {
  name?: string;
  /** Also the maximum. */
  health?: number;
  strength?: number;
  lvl?: number;
  xp?: number;
}

/** The winner recovers one part in this many of the loser's maximum health. */
const VICTORY_HEAL_DIVISOR = 10;

/** Anything that can attack and be attacked. Subclasses add their traits through `offence` and `defence`. */
export abstract class Combatant {
  // Read-only from outside, so that every change goes through a setter's check.
  readonly name: string = "";
  readonly health: number = 0;
  readonly maxHealth: number = 0;
  readonly strength: number = 1;
  readonly lvl: number = 1;
  readonly xp: number = 0;
  flying = false;

  constructor(given: CombatantStats, { names, stats }: Pick<Species, "names" | "stats">) {
    const {
      name = names.en,
      lvl = 1,
      health = stats.health * lvl,
      strength = stats.strength,
      xp = 0,
    } = given;
    this.setName(name);
    this.setLvl(lvl);
    this.setHealth(requireInteger("health", health, 1));
    this.setStrength(strength);
    this.setXp(xp);
  }

  /** Multipliers on the blows that this combatant deals to `target`. */
  abstract offence(target: Combatant, raceBonus: boolean): Modifier[];

  /** Multipliers on the blows that this combatant takes. */
  abstract defence(random: ChanceSource, raceBonus: boolean): Modifier[];

  getName(): string {
    return this.name;
  }

  setName(name: string): void {
    if (typeof name !== "string" || name.trim() === "") throw new TypeError("name must be some text");
    Object.assign(this, { name });
  }

  getHealth(): number {
    return this.health;
  }

  /** More than the maximum raises the maximum. */
  setHealth(health: number): void {
    requireInteger("health", health, 0);
    Object.assign(this, { health, maxHealth: Math.max(this.maxHealth, health) });
  }

  getMaxHealth(): number {
    return this.maxHealth;
  }

  /** Keeps the share of health that is left. Rounds up, so that rescaling never kills. */
  rescaleHealth(maxHealth: number): void {
    if (requireInteger("maximum health", maxHealth, 1) === this.maxHealth) return;
    Object.assign(this, { health: Math.ceil((this.health * maxHealth) / this.maxHealth), maxHealth });
  }

  getStrength(): number {
    return this.strength;
  }

  setStrength(strength: number): void {
    Object.assign(this, { strength: requireInteger("strength", strength, 1) });
  }

  getLvl(): number {
    return this.lvl;
  }

  setLvl(lvl: number): void {
    Object.assign(this, { lvl: requireInteger("lvl", lvl, 1, MAX_LEVEL) });
  }

  getXp(): number {
    return this.xp;
  }

  setXp(xp: number): void {
    Object.assign(this, { xp: requireInteger("xp", xp, 0) });
  }

  isAlive(): boolean {
    return this.health > 0;
  }

  /** Strikes, and returns the damage dealt, even what the target had no health left for. */
  attack(target: Combatant, blow?: AttackOptions): number {
    const damage = this.isAlive() ? computeDamage(this, target, blow) : 0;
    target.hurt(damage);
    return damage;
  }

  hurt(amount: number): void {
    this.setHealth(Math.max(0, this.health - requireInteger("harm", amount, 0)));
  }

  heal(amount: number): void {
    this.setHealth(Math.min(this.maxHealth, this.health + requireInteger("healing", amount, 0)));
  }

  die(): void {
    this.setHealth(0);
  }

  /** Applies a win's rewards: xp, perhaps a level, and some health. */
  winOver(loser: Combatant): void {
    Object.assign(this, progressAfterWin(this));
    this.heal(Math.round(loser.maxHealth / VICTORY_HEAL_DIVISOR));
  }

  /** Resets the state that lasts only while it is in the field. */
  standDown(): void {
    this.flying = false;
  }

  clone(): this {
    return Object.assign(Object.create(Object.getPrototypeOf(this) as object) as this, this);
  }
}
