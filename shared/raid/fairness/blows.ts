// What a hero who never stops attacking achieves.

import type { Enemy } from "../../combat/enemy.ts";
import type { ClassKit } from "../../content/hero-attack-and-dash.ts";
import { TICKS_PER_SECOND } from "../../math/units.ts";
import type { RaidHero } from "../state.ts";

export function powerASecond({ combo }: ClassKit): number {
  const total = (key: "power" | "ticks") => combo.reduce((sum, swing) => sum + swing[key], 0);
  return (TICKS_PER_SECOND * total("power")) / total("ticks");
}

/** From behind, if that counts. `takes` is in percent: above 100, the enemy cancels no blow. */
export function damageASecond({ kit, fighter }: RaidHero, enemy: Enemy, takes = 100): number {
  const modifiers = [...fighter.offence(enemy, true), ...enemy.defence({ chance: () => false })];
  const percents = [
    powerASecond(kit),
    kit.backstabPercent ?? 100,
    takes,
    takes > 100 ? 100 : 100 - (enemy.traits.cancelChance ?? 0),
  ];
  return [...modifiers.map(([top, bottom]) => top / bottom), ...percents.map((each) => each / 100)].reduce(
    (product, each) => product * each,
    fighter.getStrength() * fighter.getLvl(),
  );
}
