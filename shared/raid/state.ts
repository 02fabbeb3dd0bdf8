import type { Enemy } from "../combat/enemy.ts";
import type { Hero } from "../combat/hero.ts";
import type { SpeciesId } from "../content/bestiary/species.ts";
import type { ByPartySize, Creature, Phase, RaidEncounter } from "../content/bosses/types.ts";
import type { DifficultyName } from "../content/difficulties.ts";
import type { ClassKit } from "../content/hero-attack-and-dash.ts";
import type { HeroLook } from "../content/looks.ts";
import { ORIGIN, QUARTER_TURN, type Point } from "../math/geometry.ts";
import { Random } from "../math/random.ts";
import { metres, secondsToTicks } from "../math/units.ts";
import type { AudienceChoice } from "../view/audience-choice.ts";
import type { RaidStage, Rune } from "../view/raid-frame.ts";
import type { MachineWeather } from "../weather/machine.ts";
import type { WeatherKind } from "../weather/rules.ts";
import { isPresent } from "./absence.ts";
import { BOSS_ID } from "./aim.ts";
import type { Burn, Fire, HeroBoonState } from "./boons/state.ts";
import { stationaryAction, type EnemyAction } from "./enemy-action.ts";
import { createBossFighter, type EnemyScaling } from "./enemy-stats.ts";
import type { Ground } from "./ground.ts";
import type { Hazard } from "./hazards/hazard.ts";
import type { HeroInput } from "./hero-movement.ts";
import { createPoseHistory, type EnemyPose, type PoseHistory } from "./pose-history.ts";
import type { RaidBody } from "./raid-body.ts";
import type { Attempts, Fall, MechanicCost, RaidRecap } from "./recap.ts";
import type { NoRecordReason } from "./record-eligibility.ts";
import type { HeroTally } from "./tally.ts";

/** Scales a fight, in percent. Only a Descent and the server's own options set this. */
export interface RaidTuning {
  bossHealth: number;
  bossStrength: number;
  /** Takes the place of the encounter's own. */
  weather?: WeatherKind;
  healing?: number;
  reviveSpeed?: number;
  gaugeSpeed?: number;
}

export interface RaidSetup {
  encounter: RaidEncounter;
  seed: number;
  difficulty: DifficultyName;
  /** A private raid waits for its party; an open one starts when somebody comes close or strikes. */
  waitsForParty: boolean;
  /** Bots fill a smaller party up to this many heroes, and give way to people. */
  fillsTo?: number;
  /** A practice begins at this phase, from 0. It earns nothing, and sets no record. */
  practice?: { phase: number };
  /** A rematch carries on the count of rounds and ticks, and knows of the fights before it. */
  round?: number;
  tick?: number;
  botsDismissedBy?: number;
  attempts?: Partial<Record<DifficultyName, Attempts>>;
  tuning?: RaidTuning;
  /** In a Descent, a further percent of the enemies' strength. */
  partyStrength?: ByPartySize;
}

export interface TrailPoint extends Point {
  evading: boolean;
  moving: boolean;
}

export interface RaidHero extends RaidBody, HeroTally {
  /** People have seats from 0 up, bots from −1 down. */
  seat: number;
  colour: number;
  fighter: Hero;
  /** What its two buttons do. The rules and the screens read it from here, never from its class. */
  kit: ClassKit;
  look: HeroLook;
  /** The look last asked for. Once the boss is awake, it waits for the next round. */
  nextLook: HeroLook;
  /** How much of its lost health runes can give back. */
  mendable: number;
  /** Has left. The hero is kept, to be handed back as it was. */
  gone: boolean;
  /** Has been one of the party at some time since the boss woke. */
  inFight: boolean;
  silentTicks: number;
  /** Ticks that had no input, and have not been made up. */
  owedSteps: number;
  /** How many of those ticks the others spent fighting. */
  missedTicks: number;
  /** Counts down while the hero does nothing. */
  ticksToIdle: number;
  /** The tick that this player's screen had reached, as far as the server knows. */
  seenTick: number;
  /** How many ticks ago the other bodies stood where that screen shows them. */
  renderLag: number;
  history: PoseHistory;
  /** The hero after each of its last few inputs. The screen showed something in between. */
  trail: TrailPoint[];
  /** What it last asked for. */
  intent: HeroInput;
  dashTick: number;
  dashSeenTick: number;
  shieldedUntil: number;
  /** Back from an absence, it is spared the blasts before this. */
  exemptUntil: number;
  /** When the last blast that hit it fell, and the last pulse of a lingering area. */
  lastHitTick: number;
  lastPulseTick: number;
  reviveTicks: number;
  /** Ticks in the cold, for the frost meter. */
  chill: number;
  timesRevived: number;
  /** How much of the fight it spent moving or pressing a button. */
  effortTicks: number;
  /** In percent. At 100, an enemy that cancels blows cancels this hero's. */
  cancelDue: number;
  taken: number;
  healing: number;
  falls: Fall[];
  boonState: HeroBoonState;
}

export interface RaidEnemy extends EnemyPose {
  id: number;
  /** The boss has none here: its encounter does. */
  species?: SpeciesId;
  radius: number;
  fighter: Enemy;
  action: EnemyAction;
  targetSeat: number | undefined;
  history: PoseHistory;
}

export interface RaidBoss extends RaidEnemy {
  species?: undefined;
  nextCastTick: number;
  castsMade: number;
  /** Attacks that have followed on from the last cast. */
  linksMade: number;
  interludesMade: number;
  /** The last tick on which it was not under the ground. */
  surfacedUntil: number;
  /** The warrior who last taunted it, and until when. */
  taunt: { seat: number; endTick: number } | undefined;
  /** What the audience has chosen for its next cast. */
  trick: string | undefined;
}

export interface RaidCreature extends RaidEnemy {
  species: SpeciesId;
  rules: Creature;
  /** How many came with it. */
  pack: ByPartySize;
  summonedTick: number;
  /** The damage that each seat has dealt to it. */
  wounds: Record<string, number>;
}

export interface RaidState extends EnemyScaling {
  readonly setup: RaidSetup;
  /** For dice and the choice of heroes. What the boss casts, and where it points, never draws on it. */
  readonly random: Random;
  tick: number;
  stage: RaidStage;
  stageTick: number;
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
  audienceChoice: AudienceChoice | null;
  /** The break gauge, in percent, and how often it has filled. */
  gauge: number;
  breaks: number;
  /** The seat of whoever sent the bots off. They stay away while that player is there. */
  botsDismissedBy: number | undefined;
  boss: RaidBoss;
  heroes: RaidHero[];
  /** The living, and those that are fading. */
  creatures: RaidCreature[];
  creaturesMade: number;
  lastPackSize: number;
  runes: Rune[];
  /** What boons have set alight: ground, and enemies. */
  fires: Fire[];
  burns: Burn[];
  hazards: Hazard[];
  hazardsMade: number;
  costs: MechanicCost[];
  /** Once the fight is over. */
  recap: RaidRecap | null;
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
export const livingCreatures = (state: RaidState): RaidCreature[] =>
  state.creatures.filter(({ fighter }) => fighter.isAlive());
export const currentPhase = ({ setup: { encounter }, phase }: RaidState): Phase =>
  encounter.phases[phase] ?? encounter.phases[0];

export const groundAt = ({ setup, hazards }: RaidState, tick: number): Ground => ({
  encounter: setup.encounter,
  telegraphs: hazards.map(({ telegraph }) => telegraph),
  tick,
});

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
  const scaling = { setup, difficulty: setup.difficulty, scaledTo: 1 };
  return {
    random: new Random(setup.seed),
    // Not first: V8 would copy it, and then keep so many more fields in a slow dictionary.
    ...scaling,
    tick,
    stage: "sleeping",
    stageTick: tick,
    phase: 0,
    readyTicks: 0,
    fightTicks: 0,
    unchangedParty: true,
    noRecord: undefined,
    againTick: 0,
    weather: setup.tuning?.weather ?? setup.encounter.sky.weather,
    called: undefined,
    nextBoltTick: 0,
    audienceChoice: null,
    gauge: 0,
    breaks: 0,
    botsDismissedBy: setup.botsDismissedBy,
    boss: {
      id: BOSS_ID,
      ...pose,
      radius: metres(setup.encounter.boss.radius),
      fighter: createBossFighter(scaling),
      action: stationaryAction("sleep", ORIGIN, tick),
      targetSeat: undefined,
      nextCastTick: 0,
      castsMade: 0,
      linksMade: 0,
      interludesMade: 0,
      surfacedUntil: tick,
      taunt: undefined,
      trick: undefined,
      history: createPoseHistory(pose),
    },
    heroes: [],
    creatures: [],
    creaturesMade: 0,
    lastPackSize: 0,
    runes: [],
    fires: [],
    burns: [],
    hazards: [],
    hazardsMade: 0,
    costs: [],
    recap: null,
  };
}
