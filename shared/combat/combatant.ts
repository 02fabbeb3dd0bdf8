import { Random } from "../math/random.ts";
import { computeDamage, type Blow, type Modifier } from "./damage.ts";

export interface CombatantStats {
  name: string;
  /** Also the maximum. */
  health: number;
  strength: number;
  lvl: number;
  xp: number;
}

function wholeNumber(property: string, value: number, least: number): number {
  if (Number.isSafeInteger(value) && value >= least) return value;
  throw new RangeError(`${property} must be a whole number from ${least}, not ${String(value)}`);
}

/** Whatever can strike and be struck. Subclasses add their traits through `offence` and `defence`. */
export abstract class Combatant {
  flying = false;
  /** Decides this combatant's chance traits when a blow brings no generator of its own. */
  readonly luck = new Random(0);

  private name = "";
  private health = 0;
  private maxHealth: number;
  private strength = 1;
  private lvl = 1;
  private xp = 0;

  constructor(stats: CombatantStats) {
    this.maxHealth = wholeNumber("health", stats.health, 1);
    this.setName(stats.name);
    this.setHealth(stats.health);
    this.setStrength(stats.strength);
    this.setLvl(stats.lvl);
    this.setXp(stats.xp);
  }

  /** Multipliers on the blows that this combatant deals to `target`. */
  abstract offence(target: Combatant): Modifier[];

  /** Multipliers on the blows that this combatant takes. */
  abstract defence(random: Random): Modifier[];

  getName(): string {
    return this.name;
  }

  setName(name: string): void {
    if (typeof name !== "string" || name.trim() === "") throw new TypeError("name must be some text");
    this.name = name;
  }

  getHealth(): number {
    return this.health;
  }

  /** More than the maximum raises the maximum. */
  setHealth(health: number): void {
    this.health = wholeNumber("health", health, 0);
    this.maxHealth = Math.max(this.maxHealth, health);
  }

  getMaxHealth(): number {
    return this.maxHealth;
  }

  /** Keeps the share of health that is left. Rounds up, so that rescaling never wounds. */
  rescaleHealth(maxHealth: number): void {
    wholeNumber("maximum health", maxHealth, 1);
    this.health = Math.ceil((this.health * maxHealth) / this.maxHealth);
    this.maxHealth = maxHealth;
  }

  getStrength(): number {
    return this.strength;
  }

  setStrength(strength: number): void {
    this.strength = wholeNumber("strength", strength, 1);
  }

  getLvl(): number {
    return this.lvl;
  }

  setLvl(lvl: number): void {
    this.lvl = wholeNumber("lvl", lvl, 1);
  }

  getXp(): number {
    return this.xp;
  }

  setXp(xp: number): void {
    this.xp = wholeNumber("xp", xp, 0);
  }

  isAlive(): boolean {
    return this.health > 0;
  }

  /** Strikes, and returns the damage dealt. */
  attack(target: Combatant, blow?: Blow): number {
    const damage = computeDamage(this, target, blow);
    target.health = Math.max(0, target.health - damage);
    return damage;
  }

  heal(amount: number): void {
    this.health = Math.min(this.maxHealth, this.health + wholeNumber("healing", amount, 0));
  }

  die(): void {
    this.health = 0;
  }
}
