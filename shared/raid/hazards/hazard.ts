import type { Enemy } from "../../combat/enemy.ts";
import type { Mechanic } from "../../content/bosses/types.ts";
import type { Telegraph } from "../telegraph.ts";
import type { CastOrigin } from "./cast.ts";

/** One use of a mechanic. All of its areas share this. */
export interface Cast {
  mechanic: Mechanic;
  origin: CastOrigin;
  attacker: Enemy;
  /** The weather's damage modifier when it began, in percent. */
  power: number;
  fromSky: boolean;
  tick: number;
  /** How many heroes were standing when it began. */
  partySize: number;
  areas: number;
  passes: number;
  failures: number;
}

/** A telegraph, with what the rules must remember about it. */
export interface Hazard {
  /** Replaced, never changed: snapshots hold on to it. */
  telegraph: Telegraph;
  cast: Cast;
  /** Its attacker turns with it, and travels to it. */
  leads: boolean;
  /** Seats that stood in it when its place was fixed: getting out counts as a dodge. */
  threatened: number[];
  /** Seats whose screens have reached the blast. */
  judged: number[];
  /** Seats that it caught on their own screens. */
  caught: number[];
  /** Seats that did what it wants on any screen. */
  cleared: number[];
  /** By seat, the last pulse of a lingering area that was judged. */
  pulses: Record<string, number>;
  /** The power of the blows that count towards it. */
  blows: number;
}
