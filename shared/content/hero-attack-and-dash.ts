import { metres, metresPerSecond, secondsToTicks } from "../math/units.ts";
import type { Boon } from "./descent/types.ts";
import type { HeroClass } from "./looks.ts";

export interface SwingStats {
  ticks: number;
  /** The tick of the swing on which the blade, or the bolt, connects. */
  strikeTick: number;
  /** Percent of the hero's base damage. */
  power: number;
}

/** A dash's length is `speed` × `ticks`. After a change to any kit, run `npm run renew-rules`. */
export interface DashStats {
  /** In millimetres a tick. */
  speed: number;
  /** How long it moves, and how long it is invulnerable, both counted from the press. */
  ticks: number;
  invulnerableTicks: number;
  /** How many can be held ready. They come back one at a time, each in `cooldownTicks`. */
  charges: number;
  cooldownTicks: number;
  effect?: "taunt" | "rune";
}

/** A class's attack and dash: what it does with the two buttons. */
export interface ClassKit {
  healthPercent: number;
  /** Three swings, chained while the button is held. The last is the finisher. */
  combo: readonly [SwingStats, SwingStats, SwingStats];
  swingingSpeedPercent: number;
  /** From the hero's centre to the edge of an enemy's body. */
  reach: number;
  /** Also hits every other enemy in reach within this angle (a heading) to either side of its target. */
  cleave?: number;
  /** Percent of the damage, for those others. */
  cleavePercent?: number;
  /** Throws a bolt, which leaves the blade this long before the swing's `strikeTick` and arrives on it. */
  boltTicks?: number;
  /** Percent of the damage, from behind. */
  backstabPercent?: number;
  /** Percent of the damage that it takes from a blow that follows it, or that it shares. */
  guardPercent?: number;
  /** Percent of their power that its blows count for, towards cutting an attack short. */
  breakPercent?: number;
  dash: DashStats;
  /** Only in a Descent. The numbers above already have what they change. */
  boons?: readonly Boon[];
}

export type ClassKits = Readonly<Record<HeroClass, ClassKit>>;

export const CLASS_KITS: ClassKits = {
  warrior: {
    healthPercent: 100,
    combo: [
      { ticks: 11, strikeTick: 4, power: 100 },
      { ticks: 11, strikeTick: 4, power: 110 },
      { ticks: 17, strikeTick: 8, power: 190 },
    ],
    swingingSpeedPercent: 70,
    reach: metres(2),
    cleave: 64,
    cleavePercent: 50,
    guardPercent: 50,
    dash: {
      speed: metresPerSecond(16),
      ticks: 7,
      invulnerableTicks: 10,
      charges: 1,
      cooldownTicks: secondsToTicks(1.6),
      effect: "taunt",
    },
  },
  sorcerer: {
    healthPercent: 90,
    combo: [
      { ticks: 15, strikeTick: 10, power: 140 },
      { ticks: 15, strikeTick: 10, power: 140 },
      { ticks: 22, strikeTick: 15, power: 270 },
    ],
    swingingSpeedPercent: 55,
    reach: metres(5),
    boltTicks: 6,
    dash: {
      speed: metresPerSecond(42),
      ticks: 3,
      invulnerableTicks: 10,
      charges: 1,
      cooldownTicks: secondsToTicks(2.4),
      effect: "rune",
    },
  },
  thief: {
    healthPercent: 90,
    combo: [
      { ticks: 7, strikeTick: 3, power: 60 },
      { ticks: 7, strikeTick: 3, power: 60 },
      { ticks: 10, strikeTick: 4, power: 100 },
    ],
    swingingSpeedPercent: 85,
    reach: metres(1.5),
    backstabPercent: 160,
    breakPercent: 200,
    dash: {
      speed: metresPerSecond(17),
      ticks: 6,
      invulnerableTicks: 9,
      charges: 2,
      cooldownTicks: secondsToTicks(2),
    },
  },
};

export const isLastComboHit = (combo: number): boolean => combo === CLASS_KITS.warrior.combo.length;

/** An enemy's back is this angle (a heading) to either side of straight behind it. */
export const BACKSTAB_HALF_ANGLE = 52;

/** How long a warrior's dash holds the boss's attention. */
export const TAUNT_TICKS = secondsToTicks(4);

/** A sorcerer's dash leaves one where it began. A sorcerer has one at a time, and two that overlap heal as one. */
export const HEALING_RUNE = {
  radius: metres(2),
  ticks: secondsToTicks(6),
  pulseTicks: secondsToTicks(0.6),
  /** Percent of a hero's full health, each pulse. */
  healthPercent: 3,
  /** Runes can heal only this much of a blow, so no amount of them makes up for not dodging. */
  mendablePercent: 40,
  /** The same, for a blow that enough heroes have shared. */
  sharedMendablePercent: 60,
} as const;
