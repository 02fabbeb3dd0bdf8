import type { DifficultyName } from "../content/difficulties.ts";
import type { HeroLook } from "../content/looks.ts";
import type { AudienceChoice } from "../view/audience-choice.ts";
import type { MachineWeather } from "../weather/machine.ts";
import type { HeroInput } from "./hero-movement.ts";

export interface InputCommand extends HeroInput {
  type: "input";
  seat: number;
  /** How many ticks ago the player saw the telegraphs that they are answering. */
  clockLag: number;
  /** How many ticks ago the boss stood where the player saw it. */
  renderLag: number;
}

interface JoinCommand {
  type: "join";
  seat: number;
  name: string;
  look?: HeroLook;
  /** In a rematch: the player was already absent, and is not waited for afresh. */
  away?: boolean;
}

export interface AudienceCommand extends Pick<AudienceChoice, "kind" | "attack"> {
  type: "audience";
}

export type PartyCommand =
  | JoinCommand
  | AudienceCommand
  | { type: "rename"; seat: number; name: string }
  | { type: "look"; seat: number; look: HeroLook }
  | { type: "leave" | "openChest" | "again" | "dismissBots"; seat: number }
  | { type: "addBot" | "removeBot" | "start" }
  | { type: "callWeather"; weather: MachineWeather }
  | { type: "difficulty"; difficulty: DifficultyName };

/** All that can change a raid. A setup and its commands, tick by tick, give the same fight every time. */
export type RaidCommand = InputCommand | PartyCommand;

/** How late news is on a slow but steady link, in ticks. */
export const USUAL_LAG = 7;
/** A hit test waits up to 700 ms for its hero's input, which is what a lost packet takes on such a link. */
export const MAX_CLOCK_LAG = 21;
/** Swings are tested against the enemies of up to a second ago. */
export const MAX_RENDER_LAG = 30;
