import type { AiSearch } from "../battle/ai/search.ts";
import type { Outcome } from "../battle/events.ts";
import type { BattleState } from "../battle/state.ts";
import type { LocalisedText } from "../content/bestiary/types.ts";
import type { Encounter, WildsContent } from "../content/wilds/types.ts";
import type { Random } from "../math/random.ts";
import type { HeroBody } from "../raid/hero-movement.ts";
import type { BattleLineup } from "../view/battle-frame.ts";
import type { Sky } from "../weather/climate.ts";
import type { BattleRecord, PartyMember, WildsHero, WildsProgress } from "./progress.ts";

/** `now` is in milliseconds, on a clock that goes on between visits. */
export interface TimeAndSky {
  now: number;
  sky: Sky;
}

export interface WildsFight {
  record: BattleRecord;
  encounter: Encounter;
  /** The record's, as far as today's content has them. */
  members: PartyMember[];
  /** The foes' own, so that a record plays out the same way each time. */
  random: Random;
  /** The fighters as they came to the battle. */
  cast: BattleLineup;
  state: BattleState;
  /** How much of the record the state has been through. */
  played: { choices: number; plans: number };
  /** A hard foe's, until its plan has come. The battle waits for it. */
  search: AiSearch | undefined;
}

/** One player's valley. */
export interface WildsState {
  readonly content: WildsContent;
  readonly random: Random;
  readonly progress: WildsProgress;
  readonly body: HeroBody;
  hero: WildsHero;
  /** Ticks in the cold, for `frostPercent`. */
  chill: number;
  fight: WildsFight | undefined;
}

export interface FightRewards {
  xp: number;
  gold: number;
  recruit?: { species: string; inReserve: boolean };
}

export interface BattleFinishedEvent {
  type: "battle_finished";
  outcome: Outcome;
  encounter: string;
  target: string | undefined;
  rewards: FightRewards;
  dialogue: LocalisedText | undefined;
  wokeAtCamp: boolean;
}

/** Outside a trial, each of these has changed the progress. */
export type WildsEvent =
  | {
      type: "battle_started";
      cause: BattleRecord["cause"];
      encounter: string;
      target: string | undefined;
      lead: string;
      dialogue: LocalisedText | undefined;
    }
  | BattleFinishedEvent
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
  | "bad-level"
  | "no-machine"
  | "machine-resting"
  | "same-weather";

/** A refusal changes nothing. */
export type WildsActionResult = { events: WildsEvent[] } | { refusal: WildsRefusal };
