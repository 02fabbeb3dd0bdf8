import { FULL_TURN, moveAlong, type Point } from "../../math/geometry.ts";
import { metres, secondsToTicks } from "../../math/units.ts";

export interface BotSkill {
  /** How long a telegraph is on the ground before the bot notices it. */
  reactionTicks: number;
  /** A person's flaws, drawn from this seed: each reaction is up to 400 ms slower, the steering is unsteady, and dashes are mistimed. */
  flawSeed?: number;
  /** Leaves the mechanics that need several heroes to the others, and revives nobody. */
  isLoner?: boolean;
  /** Keeps to its side of the boss, and uses none of its class's tactics. */
  ignoresClass?: boolean;
}

/** The bots who join a party. */
export const ALLY_BOT_SKILL: BotSkill = { reactionTicks: secondsToTicks(0.3) };

/** The bots that stand for people when a fight is balanced. Team and loners dodge alike. */
export const BALANCE_BOTS = {
  team: { reactionTicks: secondsToTicks(0.4) },
  loners: { reactionTicks: secondsToTicks(0.4), isLoner: true },
  mashers: { reactionTicks: Infinity, isLoner: true, ignoresClass: true },
} as const satisfies Record<string, BotSkill>;
export type BalanceBotName = keyof typeof BALANCE_BOTS;

const REACTION_SPREAD = secondsToTicks(0.4);
/** The stick wanders up to this far (a heading) to either side, and is corrected this often. */
const STEERING = { error: 16, ticks: secondsToTicks(0.3) };
/** It misjudges where it stands by up to this much, and looks again this often. */
const FOOTING = { error: metres(0.8), ticks: secondsToTicks(1) };
/** A dash is meant for this many ticks before the blow. A flawed one is up to `error` earlier or later. */
const DASH_LEAD = { ticks: 5, error: 8 };

/** A number from 0 to 1 that depends only on its arguments. A bot thus needs no memory, and can play from a frame. */
function noise(seed: number, seat: number, key: number): number {
  let mixed =
    Math.imul(seed + 1, 0x2f6b3d4b) ^ Math.imul(seat + 9, 0x1b87_3593) ^ Math.imul(key + 1, 0x5bd1_e995);
  for (let round = 0; round < 2; round++) mixed = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b_3c6d);
  return ((mixed ^ (mixed >>> 13)) >>> 0) / 0x1_0000_0000;
}

/** Areas that appear together are noticed together. */
export const reactionTo = ({ reactionTicks, flawSeed }: BotSkill, seat: number, startTick: number): number =>
  reactionTicks + (flawSeed === undefined ? 0 : REACTION_SPREAD * noise(flawSeed, seat, 5 * startTick));

export const dashLeadFor = ({ flawSeed }: BotSkill, seat: number, blastTick: number): number =>
  DASH_LEAD.ticks +
  (flawSeed === undefined ? 0 : DASH_LEAD.error * (2 * noise(flawSeed, seat, 5 * blastTick + 1) - 1));

export function steeringError({ flawSeed }: BotSkill, seat: number, tick: number): number {
  if (flawSeed === undefined) return 0;
  return Math.round(
    STEERING.error * (2 * noise(flawSeed, seat, 5 * Math.floor(tick / STEERING.ticks) + 2) - 1),
  );
}

/** Where the bot takes itself to be. */
export function judgedPosition({ flawSeed }: BotSkill, seat: number, tick: number, at: Point): Point {
  if (flawSeed === undefined) return at;
  const key = 5 * Math.floor(tick / FOOTING.ticks + seat / 8);
  return moveAlong(
    at,
    FULL_TURN * noise(flawSeed, seat, key + 3),
    FOOTING.error * noise(flawSeed, seat, key + 4),
  );
}
