import { BOON_LIMITS, BOON_RULES } from "../../content/boon-rules.ts";
import type { BoonEffect, BoonTrigger, PassiveEffect } from "../../content/descent/types.ts";
import { HEALING_RUNE } from "../../content/hero-attack-and-dash.ts";
import { isStanding, type RaidHero, type RaidState } from "../state.ts";
import { applyBoon, stepFlames } from "./effects.ts";
import { holdsNow } from "./modifiers.ts";
import { withFiring } from "./state.ts";

/** A boon that always holds counts as firing when it helps, so that it is seen and heard. */
const SHOWN_ON: Partial<Record<BoonEffect, BoonTrigger>> = {
  power: "finisher",
  haste: "finisher",
  reach: "finisher",
  stride: "finisher",
  dashes: "dash",
  recharge: "dash",
  revive: "revive",
} satisfies Record<PassiveEffect, BoonTrigger>;

/** What an ally's trigger is, for the hero that it happens to. */
const SEEN_IN_AN_ALLY: Partial<Record<BoonTrigger, BoonTrigger>> = {
  allyFinisher: "finisher",
  allyHurt: "hurt",
  allyFalls: "allyFalls",
};

/** What has happened to a hero on this tick. Its own fall is listed as `allyFalls`. */
function triggersOf(state: RaidState, hero: RaidHero): BoonTrigger[] {
  const { tick, fightTicks } = state;
  const { blow, counts } = hero.boonState;
  const triggers: BoonTrigger[] = [];
  const note = (trigger: BoonTrigger, has: boolean | undefined) => has && triggers.push(trigger);
  function noteRise(trigger: BoonTrigger, count: number): void {
    note(trigger, count > (counts[trigger] ?? count));
    counts[trigger] = count;
  }
  note("finisher", blow?.tick === tick && blow.isFinisher);
  note("backstab", blow?.tick === tick && blow.isBackstab);
  note("dash", hero.dashTick === tick);
  note("timer", fightTicks > 0 && fightTicks % BOON_RULES.timerTicks === 0);
  note("rune", tick % HEALING_RUNE.pulseTicks === 0 && state.runes.some(({ seat }) => seat === hero.seat));
  note("allyFalls", hero.falls.at(-1)?.tick === tick);
  noteRise("dodge", hero.dodges);
  noteRise("perfect", hero.perfects);
  noteRise("hurt", hero.taken);
  noteRise("revive", hero.revives);
  noteRise("break", state.breaks);
  return triggers;
}

/** Last in a tick, once all that could set a boon off has happened. */
export function stepBoons(state: RaidState): void {
  const { heroes, tick } = state;
  if (state.stage !== "fighting" || !heroes.some(({ kit }) => kit.boons)) return;
  const happened = heroes.map((hero) => triggersOf(state, hero));
  for (const hero of happened.some(({ length }) => length > 0) ? heroes.filter(isStanding) : []) {
    const { boonState } = hero;
    hero.kit.boons?.forEach((boon, place) => {
      const trigger = boon.when ?? SHOWN_ON[boon.does] ?? "timer";
      const ofAlly = SEEN_IN_AN_ALLY[trigger];
      const cause = heroes.find(
        (each, index) => (each !== hero) === !!ofAlly && happened[index]?.includes(ofAlly ?? trigger),
      );
      const isRested = tick >= (boonState.firedAt[place] ?? -Infinity) + BOON_LIMITS.gapTicks;
      if (!cause || !isRested || !holdsNow(state, hero, boon)) return;
      if (!applyBoon(state, hero, boon, place, cause)) return;
      boonState.firedAt[place] = tick;
      boonState.firings = withFiring(boonState.firings, place);
    });
  }
  stepFlames(state);
}
