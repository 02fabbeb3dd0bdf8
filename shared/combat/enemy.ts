import { Combatant } from "./combatant.ts";
import type { Modifier } from "./damage.ts";

/** A creature with no traits. */
export class Enemy extends Combatant {
  offence(): Modifier[] {
    return [];
  }

  defence(): Modifier[] {
    return [];
  }
}
