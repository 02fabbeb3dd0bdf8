import type { DifficultyName } from "../../content/difficulties.ts";
import type { HeroClass } from "../../content/looks.ts";
import type { Point } from "../../math/geometry.ts";
import { secondsToTicks, TICKS_PER_SECOND } from "../../math/units.ts";
import type { WeatherKind } from "../../weather/rules.ts";

/** How long a player takes to act on an area, once it has appeared and no longer follows anybody. */
export const REACTION_TICKS = secondsToTicks(0.5);

export type FindingKind =
  | "short-warning"
  | "no-way-out"
  | "no-safe-ground"
  | "no-shelter"
  | "too-few-heroes"
  | "unavoidable-damage"
  | "unwinnable-race"
  | "endless";

/** One way in which a boss is unfair. Places are in metres, and phases count from 1. */
export interface Finding {
  kind: FindingKind;
  /** What is wrong, and what would mend it. */
  problem: string;
  /** The mechanic at fault, and the attack that it is a part of. */
  mechanic?: string;
  attack?: string;
  /** An earlier attack, whose ground was still there or whose dash had not come back. */
  after?: string;
  difficulty?: DifficultyName;
  phase?: number;
  heroClass?: HeroClass;
  heroes?: number;
  weather?: WeatherKind;
  /** As the attack begins. */
  hero?: Point;
  attacker?: Point;
  /** From the attack's start to the blow. */
  seconds?: number;
  /** Seconds to add to the mechanic's `warning`. */
  moreWarning?: number;
}

export const inSeconds = (ticks: number): number => Math.round((10 * ticks) / TICKS_PER_SECOND) / 10;

/** To a tenth. */
export const roundUp = (seconds: number): number => Math.ceil(10 * seconds - 1e-9) / 10;
