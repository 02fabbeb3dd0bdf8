import { Enemy } from "../combat/enemy.ts";
import type { Hero } from "../combat/hero.ts";
import { DIFFICULTIES, type DifficultyName } from "../content/difficulties.ts";
import type { HeroLook } from "../content/looks.ts";
import { PHASES, YETI, type Phase } from "../content/yeti.ts";
import { ORIGIN, QUARTER_TURN, type Point } from "../math/geometry.ts";
import { Random } from "../math/random.ts";
import { percentOf, seconds } from "../math/units.ts";
import type { RaidStage } from "../view/frame.ts";
import { actionInPlace } from "./action.ts";
import type { HeroBody } from "./hero-body.ts";
import type { Tally } from "./tally.ts";
import type { Telegraph } from "./telegraph.ts";
import type { YetiAction } from "./yeti-action.ts";

/** A hero who sends nothing for this long fades out. One who asks for nothing for this long is idle. */
export const AWAY_TICKS = seconds(2);
export const IDLE_TICKS = seconds(30);
/** A silence shorter than this is a reload or a hiccup: it costs the party neither the raid nor its record. */
export const BRIEF_ABSENCE_TICKS = seconds(20);

/** Scales the Yeti, in percent. Only the server's own options set this. */
export interface RaidTuning {
  yetiHealth: number;
  yetiStrength: number;
}

export interface RaidSetup {
  seed: number;
  difficulty: DifficultyName;
  /** A private raid waits for its party; an open one starts when somebody comes close or strikes. */
  waitsForParty: boolean;
  /** A rematch carries on the count of rounds and ticks. */
  round?: number;
  tick?: number;
  tuning?: RaidTuning;
}

export interface Stance extends Point {
  evading: boolean;
}

export interface RaidHero extends HeroBody, Tally {
  /** People have seats from 0 up, bots from −1 down. */
  seat: number;
  colour: number;
  fighter: Hero;
  look: HeroLook;
  /** The look last asked for. Once the Yeti is awake, it waits for the next round. */
  nextLook: HeroLook;
  /** How much of its lost health runes can give back. */
  mendable: number;
  /** Has left. The hero is kept, to be handed back as it was. */
  gone: boolean;
  silentTicks: number;
  idleTicks: number;
  /** The tick that this player's screen had reached, as far as the server knows. */
  seenTick: number;
  /** The hero after each of its last few inputs. The screen showed something in between. */
  trail: Stance[];
  dashTick: number;
  shieldedUntil: number;
  /** When the blow that last wounded it fell. */
  woundTick: number;
  reviveTicks: number;
  timesRaised: number;
  /** How much of the fight it spent moving or pressing a button. */
  effortTicks: number;
}

export interface RaidYeti extends Point {
  fighter: Enemy;
  facing: number;
  action: YetiAction;
  targetSeat: number | undefined;
  nextCastTick: number;
  castsMade: number;
  /** Where it stood on each recent tick, the latest first. */
  history: Point[];
}

/** A telegraph, with what the rules must remember about it. */
export interface Hazard {
  telegraph: Telegraph;
  /** Seats that stood in it when it appeared: getting out counts as a dodge. */
  threatened: number[];
  judged: number[];
  /** Seats that were inside a marked circle, and will split its damage. */
  sharing: number[];
}

export interface RaidState {
  readonly setup: RaidSetup;
  readonly random: Random;
  tick: number;
  stage: RaidStage;
  stageTick: number;
  difficulty: DifficultyName;
  phase: number;
  readyTicks: number;
  fightTicks: number;
  unchangedParty: boolean;
  againTick: number;
  yeti: RaidYeti;
  heroes: RaidHero[];
  hazards: Hazard[];
  hazardsMade: number;
}

export const isBot = (hero: { seat: number }): boolean => hero.seat < 0;
export const isAway = (hero: RaidHero): boolean => hero.silentTicks >= AWAY_TICKS;
export const isIdle = (hero: RaidHero): boolean => hero.idleTicks >= IDLE_TICKS;
export const isLongAway = (hero: RaidHero): boolean => hero.silentTicks >= BRIEF_ABSENCE_TICKS;
export const isPresent = (hero: RaidHero): boolean => !hero.gone && !isAway(hero);
/** Counts for the Yeti's health and for the raid's end, standing or fallen. */
export const isActive = (hero: RaidHero): boolean => isPresent(hero) && !isIdle(hero);
export const isStanding = (hero: RaidHero): boolean => isPresent(hero) && hero.fighter.isAlive();

export const partyOf = (state: RaidState): RaidHero[] => state.heroes.filter((hero) => !hero.gone);
export const peopleIn = (state: RaidState): RaidHero[] => partyOf(state).filter((hero) => !isBot(hero));
export const heroAt = (state: RaidState, seat: number | undefined): RaidHero | undefined =>
  state.heroes.find((hero) => hero.seat === seat);
export const phaseOf = (state: RaidState): Phase => PHASES[state.phase] ?? PHASES[0];

export function enterStage(state: RaidState, stage: RaidStage): void {
  state.stage = stage;
  state.stageTick = state.tick;
}

export function yetiHealthPerHero(difficulty: DifficultyName, tuning?: RaidTuning): number {
  const { level, yetiHealthPercent } = DIFFICULTIES[difficulty];
  return percentOf(percentOf(YETI.health * level, yetiHealthPercent), tuning?.yetiHealth ?? 100);
}

export function createYetiFighter(difficulty: DifficultyName, tuning?: RaidTuning): Enemy {
  const { level, yetiStrengthPercent } = DIFFICULTIES[difficulty];
  const strength = percentOf(percentOf(YETI.strength, yetiStrengthPercent), tuning?.yetiStrength ?? 100);
  return new Enemy({
    name: "Yeti",
    health: yetiHealthPerHero(difficulty, tuning),
    strength,
    lvl: level,
    xp: 0,
  });
}

export function createRaid(setup: RaidSetup): RaidState {
  const tick = setup.tick ?? 0;
  return {
    setup,
    random: new Random(setup.seed),
    tick,
    stage: "sleeping",
    stageTick: tick,
    difficulty: setup.difficulty,
    phase: 0,
    readyTicks: 0,
    fightTicks: 0,
    unchangedParty: true,
    againTick: 0,
    yeti: {
      ...ORIGIN,
      fighter: createYetiFighter(setup.difficulty, setup.tuning),
      facing: QUARTER_TURN,
      action: actionInPlace("sleep", ORIGIN, tick),
      targetSeat: undefined,
      nextCastTick: 0,
      castsMade: 0,
      history: [],
    },
    heroes: [],
    hazards: [],
    hazardsMade: 0,
  };
}
