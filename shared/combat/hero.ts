import { SPECIES } from "../content/bestiary/species.ts";
import { DEFAULT_LOOK, HERO_CLASSES, RACES, type HeroClass, type Race } from "../content/looks.ts";
import { requireOneOf } from "./checks.ts";
import { Combatant, type CombatantStats } from "./combatant.ts";
import { percentModifier, type ChanceSource, type Modifier } from "./damage.ts";

/** All in percent. */
export const RACE_TRAITS = {
  humans: { againstGrounded: 110, againstFlying: 90, halvingChance: 0 },
  elf: { againstGrounded: 90, againstFlying: 110, halvingChance: 0 },
  dwarf: { againstGrounded: 100, againstFlying: 100, halvingChance: 20 },
} as const satisfies Record<Race, object>;

export interface HeroStats extends CombatantStats {
  race?: Race;
  /** A hero's class is its species. */
  heroClass?: HeroClass;
}

export class Hero extends Combatant {
  readonly race: Race = DEFAULT_LOOK.race;
  readonly heroClass: HeroClass;

  constructor({ race = DEFAULT_LOOK.race, heroClass = DEFAULT_LOOK.heroClass, ...stats }: HeroStats = {}) {
    super(stats, SPECIES[requireOneOf("heroClass", heroClass, HERO_CLASSES)]);
    this.heroClass = heroClass;
    this.setRace(race);
  }

  getRace(): Race {
    return this.race;
  }

  setRace(race: Race): void {
    Object.assign(this, { race: requireOneOf("race", race, RACES) });
  }

  offence(target: Combatant, raceBonus: boolean): Modifier[] {
    const { againstFlying, againstGrounded } = RACE_TRAITS[this.race];
    return raceBonus ? [percentModifier(target.flying ? againstFlying : againstGrounded)] : [];
  }

  defence(random: ChanceSource, raceBonus: boolean): Modifier[] {
    const { halvingChance } = RACE_TRAITS[this.race];
    return raceBonus && halvingChance > 0 && random.chance(halvingChance) ? [percentModifier(50)] : [];
  }
}
