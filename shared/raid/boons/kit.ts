import { BOON_LIMITS } from "../../content/boon-rules.ts";
import type { Boon, PassiveEffect } from "../../content/descent/types.ts";
import { CLASS_KITS, type ClassKit, type SwingStats } from "../../content/hero-attack-and-dash.ts";
import type { HeroClass } from "../../content/looks.ts";
import { percentOf } from "../../math/units.ts";

export const totalOf = (boons: readonly Boon[], effect: PassiveEffect): number =>
  boons.reduce((sum, { does, amount = 0 }) => sum + (does === effect ? amount : 0), 0);

const fasterBy = (ticks: number, percent: number): number => Math.round((100 * ticks) / (100 + percent));

/** All that a phone must predict of a boon is in the kit, which it gets with the state. */
export function kitWithBoons(heroClass: HeroClass, boons: readonly Boon[]): ClassKit {
  const { dash, ...kit } = CLASS_KITS[heroClass];
  const haste = Math.min(BOON_LIMITS.haste, totalOf(boons, "haste"));
  const hasten = ({ ticks, strikeTick, power }: SwingStats): SwingStats => ({
    ticks: fasterBy(ticks, haste),
    strikeTick: fasterBy(strikeTick, haste),
    power,
  });
  return {
    ...kit,
    combo: [hasten(kit.combo[0]), hasten(kit.combo[1]), hasten(kit.combo[2])],
    reach: percentOf(kit.reach, 100 + Math.min(BOON_LIMITS.reach, totalOf(boons, "reach"))),
    swingingSpeedPercent: boons.some(({ does }) => does === "stride") ? 100 : kit.swingingSpeedPercent,
    dash: {
      ...dash,
      charges: Math.min(BOON_LIMITS.dashes, dash.charges + totalOf(boons, "dashes")),
      cooldownTicks: Math.max(
        BOON_LIMITS.rechargeToSafety * dash.invulnerableTicks,
        fasterBy(dash.cooldownTicks, totalOf(boons, "recharge")),
      ),
    },
    boons,
  };
}
