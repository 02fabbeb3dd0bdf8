import type { Random } from "../math/random.ts";
import { Combatant, type CombatantStats } from "./combatant.ts";
import { percent, type Modifier } from "./damage.ts";

const RACES = {
  humans: { againstGrounded: 110, againstFlying: 90, halvingChance: 0 },
  elf: { againstGrounded: 90, againstFlying: 110, halvingChance: 0 },
  dwarf: { againstGrounded: 100, againstFlying: 100, halvingChance: 20 },
} as const;

export type Race = keyof typeof RACES;

export interface HeroStats extends CombatantStats {
  race: Race;
}

export class Hero extends Combatant {
  private race: Race = "humans";

  constructor(stats: HeroStats) {
    super(stats);
    this.setRace(stats.race);
  }

  getRace(): Race {
    return this.race;
  }

  setRace(race: Race): void {
    if (!Object.hasOwn(RACES, race))
      throw new RangeError(`race must be one of ${Object.keys(RACES).join(", ")}`);
    this.race = race;
  }

  offence(target: Combatant): Modifier[] {
    const { againstFlying, againstGrounded } = RACES[this.race];
    return [percent(target.flying ? againstFlying : againstGrounded)];
  }

  defence(random: Random): Modifier[] {
    return random.chance(RACES[this.race].halvingChance) ? [percent(50)] : [];
  }
}
