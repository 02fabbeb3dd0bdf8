import type { Outcome } from "../battle/events.ts";
import type { BattleState } from "../battle/state.ts";
import type { Progress } from "../combat/progress.ts";
import type { Names } from "../content/bestiary/types.ts";
import type { HeroLook } from "../content/looks.ts";
import type { Content, Encounter } from "../content/wilds/types.ts";
import type { Random } from "../math/random.ts";
import type { HeroBody } from "../raid/hero-body.ts";
import type { Sky } from "../weather/climate.ts";
import type { Member, WildsProgress } from "./progress.ts";

/** The profile's hero. Its level is the whole party's. */
export interface Wanderer extends Progress {
  name: string;
  look: HeroLook;
}

/** `now` is in milliseconds, on a clock that goes on between visits. */
export interface Moment {
  now: number;
  sky: Sky;
}

export interface Fight {
  encounterId: string;
  encounter: Encounter;
  /** Undefined in an author's trial, which changes nothing. */
  target: string | undefined;
  /** In the order of the battle's party, where the lead comes first. */
  members: Member[];
  state: BattleState;
}

/** One player's valley. */
export interface Wilds {
  readonly content: Content;
  readonly random: Random;
  readonly progress: WildsProgress;
  readonly body: HeroBody;
  hero: Wanderer;
  /** Ticks in the cold, for `frostPercent`. */
  chill: number;
  fight: Fight | undefined;
}

export interface Rewards {
  xp: number;
  gold: number;
  recruit?: { species: string; inReserve: boolean };
}

export interface BattleFinished {
  type: "battle_finished";
  outcome: Outcome;
  encounter: string;
  target: string | undefined;
  rewards: Rewards;
  dialogue: Names | undefined;
  wokeAtCamp: boolean;
}

/** Each of these but the start of a battle has changed the progress. */
export type WildsEvent =
  | {
      type: "battle_started";
      cause: "thrown" | "spotted" | "trial";
      encounter: string;
      target: string | undefined;
      lead: string;
      dialogue: Names | undefined;
    }
  | BattleFinished
  | { type: "rested" }
  | { type: "herb_picked"; herb: string }
  /** The cold has sent the player back to camp. */
  | { type: "frozen" };

export type WildsRefusal =
  | "in-battle"
  | "no-such-target"
  | "no-such-encounter"
  | "target-away"
  | "target-locked"
  | "out-of-range"
  | "no-such-member"
  | "member-down"
  | "nobody-to-fight"
  | "bad-party"
  | "bad-level";

/** A refusal changes nothing. */
export type Answer = { events: WildsEvent[] } | { refusal: WildsRefusal };
