import { signal } from "@preact/signals";
import type { Contender, Fight } from "../../../shared/brawl/brawl.ts";
import type { HeroClass } from "../../../shared/content/looks.ts";

/** A class, or a fighter's place in the roster. */
export type Tick = HeroClass | number;

/** The boxes that one viewer has ticked. It never leaves their page. */
export class Filter {
  readonly ticked = signal<ReadonlySet<Tick>>(new Set());

  toggle(tick: Tick): void {
    const ticked = new Set(this.ticked.peek());
    if (!ticked.delete(tick)) ticked.add(tick);
    this.ticked.value = ticked;
  }

  clear(): void {
    this.ticked.value = new Set();
  }

  /** With any box ticked, only the fights that involve one of them. */
  apply(fights: readonly Fight[]): readonly Fight[] {
    const ticked = this.ticked.value;
    if (ticked.size === 0) return fights;
    const isTicked = ({ index, fighter }: Contender) => ticked.has(index) || ticked.has(fighter.class);
    return fights.filter(({ attacker, defender }) => isTicked(attacker) || isTicked(defender));
  }
}
