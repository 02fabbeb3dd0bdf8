import type { AiLevel } from "../battle/ai/index.ts";
import type { AiSearch } from "../battle/ai/search.ts";
import type { Side } from "../battle/fighter.ts";
import type { PartyEntry } from "../battle/party-entry.ts";
import type { BattleState, BattleTeam, SlotChoice } from "../battle/state.ts";
import type { HeroLook } from "../content/looks.ts";
import { Random } from "../math/random.ts";
import type { MachineWeather } from "../weather/machine.ts";
import { DUEL_TIMING, type DuelFormatName, type TeamChoice } from "./formats.ts";
import type { DuelPolicy } from "./policy.ts";
import type { DuelTeam } from "./team.ts";

export const BOT_SEAT = -1;
export const BOT_SIDE = 1;

/** What a player brings from their profile. */
export interface DuelPlayerProfile {
  name: string;
  look: HeroLook;
  team: DuelTeam;
  /** Undefined for a bot, and when the profile could not be read. */
  rating: number | undefined;
  /** The level of their weather machine, if they have one. */
  machine?: number;
}

export interface Duellist extends DuelPlayerProfile {
  seat: number;
  bot: AiLevel | undefined;
  /** For the battle at the table, and for a rematch after it. */
  ready: boolean;
  /** Automatic choices in a row. */
  missed: number;
  /** Since when they have had no connection. */
  awaySince: number | undefined;
  /** Has left, and is kept so that the result still names them. */
  gone: boolean;
}

export interface DuelEnding {
  /** Undefined for a draw, and for a duel that was called off. */
  winner: Side | undefined;
  /** The last two call a duel off: both players vanished, or one never came. */
  reason: "knockout" | "draw" | "forfeit" | "missed" | "away" | "abandoned" | "no-show";
}

/** All that a battle starts from. */
export interface RoundSetup {
  seed: number;
  parties: [PartyEntry[], PartyEntry[]];
}

/** A use of a weather machine, when the log was this long. */
export interface WeatherCall {
  side: Side;
  weather: MachineWeather;
  logLength: number;
}

/** A side's time ran out when the log was this long, and its choice was made for it. */
export interface ChoiceTimeout {
  side: Side;
  logLength: number;
}

/** One battle. Its opening, the choices and the calls, in order, give the same battle again. */
export interface DuelRound {
  opening: RoundSetup;
  /** On the room's clock. */
  startedAt: number;
  /** With who stood in each slot when they were made. */
  choices: { side: Side; choices: readonly SlotChoice[]; slots: BattleTeam["slots"] }[];
  calls: WeatherCall[];
  timeouts: ChoiceTimeout[];
  /** Who fought, as they were at the start. */
  fighters: [DuelPlayerProfile, DuelPlayerProfile];
  battle: BattleState;
  /** The hard bot's, until its plan has come. */
  search?: AiSearch;
}

export interface DuelSetup {
  policy: DuelPolicy;
  format: DuelFormatName;
  teams?: TeamChoice;
  seed: number;
  /** Gives independent seeds. Without it, everything follows from `seed`. */
  freshSeed?: () => number;
}

export interface Duel extends Pick<DuelSetup, "freshSeed"> {
  readonly policy: DuelPolicy;
  /** For bots and automatic choices. */
  random: Random;
  format: DuelFormatName;
  teams: TeamChoice;
  stage: "table" | "battle" | "over";
  /** Counts the battles begun. */
  round: number;
  /** Counts the times that the players were asked to choose, over all rounds. A choice names the one that it answers. */
  step: number;
  /** On the room's clock: when choices are made automatically, or a matchmade duel stops waiting for its players. */
  deadline: number | undefined;
  players: [Duellist | undefined, Duellist | undefined];
  currentRound: DuelRound | undefined;
  ending: DuelEnding | undefined;
}

export const createDuel = (
  { policy, format, teams = "own", seed, freshSeed }: DuelSetup,
  now: number,
): Duel => ({
  policy,
  freshSeed,
  random: new Random(seed),
  format,
  teams,
  stage: "table",
  round: 0,
  step: 0,
  deadline: policy.isMatchmade ? now + DUEL_TIMING.arrivalMs : undefined,
  players: [undefined, undefined],
  currentRound: undefined,
  ending: undefined,
});

export function sideOfSeat({ players }: Duel, seat: number): Side | undefined {
  const side = players.findIndex((player) => player?.seat === seat && !player.gone);
  return side < 0 ? undefined : (side as Side);
}

export const isRated = ({ policy, round }: Duel): boolean => policy.isRated && round <= 1;

/** The server has paired two players, and one of them has yet to arrive. */
export const awaitsMatchedPlayers = ({ policy, stage }: Duel): boolean =>
  policy.isMatchmade && stage === "table";

export const isCalledOff = ({ reason }: DuelEnding): boolean =>
  reason === "abandoned" || reason === "no-show";

export function finishDuel(duel: Duel, ending: DuelEnding): void {
  duel.stage = "over";
  duel.ending = ending;
  duel.deadline = undefined;
  delete duel.currentRound?.search;
  for (const player of duel.players) if (player) player.ready = player.bot !== undefined;
}
