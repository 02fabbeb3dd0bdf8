import { signal } from "@preact/signals";
import type { BrawlContender, BrawlFight } from "../../../shared/brawl/brawl.ts";
import type { HeroClass } from "../../../shared/content/looks.ts";

/** A class, or a fighter's place in the roster. */
export type FilterKey = HeroClass | number;

/** The boxes that one viewer has ticked. It never leaves their page. */
export class FightFilter {
  readonly ticked = signal<ReadonlySet<FilterKey>>(new Set());

  toggle(tick: FilterKey): void {
    const ticked = new Set(this.ticked.peek());
    if (!ticked.delete(tick)) ticked.add(tick);
    this.ticked.value = ticked;
  }

  clear(): void {
    this.ticked.value = new Set();
  }

  /** With any box ticked, only the fights that involve one of them. */
  apply(fights: readonly BrawlFight[]): readonly BrawlFight[] {
    const ticked = this.ticked.value;
    if (ticked.size === 0) return fights;
    const isTicked = ({ index, fighter }: BrawlContender) => ticked.has(index) || ticked.has(fighter.class);
    return fights.filter(({ attacker, defender }) => isTicked(attacker) || isTicked(defender));
  }
}
