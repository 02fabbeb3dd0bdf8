import { signal } from "@preact/signals";
import type { BrawlContender, BrawlFight } from "../../../shared/brawl/brawl.ts";
import type { HeroClass } from "../../../shared/content/looks.ts";

/** A class, or a fighter's place in the roster. */
export type FilterKey = HeroClass | number;

/** The boxes that one viewer has ticked. It never leaves their page. */
export class FightFilter {
  readonly selected = signal<ReadonlySet<FilterKey>>(new Set());

  toggle(filterKey: FilterKey): void {
    const selected = new Set(this.selected.peek());
    if (!selected.delete(filterKey)) selected.add(filterKey);
    this.selected.value = selected;
  }

  clear(): void {
    this.selected.value = new Set();
  }

  /** With any box ticked, only the fights that involve one of them. */
  apply(fights: readonly BrawlFight[]): readonly BrawlFight[] {
    const selected = this.selected.value;
    if (selected.size === 0) return fights;
    const isSelected = ({ index, fighter }: BrawlContender) =>
      selected.has(index) || selected.has(fighter.class);
    return fights.filter(({ attacker, defender }) => isSelected(attacker) || isSelected(defender));
  }
}
