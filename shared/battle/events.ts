import type { Effectiveness } from "../content/bestiary/affinities.ts";
import type { StatusName } from "../content/bestiary/statuses.ts";
import type { Stat } from "../content/bestiary/types.ts";
import type { Sky } from "../weather/climate.ts";
import type { WeatherKind } from "../weather/rules.ts";
import type { Side } from "./fighter.ts";

/** Told from the first side's point of view. */
export type Outcome = "PLAYER_WON" | "PLAYER_LOST" | "FLED" | "DRAW";

/** What happened, in order. All of it is public. `fighter` is the id of whom it happened to; `health` is what is left. */
export type BattleEvent =
  | { type: "turn"; turn: number }
  | { type: "suddenDeath" }
  /** The sky that the battle opens under. */
  | { type: "sky"; sky: Sky }
  /** The weather to come, with the side whose machine called it, if any; then that weather as it sets in. */
  | { type: "forecast"; weather: WeatherKind; by?: Side }
  | { type: "weather"; weather: WeatherKind }
  /** Lightning falls on it at the end of the next turn, unless it guards or leaves; then that bolt. */
  | { type: "marked" | "bolt"; fighter: number }
  | { type: "enter"; fighter: number; slot: number }
  | { type: "withdraw" | "guard" | "takeOff" | "land" | "faint"; fighter: number }
  /** It lost its action to a stun; its wind-up was broken; its raised stats were brought back down. */
  | { type: "stunned" | "interrupted" | "dispelled"; fighter: number }
  | { type: "windUp" | "move"; fighter: number; move: string; targets: number[] }
  /** `lucky` when a chance trait came to the fighter's help: it cancelled the hit, which deals 0, or halved it. */
  | {
      type: "hit";
      fighter: number;
      by: number;
      damage: number;
      health: number;
      effectiveness: Effectiveness;
      lucky: boolean;
      /** The condition of the move's bonus was met. */
      boosted?: boolean;
    }
  | { type: "avoided"; fighter: number; cause: "guard" | "flight" }
  | {
      type: "harm";
      fighter: number;
      cause: StatusName | "recoil" | "suddenDeath" | "lightning" | "heat";
      damage: number;
      health: number;
    }
  | { type: "heal"; fighter: number; amount: number; health: number }
  | { type: "afflicted" | "immune" | "recovered"; fighter: number; status: StatusName }
  /** `by` is 0 when the stat could go no further. */
  | { type: "stage"; fighter: number; stat: Stat; by: number }
  | { type: "spoils"; fighter: number; health: number; lvl: number; xp: number }
  | { type: "end"; outcome: Outcome };
