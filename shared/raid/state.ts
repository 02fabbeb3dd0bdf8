import type { Enemy } from "../combat/enemy.ts";
import type { Hero } from "../combat/hero.ts";
import { ARENA_SKY } from "../content/arena.ts";
import type { DifficultyName } from "../content/difficulties.ts";
import type { HeroLook } from "../content/looks.ts";
import type { SummonedSpecies } from "../content/yeti-summons.ts";
import { YETI_PHASES, type YetiPhase } from "../content/yeti.ts";
import { ORIGIN, QUARTER_TURN, type Point } from "../math/geometry.ts";
import { Random } from "../math/random.ts";
import { secondsToTicks } from "../math/units.ts";
import type { RaidStage, Rune } from "../view/raid-frame.ts";
import type { MachineWeather } from "../weather/machine.ts";
import type { WeatherKind } from "../weather/rules.ts";
import { isActive, isPresent } from "./absence.ts";
import { BOSS_ID } from "./aim.ts";
import { stationaryAction, type CreatureAction, type EnemyAction } from "./enemy-action.ts";
import { createYetiFighter } from "./enemy-stats.ts";
import type { HeroBody, HeroInput } from "./hero-movement.ts";
import { createPoseHistory, type EnemyPose, type PoseHistory } from "./pose-history.ts";
import type { NoRecordReason } from "./record-eligibility.ts";
import type { HeroTally } from "./tally.ts";
import type { Telegraph } from "./telegraph.ts";
import type { YetiAction } from "./yeti-action.ts";

/** Scales the Yeti and its creatures, in percent. Only the server's own options set this. */
export interface RaidTuning {
  bossHealth: number;
  bossStrength: number;
  /** Takes the place of the snow and the storm. */
  weather?: WeatherKind;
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

export interface TrailPoint extends Point {
  evading: boolean;
}

export interface RaidHero extends HeroBody, HeroTally {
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
  /** Has been one of the party at some time since the Yeti woke. */
  inFight: boolean;
  silentTicks: number;
  /** How many of those ticks the others spent fighting. */
  missedTicks: number;
  /** Counts down while the hero does nothing. */
  ticksToIdle: number;
  /** The tick that this player's screen had reached, as far as the server knows. */
  seenTick: number;
  /** The hero after each of its last few inputs. The screen showed something in between. */
  trail: TrailPoint[];
  /** What it last asked for. */
  intent: HeroInput;
  dashTick: number;
  shieldedUntil: number;
  /** The blast tick of the last hazard that hit it. */
  lastHitTick: number;
  reviveTicks: number;
  /** Ticks in the cold, for the frost meter. */
  chill: number;
  timesRevived: number;
  /** How much of the fight it spent moving or pressing a button. */
  effortTicks: number;
}

export interface RaidEnemy extends EnemyPose {
  id: number;
  fighter: Enemy;
  action: EnemyAction;
  targetSeat: number | undefined;
  history: PoseHistory;
}

export interface RaidBoss extends RaidEnemy {
  species?: undefined;
  action: YetiAction;
  nextCastTick: number;
  castsMade: number;
  summonsMade: number;
  /** The warrior who last taunted it, and until when. */
  taunt: { seat: number; endTick: number } | undefined;
}

export interface RaidCreature extends RaidEnemy {
  species: SummonedSpecies;
  action: CreatureAction;
  summonedTick: number;
  /** The damage that each seat has dealt to it. */
  wounds: Record<string, number>;
}

/** A telegraph, with what the rules must remember about it. */
export interface Hazard {
  telegraph: Telegraph;
  attacker: Enemy;
  /** The weather's damage modifier when the attack began, in percent. */
  power: number;
  /** Seats that stood in it when it appeared: getting out counts as a dodge. */
  threatened: number[];
  resolvedSeats: number[];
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
  /** Why the time will not count, and whose seat caused that, if any. */
  noRecord: { reason: NoRecordReason; seat: number } | undefined;
  againTick: number;
  weather: WeatherKind;
  /** What the weather machine brought. It works once a round, for the whole party. */
  called: { weather: MachineWeather; endTick: number } | undefined;
  nextBoltTick: number;
  boss: RaidBoss;
  heroes: RaidHero[];
  /** The living, and those that are fading. */
  creatures: RaidCreature[];
  creaturesMade: number;
  runes: Rune[];
  hazards: Hazard[];
  hazardsMade: number;
}

export const isBot = (hero: { seat: number }): boolean => hero.seat < 0;
export const isStanding = (hero: RaidHero): boolean => isPresent(hero) && hero.fighter.isAlive();

/** A share of the chest takes one hit, or this much active input. */
const LEAST_EFFORT_TICKS = secondsToTicks(3);
export const hasTakenPart = (hero: RaidHero): boolean =>
  hero.damage > 0 || hero.effortTicks >= LEAST_EFFORT_TICKS;

export const raidParty = (state: RaidState): RaidHero[] => state.heroes.filter((hero) => !hero.gone);
export const humanHeroes = (state: RaidState): RaidHero[] => raidParty(state).filter((hero) => !isBot(hero));
export const heroInSeat = (state: RaidState, seat: number | undefined): RaidHero | undefined =>
  state.heroes.find((hero) => hero.seat === seat);
/** How many heroes the enemies are scaled to. */
export const activeHeroCount = (state: RaidState): number =>
  Math.max(
    1,
    state.heroes.reduce((count, hero) => count + (isActive(hero) ? 1 : 0), 0),
  );
export const livingCreatures = (state: RaidState): RaidCreature[] =>
  state.creatures.filter(({ fighter }) => fighter.isAlive());
export const currentYetiPhase = (state: RaidState): YetiPhase => YETI_PHASES[state.phase] ?? YETI_PHASES[0];

export function tauntingHero(state: RaidState): RaidHero | undefined {
  const { taunt } = state.boss;
  const hero =
    taunt && state.stage === "fighting" && state.tick < taunt.endTick
      ? heroInSeat(state, taunt.seat)
      : undefined;
  return hero && isStanding(hero) ? hero : undefined;
}

export function enterStage(state: RaidState, stage: RaidStage): void {
  state.stage = stage;
  state.stageTick = state.tick;
}

export function createRaid(setup: RaidSetup): RaidState {
  const tick = setup.tick ?? 0;
  const pose = { ...ORIGIN, facing: QUARTER_TURN };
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
    noRecord: undefined,
    againTick: 0,
    weather: setup.tuning?.weather ?? ARENA_SKY.weather,
    called: undefined,
    nextBoltTick: 0,
    boss: {
      id: BOSS_ID,
      ...pose,
      fighter: createYetiFighter(setup.difficulty, setup.tuning),
      action: stationaryAction("sleep", ORIGIN, tick),
      targetSeat: undefined,
      nextCastTick: 0,
      castsMade: 0,
      summonsMade: 0,
      taunt: undefined,
      history: createPoseHistory(pose),
    },
    heroes: [],
    creatures: [],
    creaturesMade: 0,
    runes: [],
    hazards: [],
    hazardsMade: 0,
  };
}
