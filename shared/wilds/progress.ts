import type { AiPlan } from "../battle/ai/search.ts";
import type { SlotChoice } from "../battle/state.ts";
import type { LevelProgress } from "../combat/levels.ts";
import type { HeroLook } from "../content/looks.ts";
import type { Valley } from "../content/wilds/types.ts";
import { HERO_MEMBER_ID } from "../content/wilds/types.ts";
import type { Point } from "../math/geometry.ts";
import type { Sky } from "../weather/climate.ts";
import type { WeatherKind } from "../weather/rules.ts";

export const PROGRESS_VERSION = 1;

export interface PartyMember {
  /** Its species, or `HERO_MEMBER_ID`. */
  id: string;
  nature?: string;
  /** A share of the maximum, from 0 to 1, since the maximum follows the hero's level and class. */
  health: number;
  inReserve: boolean;
}

/** Times are in milliseconds, on the clock that the rules are given. */
export interface TargetRecord {
  wins: number;
  /** When it was last beaten, and the percent of its time to return that the weather then left. */
  wonAt?: number;
  returnTime?: number;
  truceUntil?: number;
}

/** The profile's hero. Its level is the whole party's. */
export interface WildsHero extends LevelProgress {
  name: string;
  look: HeroLook;
}

/** Everything needed to replay a battle exactly, as far as it had got. */
export interface BattleRecord {
  cause: "thrown" | "spotted" | "trial";
  encounter: string;
  /** Undefined in an author's trial, which changes nothing and is not saved. */
  target: string | undefined;
  /** In the order of the battle's party, where the lead comes first. */
  members: string[];
  hero: WildsHero;
  sky: Sky;
  seed: number;
  /** The player's answers so far. */
  choices: SlotChoice[][];
  /** The foes' answers, so that resuming the battle needs no AI search. Any that are missing are worked out anew. */
  plans?: AiPlan[];
}

/**
 * All that is saved of one player's valley, as plain data. It names content by id and is never pruned: what the
 * server no longer has is ignored, and is as it was if it comes back.
 */
export interface WildsProgress {
  version: typeof PROGRESS_VERSION;
  at: Point;
  /** In order of entry. */
  members: PartyMember[];
  targets: Record<string, TargetRecord>;
  /** When each herb that was picked has grown again. */
  herbs: Record<string, number>;
  /** Kept, like the battle under way, so that leaving changes nothing. */
  chill?: number;
  battle?: BattleRecord;
  /** From the campaign's last victory until the player has read the epilogue. */
  epilogueDue?: true;
  /** The last use of the weather machine. */
  called?: { weather: WeatherKind; at: number };
}

export const newProgress = ({ camp, starter }: Valley): WildsProgress => ({
  version: PROGRESS_VERSION,
  at: { ...camp.bed },
  members: [starter, HERO_MEMBER_ID].map((id) => ({ id, health: 1, inReserve: false })),
  targets: {},
  herbs: {},
});

/** Takes what `JSON.stringify` made of a progress. Throws on another version, which must not be saved over. */
export function readProgress(text: string): WildsProgress {
  const saved = JSON.parse(text) as { version?: unknown } | null;
  if (saved?.version !== PROGRESS_VERSION)
    throw new RangeError(`This progress is of version ${String(saved?.version)}, not ${PROGRESS_VERSION}`);
  return saved as WildsProgress;
}
