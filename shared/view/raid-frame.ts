import type { SpeciesId } from "../content/bestiary/species.ts";
import type { RaidEncounter } from "../content/bosses/types.ts";
import type { Boon } from "../content/descent/types.ts";
import type { DifficultyName } from "../content/difficulties.ts";
import type { ClassKit } from "../content/hero-attack-and-dash.ts";
import type { HeroLook } from "../content/looks.ts";
import type { Point } from "../math/geometry.ts";
import type { EnemyAction } from "../raid/enemy-action.ts";
import type { RaidRecap } from "../raid/recap.ts";
import type { NoRecordReason } from "../raid/record-eligibility.ts";
import type { HeroTally } from "../raid/tally.ts";
import type { Telegraph } from "../raid/telegraph.ts";
import type { Sky } from "../weather/climate.ts";
import type { WeatherKind } from "../weather/rules.ts";
import type { AudienceChoice } from "./audience-choice.ts";
import type { RunView } from "./run-view.ts";

export type RaidStage = "sleeping" | "fighting" | "won" | "lost";

export interface HeroBoonsShown {
  /** How often each boon of its kit has fired, as `firingsOf` reads it. */
  firings: number;
  /** It has a boon's shield, which halves the next blow. */
  warded: boolean;
  furious: boolean;
}

export interface HeroFrame extends Point, HeroTally, HeroLook, HeroBoonsShown {
  seat: number;
  name: string;
  /** Index of the party colour, 0 to 7. */
  colour: number;
  bot: boolean;
  /** The timings and the reach of its attack and its dash. */
  kit: ClassKit;
  /** Where the hero looks: along the stick, or at the enemy being struck. */
  facing: number;
  /** 0 health is a fallen hero. */
  health: number;
  maxHealth: number;
  /** How much of the missing health a rune can still give back. */
  mendable: number;
  /** Disconnected or silent: faded out, neither hurt nor counted. */
  away: boolean;
  /** Away for so long that nobody waits for them. */
  absent: boolean;
  /** Has long done nothing: neither counted nor waited for. */
  idle: boolean;
  /** The seconds left before that, in the last few of them. Otherwise 0. */
  idleIn: number;
  /** Just revived, and briefly safe. */
  shielded: boolean;
  /** Which hit of the combo is being swung, from 1. 0 for none. */
  combo: number;
  /** 0 to 1 through that swing. */
  swingProgress: number;
  /** The `id` of the enemy that the swing turns towards, or that its bolt flies at. Undefined with none in reach. */
  target: number | undefined;
  /** A thief who is swinging at its target's back. */
  backstabbing: boolean;
  /** A warrior who is taunting the boss. At most one hero is. */
  taunting: boolean;
  dashing: boolean;
  /** Being thrown or dragged by a push. */
  pushed: boolean;
  invulnerable: boolean;
  /** How many dashes can be made now: up to two for a thief, one for the others. */
  dashesReady: number;
  /** 0 to 1 as the next dash comes back. 1 when they all have. */
  dashCharge: number;
  /** 0 to 1 while an ally stands by the body. */
  reviveProgress: number;
  /** The frost meter, from 0 to 100. When it is full, the cold drains health. */
  frost: number;
}

/** A line of the scoreboard. */
export type ScoreboardRow = Pick<HeroFrame, "seat" | "name" | "colour" | "damage" | "dodges" | "revives">;

export interface BossFrame extends Point {
  /** Always `BOSS_ID`. */
  id: number;
  radius: number;
  facing: number;
  health: number;
  maxHealth: number;
  action: EnemyAction;
  /** A boon has set it alight. */
  burning: boolean;
}

export interface CreatureFrame extends Point {
  /** From 1, and never used twice in a round. */
  id: number;
  species: SpeciesId;
  radius: number;
  facing: number;
  health: number;
  maxHealth: number;
  /** A flyer, from its take-off until its dive lands. */
  flying: boolean;
  /** 0 on the ground, 1 at the height where it hovers. It rises in a take-off, and falls in a dive or a death. */
  altitude: number;
  burning: boolean;
  action: EnemyAction;
  /** The damage that each seat has dealt to it. */
  wounds: Record<string, number>;
}

/** A healing circle of radius `HEALING_RUNE.radius`. It lasts `HEALING_RUNE.ticks`, or until its sorcerer dashes again. */
export interface Rune extends Point {
  seat: number;
  startTick: number;
}

/**
 * One instant of a raid, as plain data: all that the scene, the HUD and the sound are told. Lengths are in
 * millimetres, angles in headings and times in ticks, and here all three may have fractions.
 */
export interface RaidFrame {
  /** The fight that is being played. `mechanicOf` looks up a telegraph's mechanic in it. */
  encounter: RaidEncounter;
  tick: number;
  /** Counts the rematches. */
  round: number;
  stage: RaidStage;
  stageTick: number;
  difficulty: DifficultyName;
  /** Its place in the encounter's phases. */
  phase: number;
  /** The break gauge, in percent, and how often it has filled and staggered the boss. */
  gauge: number;
  breaks: number;
  /** Once the fight is over. A replay from before there were recaps has none. */
  recap: RaidRecap | undefined;
  audienceChoice: AudienceChoice | undefined;
  /** Only in a Descent. */
  run: RunView | undefined;
  /** 0 to 1 while a private raid waits for its party in the ready circle. Undefined at other times. */
  readyProgress: number | undefined;
  /** How long the fight has lasted. */
  fightTicks: number;
  /** The same people from the first blow to the last, no bots and no weather machine. */
  unchangedParty: boolean;
  /** Why not, and the seat whose coming, going or absence it was. */
  noRecord: NoRecordReason | undefined;
  noRecordSeat: number;
  /** When the next round starts without waiting for the rest, or 0. */
  againTick: number;
  sky: Sky;
  /** When the weather that the machine called ends, or 0 if it has not been used in this round. */
  machineTick: number;
  /** After victory, the chest lies where the boss fell. */
  boss: BossFrame;
  heroes: HeroFrame[];
  /** Once the fight is over, those who were in it and have left: at most `MAX_HEROES`, by damage. */
  departed: ScoreboardRow[];
  /** At most `MAX_CREATURES` living, and those that are fading: dead, or vanishing at the end of the fight. */
  creatures: CreatureFrame[];
  runes: Rune[];
  /** Ground that boons have set alight. It hurts only enemies. */
  fires: Rune[];
  /** Only those that have appeared, each with its hero if it follows one. Each stays a moment after its end. A creature's goes if it dies first. */
  telegraphs: Telegraph[];
}

export const isRaidOver = ({ stage }: Pick<RaidFrame, "stage">): boolean =>
  stage === "won" || stage === "lost";

/** From the moment that its boss wakes. It has no chest. */
export const isPracticeFight = ({ noRecord }: Pick<RaidFrame, "noRecord">): boolean =>
  noRecord === "practice";

/** The chest drops this long after the killing blow, once the boss has dissolved. */
export const CHEST_DROP_TICKS = 60;

/** What happened between two frames. */
export type RaidEvent =
  /** A `taunt` makes the boss chase a warrior. */
  | {
      type: "joined" | "dash" | "taunt" | "dodge" | "perfect" | "pushed" | "down" | "revived" | "chest";
      seat: number;
    }
  /** The hero has dodged or played the mechanic of that id. */
  | { type: "passed"; seat: number; mechanic: string }
  /** The hero has changed race, class, glow, helm or cloak. */
  | { type: "look"; seat: number }
  /** A `swing` starts; a `bolt` leaves a sorcerer's blade. */
  | { type: "swing" | "bolt"; seat: number; combo: number }
  /** A blade or a bolt connects with the `enemy` of that `id`. A cleave gives one for each, its target's first. */
  | { type: "strike"; seat: number; combo: number; enemy: number; backstab: boolean }
  /** The server's number for a strike, which comes a moment later. */
  | { type: "damage"; seat: number; amount: number; enemy: number }
  /** In its place: the enemy's trait cancelled that strike. */
  | { type: "blocked"; seat: number; enemy: number }
  | { type: "hurt" | "heal"; seat: number; amount: number }
  | { type: "rune"; seat: number; rune: Rune }
  | { type: "boon"; seat: number; boon: Boon }
  /** The boss begins an action. */
  | { type: "action"; kind: string }
  /** A creature begins one: it arrives, winds up, takes off, dies… Its blow is a `blast`, like the boss's. */
  | { type: "creature"; kind: string; creature: CreatureFrame }
  /**
   * An area appears, blasts, and is then passed or failed. One that the party ends by fighting has a `blast` only as
   * its time runs out, and may yet be passed.
   */
  | { type: "warning" | "blast" | "outcome"; telegraph: Telegraph }
  /** The full gauge staggers the boss. */
  | { type: "break" }
  | { type: "phase"; phase: number }
  | { type: "weather"; weather: WeatherKind }
  | { type: "stage"; stage: RaidStage }
  | { type: "chestDrop" };

/** A Descent's boss has fallen, and there is another below. */
export const goesDeeper = ({ stage, run }: Pick<RaidFrame, "stage" | "run">): boolean =>
  stage === "won" && !!run && run.bosses.length > 1;
