import type { DifficultyName } from "../content/difficulties.ts";
import type { Point } from "../math/geometry.ts";
import type { Tally } from "../raid/tally.ts";
import type { Telegraph } from "../raid/telegraph.ts";
import type { YetiAction, YetiActionKind } from "../raid/yeti-action.ts";

export type RaidStage = "sleeping" | "fighting" | "won" | "lost";

export interface HeroFrame extends Point, Tally {
  seat: number;
  name: string;
  /** Index of the party colour, 0 to 7. */
  colour: number;
  bot: boolean;
  /** Where the hero looks: along the stick, or at the enemy being struck. */
  facing: number;
  /** 0 health is a fallen hero. */
  health: number;
  maxHealth: number;
  /** Disconnected or silent: faded out, neither hurt nor counted. */
  away: boolean;
  idle: boolean;
  /** Just revived, and briefly safe. */
  shielded: boolean;
  /** Which hit of the combo is being swung, from 1. 0 for none. */
  combo: number;
  /** 0 to 1 through that swing. */
  swingProgress: number;
  dashing: boolean;
  invulnerable: boolean;
  /** 0 just after a dash, 1 once the next is ready. */
  dashCharge: number;
  /** 0 to 1 while an ally stands by the body. */
  reviveProgress: number;
}

export interface YetiFrame extends Point {
  facing: number;
  health: number;
  maxHealth: number;
  action: YetiAction;
}

/**
 * One instant of a raid, as plain data: all that the scene, the HUD and the sound are told. Lengths are in
 * millimetres, angles in headings and times in ticks, and here all three may have fractions.
 */
export interface RaidFrame {
  tick: number;
  /** Counts the rematches. */
  round: number;
  stage: RaidStage;
  stageTick: number;
  difficulty: DifficultyName;
  /** From 0. In the last one, the Yeti rages. */
  phase: number;
  /** 0 to 1 while a private raid waits for its party in the ready circle. Undefined at other times. */
  readyProgress: number | undefined;
  /** How long the fight has lasted. */
  fightTicks: number;
  /** The same people from the first blow to the last, and no bots. */
  unchangedParty: boolean;
  /** When the next round starts without waiting for the rest, or 0. */
  againTick: number;
  /** After victory, the chest lies where the Yeti fell. */
  yeti: YetiFrame;
  heroes: HeroFrame[];
  /** Only those that have appeared. Each lingers for a moment after its blast. */
  telegraphs: Telegraph[];
}

/** The chest drops this long after the killing blow, once the Yeti has dissolved. */
export const CHEST_DROP_TICKS = 60;

/** What happened between two frames. */
export type RaidEvent =
  | { type: "joined" | "dash" | "dodge" | "down" | "revived" | "chest"; seat: number }
  /** A `swing` starts; a `strike` is its blade connecting. */
  | { type: "swing" | "strike"; seat: number; combo: number }
  /** `damage` is dealt by the hero to the Yeti; `hurt` and `heal` happen to the hero. */
  | { type: "damage" | "hurt" | "heal"; seat: number; amount: number }
  | { type: "action"; kind: YetiActionKind }
  | { type: "blast"; telegraph: Telegraph }
  | { type: "phase"; phase: number }
  | { type: "stage"; stage: RaidStage }
  | { type: "chestDrop" };
