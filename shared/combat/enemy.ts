import { SPECIES, type SpeciesId } from "../content/bestiary/species.ts";
import type { Species, Traits } from "../content/bestiary/types.ts";
import { entryOf } from "./checks.ts";
import { Combatant, type CombatantStats } from "./combatant.ts";
import { CANCELLED, percent, type Blow, type Luck, type Modifier } from "./damage.ts";

export interface CreatureStats extends CombatantStats {
  /** Added to the species' own, or in their place. */
  traits?: Traits;
}

export interface EnemyStats extends CreatureStats {
  species?: SpeciesId | Species;
}

/** What an enemy of no species is made of. */
const NAMELESS = {
  names: { en: "Enemy", fr: "Ennemi" },
  stats: { health: 80, strength: 22, speed: 50 },
  traits: {},
};

/** Points of resistance in the air, and the power of the blow that ends a flight, in percent. */
export const FLIGHT = { resistance: 10, divePower: 110 } as const;

/** By then an Assassin's blow is past the largest number that can be counted exactly. */
const LONGEST_MOMENTUM = 400;

/** A creature. Its traits are data, so a new species needs no new class. */
export class Enemy extends Combatant {
  readonly traits: Readonly<Traits>;
  /** Since it entered the field. */
  attacksMade = 0;

  constructor({ species, traits, ...stats }: EnemyStats = {}) {
    const kind = typeof species === "string" ? entryOf("species", species, SPECIES) : (species ?? NAMELESS);
    super(stats, kind);
    this.traits = { ...kind.traits, ...traits };
    if (this.traits.flyer && !(this instanceof FlyingEnemy))
      throw new TypeError("A flyer is made with new Dragon() or new Griffin()");
  }

  offence(): Modifier[] {
    const { momentum, momentumCap = LONGEST_MOMENTUM } = this.traits;
    if (!momentum) return [];
    return new Array<Modifier>(Math.min(this.attacksMade, momentumCap)).fill(percent(100 + momentum));
  }

  defence(random: Luck): Modifier[] {
    const { resistance = 0, cancelChance, flyer } = this.traits;
    if (cancelChance && random.chance(cancelChance)) return [CANCELLED];
    return [percent(100 - resistance - (flyer && this.flying ? FLIGHT.resistance : 0))];
  }

  override attack(target: Combatant, blow?: Blow): number {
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
  attackFromSky(target: Combatant, blow: Blow = {}): number {
    const modifiers = [...(blow.modifiers ?? []), percent(FLIGHT.divePower)];
    const damage = this.attack(target, { ...blow, modifiers });
    this.flying = false;
    return damage;
  }
}
