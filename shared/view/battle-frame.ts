import type { BattleEvent, Outcome } from "../battle/events.ts";
import type { Side } from "../battle/fighter.ts";
import type { StatusName } from "../content/bestiary/statuses.ts";
import type { Bestiary, Stat } from "../content/bestiary/types.ts";
import type { HeroLook } from "../content/looks.ts";
import type { Sky } from "../weather/climate.ts";
import type { WeatherKind } from "../weather/rules.ts";
import type { ReplayTiming } from "./timing.ts";

/** A move, with who uses it and on whom, by fighter id. */
export interface MoveUse {
  move: string;
  user: number;
  targets: number[];
}

/** An attack that lands on the turn after the one in which it was announced. */
export interface WindUp extends MoveUse {
  turn: number;
  /** Its first target's. Whoever stands there by then is hit. */
  slot: number;
}

/** Who a fighter is. None of this changes in a battle. */
export interface LineupMember {
  id: number;
  side: Side;
  species: string;
  level: number;
  /** For a hero. */
  look: HeroLook | undefined;
  maxHealth: number;
  /** As it came to the battle. */
  health: number;
}

export interface BattleLineup {
  /** How many slots each side has. */
  slots: [number, number];
  members: LineupMember[];
}

export interface FighterFrame extends LineupMember {
  /** Undefined on the bench. One that is withdrawing or fainting keeps its slot until that beat ends. */
  slot: number | undefined;
  health: number;
  flying: boolean;
  guarding: boolean;
  /** Will lose its next action. */
  stunned: boolean;
  /** Lightning falls on it at the end of the turn. */
  marked: boolean;
  /** The attack that lands next turn, for its telegraph. */
  windUp: WindUp | undefined;
  /** Never a stun, which `stunned` tells. */
  statuses: StatusName[];
  stages: Record<Stat, number>;
}

/** The event being animated, which the screens call a beat. It has already taken effect: during a `hit`, the health is what that hit left. */
export interface PlayingEvent {
  event: BattleEvent;
  /** Its place in the log. */
  index: number;
  /** From 0 to 1. A `move` ends as its blow arrives, and the `hit` starts there. */
  progress: number;
  /** The move that this event is, or comes from. */
  moveUse: MoveUse | undefined;
}

/** One instant of a turn-based battle, as plain data: all that the scene, the sound and the health bars are told. */
export interface BattleFrame {
  /** Where its species and moves are looked up. A replay and a host's Wilds each have their own. */
  bestiary: Bestiary;
  slots: BattleLineup["slots"];
  /** Both parties, bench and fallen too. */
  fighters: FighterFrame[];
  /** The turn last begun, or 0. */
  turn: number;
  suddenDeath: boolean;
  /** Undefined for a battle that has no weather. */
  sky: Sky | undefined;
  /** The weather that has been announced. */
  forecast: WeatherKind | undefined;
  /** Undefined once the log has played out. */
  beat: PlayingEvent | undefined;
  outcome: Outcome | undefined;
}

/** One instant of a battle, and the beats that have started since the last. */
export interface BattlePlaybackState extends ReplayTiming {
  frame: BattleFrame;
  beats: readonly PlayingEvent[];
}
