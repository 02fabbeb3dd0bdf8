import { SPECIES, type SpeciesId } from "../content/bestiary/species.ts";
import type { Species, SpeciesTraits } from "../content/bestiary/types.ts";
import { requireEntry } from "./checks.ts";
import { Combatant, type CombatantStats } from "./combatant.ts";
import {
  percentModifier,
  ZERO_DAMAGE_MODIFIER,
  type AttackOptions,
  type ChanceSource,
  type Modifier,
} from "./damage.ts";

export interface CreatureStats extends CombatantStats {
  /** Added to the species' own, or in their place. */
  traits?: SpeciesTraits;
}

export interface EnemyStats extends CreatureStats {
  species?: SpeciesId | Species;
}

/** For an enemy with no species. */
const DEFAULT_SPECIES = {
  names: { en: "Enemy", fr: "Ennemi" },
  stats: { health: 80, strength: 22, speed: 50 },
  traits: {},
};

/** Points of resistance in the air, and the power of the blow that ends a flight, in percent. */
export const FLYING_BONUSES = { resistance: 10, divePower: 110 } as const;

/** By then an Assassin's blow is past the largest number that can be counted exactly. */
const MAX_MOMENTUM_STACKS = 400;

/** A creature. Its traits are data, so a new species needs no new class. */
export class Enemy extends Combatant {
  readonly traits: Readonly<SpeciesTraits>;
  /** Since it entered the field. */
  attacksMade = 0;

  constructor({ species, traits, ...stats }: EnemyStats = {}) {
    const kind =
      typeof species === "string" ? requireEntry("species", species, SPECIES) : (species ?? DEFAULT_SPECIES);
    super(stats, kind);
    this.traits = { ...kind.traits, ...traits };
    if (this.traits.flyer && !(this instanceof FlyingEnemy))
      throw new TypeError("A flyer is made with new Dragon() or new Griffin()");
  }

  offence(): Modifier[] {
    const { momentum, momentumCap = MAX_MOMENTUM_STACKS } = this.traits;
    if (!momentum) return [];
    return new Array<Modifier>(Math.min(this.attacksMade, momentumCap)).fill(percentModifier(100 + momentum));
  }

  defence(random: ChanceSource): Modifier[] {
    const { resistance = 0, cancelChance, flyer } = this.traits;
    if (cancelChance && random.chance(cancelChance)) return [ZERO_DAMAGE_MODIFIER];
    return [percentModifier(100 - resistance - (flyer && this.flying ? FLYING_BONUSES.resistance : 0))];
  }

  override attack(target: Combatant, blow?: AttackOptions): number {
    const damage = super.attack(target, blow);
    this.attacksMade++;
    return damage;
  }

  override standDown(): void {
    super.standDown();
    this.attacksMade = 0;
  }
}

export class FlyingEnemy extends Enemy {
  /** Takes off. It counts as flying until it attacks from the sky. */
  fly(): void {
    this.flying = true;
  }

  /** Strikes harder, lands, and returns the damage dealt. */
  attackFromSky(target: Combatant, blow: AttackOptions = {}): number {
    const modifiers = [...(blow.modifiers ?? []), percentModifier(FLYING_BONUSES.divePower)];
    const damage = this.attack(target, { ...blow, modifiers });
    this.flying = false;
    return damage;
  }
}
