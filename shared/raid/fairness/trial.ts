// Plays one attack in the real rules, against heroes who plan afresh whenever they notice an area.

import type { RaidEncounter } from "../../content/bosses/types.ts";
import type { HeroClass } from "../../content/looks.ts";
import { ORIGIN, type Point } from "../../math/geometry.ts";
import { Random } from "../../math/random.ts";
import { secondsToTicks } from "../../math/units.ts";
import { resetIdleness } from "../absence.ts";
import { blockersOn } from "../arena-collision.ts";
import { stepBoss } from "../boss.ts";
import { scaledPauseTicks } from "../chase.ts";
import type { InputCommand } from "../commands.ts";
import { beginAttack, startMechanic } from "../hazards/cast.ts";
import type { Hazard } from "../hazards/hazard.ts";
import { stepHazards } from "../hazards/step.ts";
import { winRace } from "../hazards/verdict.ts";
import { NEUTRAL_INPUT } from "../hero-movement.ts";
import { stepHero } from "../hero-step.ts";
import { isRace, isThreat } from "../mechanic.ts";
import { recordPose } from "../pose-history.ts";
import type { Surroundings } from "../raid-body.ts";
import { currentPhase, type RaidEnemy, type RaidHero, type RaidState } from "../state.ts";
import { addCreature } from "../summons.ts";
import { blastEndTick, telegraphCovers } from "../telegraph.ts";
import { demandsOn, noticeTick, wantsAnswer, type Forecast } from "./demands.ts";
import { takePlaces } from "./places.ts";
import { findWay, type Waypoint, type Work } from "./search.ts";
import { isLasting, stageFight, type Setting } from "./settings.ts";
import { Teamwork } from "./teamwork.ts";

/** How many more attacks a trial goes on for, while ground lingers or a dash has not come back. */
const MOST_SEQUELS = 3;

export interface Trial {
  encounter: RaidEncounter;
  setting: Setting;
  heroClass: HeroClass;
  /** Decides the places, and all that the attack leaves to chance. */
  turn: number;
  /** Each attempt plays the same attack another way. */
  attempt: number;
  /** Mechanics that are known to have no answer, and are left unanswered. */
  excused: ReadonlySet<string>;
  work: Work;
}

/** How things stood as an attack began. */
export interface Opening {
  attack: string;
  tick: number;
  attacker: Point;
  heroes: Point[];
}

export interface Failure {
  hazard: Hazard;
  seat: number;
  tick: number;
}

export interface TrialResult {
  state: RaidState;
  /** The attack, and those that came after it. */
  openings: Opening[];
  hasDashed: boolean;
  /** For each tick, what each seat did. */
  inputs: InputCommand[][];
  failure?: Failure;
}

function layGround(state: RaidState, target: RaidHero, ids: readonly string[]): void {
  for (const id of ids) startMechanic(state, id, { enemy: state.boss, target, random: state.random });
  state.hazards = state.hazards.filter(({ cast }) => isLasting(cast.mechanic));
  const past = { startTick: -secondsToTicks(60), blastTick: -secondsToTicks(30), lingerTick: Infinity };
  for (const hazard of state.hazards)
    hazard.telegraph = { ...hazard.telegraph, ...past, follows: "", outcome: "passed" };
}

/** The fight as the attack begins. Undefined if the ground leaves no place to begin from. */
export function stageTrial({
  encounter,
  setting,
  heroClass,
  turn,
}: Pick<Trial, "encounter" | "setting" | "heroClass" | "turn">) {
  const state = stageFight(encounter, setting, heroClass, turn);
  const { boss, heroes, random } = state;
  const [target] = heroes;
  const enemy: RaidEnemy | undefined = setting.species
    ? addCreature(state, setting.species, ORIGIN, 1)
    : boss;
  if (!target || !enemy) return undefined;
  layGround(state, target, setting.ground);
  if (!takePlaces(state, enemy, setting, turn)) return undefined;
  for (const hero of heroes) hero.shieldedUntil = 0;
  beginAttack(state, setting.attack, { enemy, target, random });
  if (setting.cast !== undefined) {
    boss.castsMade = setting.cast + 1;
    boss.nextCastTick =
      boss.action.endTick + scaledPauseTicks(state, secondsToTicks(currentPhase(state).pause));
  }
  return { state, enemy };
}

/** Each hero plans in turn, round the plans of those before it. */
function plan(state: RaidState, trial: Trial, teamwork: Teamwork, ways: Waypoint[][]): Failure | undefined {
  const { boss, tick, setup } = state;
  const { excused, attempt, work } = trial;
  const noticed = state.hazards.filter(
    (each) => noticeTick(each) <= tick && !excused.has(each.telegraph.attack),
  );
  const answers = noticed.filter(({ telegraph, cast }) => !telegraph.outcome && wantsAnswer(cast.mechanic));
  const ground = noticed.filter(
    ({ telegraph, cast }) => cast.mechanic.lingers?.damage && telegraph.lingerTick > tick,
  );
  const telegraphs = noticed.map(({ telegraph }) => telegraph);
  const known: Surroundings[] = [];
  const random = attempt > 1 ? new Random(attempt * 1000 + tick) : undefined;
  const planned = new Set<number>();
  const forecast: Forecast = (seat, at) => {
    if (!planned.has(seat)) return undefined;
    const way = ways[seat] ?? [];
    return (way.find((point) => point.tick >= at) ?? way.at(-1))?.body ?? state.heroes[seat];
  };
  teamwork.assign(answers);
  const carries = ({ seat }: RaidHero) =>
    Number(telegraphs.some((each) => each.follows && each.seat === seat));
  for (const hero of [...state.heroes].sort((a, b) => carries(b) - carries(a))) {
    const { seat, kit } = hero;
    const surroundingsAt = (at: number): Surroundings => {
      const view = known[at - tick];
      if (view) return view;
      const seen = { encounter: setup.encounter, telegraphs, tick: at };
      const blockers = blockersOn(seen, boss.action, boss);
      return (known[at - tick] = {
        encounter: seen.encounter,
        telegraphs,
        tick: at,
        seat,
        kit,
        blockers,
        slackTicks: 0,
      });
    };
    const demands = demandsOn(state, hero, { answers, ground }, teamwork, forecast);
    const way = findWay({ demands, surroundingsAt, random, work }, hero, tick);
    if (Array.isArray(way)) ways[seat] = way;
    else if (way.demand) return { hazard: way.demand.hazard, seat, tick: way.tick };
    planned.add(seat);
  }
  return undefined;
}

/** What the rules have just held against the party. */
function failureIn({ hazards, heroes, tick }: RaidState, excused: Trial["excused"]): Failure | undefined {
  const burnt = heroes.find(({ lastPulseTick }) => lastPulseTick === tick);
  for (const hazard of hazards) {
    const { telegraph, cast, caught, cleared } = hazard;
    const isBurning = burnt && cast.mechanic.lingers?.damage && telegraphCovers(telegraph, burnt);
    const isFailed = telegraph.outcome === "failed" && wantsAnswer(cast.mechanic);
    if (!(isBurning || isFailed) || excused.has(telegraph.attack)) continue;
    const hero = burnt ?? heroes.find(({ seat }) => caught.includes(seat) && !cleared.includes(seat));
    return { hazard, seat: hero?.seat ?? telegraph.seat, tick };
  }
  return undefined;
}

const isUnderWay = ({ hazards, tick }: RaidState): boolean =>
  hazards.some(({ telegraph, cast: { mechanic } }) =>
    telegraph.outcome
      ? mechanic.lingers?.damage && tick < blastEndTick(telegraph) + secondsToTicks(1)
      : isThreat(mechanic) || isRace(mechanic) || mechanic.onPass,
  );

const isAnythingLeft = ({ hazards, heroes, tick }: RaidState): boolean =>
  heroes.some(({ dashWait }) => dashWait > 0) ||
  hazards.some(({ telegraph: { lingerTick } }) => lingerTick > tick && lingerTick < Infinity);

export function playTrial(trial: Trial): TrialResult | undefined {
  const staged = stageTrial(trial);
  if (!staged) return undefined;
  const { state, enemy } = staged;
  const { boss, heroes } = state;
  const result: TrialResult = { state, openings: [], hasDashed: false, inputs: [] };
  const teamwork = new Teamwork(state, trial.attempt);
  const ways: Waypoint[][] = [];
  let sequels = 0;
  for (const hero of heroes) hero.shieldedUntil = Infinity;

  for (;;) {
    const { kind, startTick } = enemy.action;
    if (startTick === state.tick && state.hazards.some(({ telegraph }) => telegraph.attack === kind)) {
      if (state.tick > 0 && boss.linksMade === 0 && ++sequels > MOST_SEQUELS) return result;
      const places = heroes.map(({ x, y }) => ({ x, y }));
      result.openings.push({
        attack: kind,
        tick: state.tick,
        attacker: { x: enemy.x, y: enemy.y },
        heroes: places,
      });
    }
    const isChained = enemy === boss && trial.encounter.mechanics[kind]?.next;
    if (!isChained && !isUnderWay(state)) {
      const goesOn =
        enemy === boss && sequels < MOST_SEQUELS && state.tick < secondsToTicks(60) && isAnythingLeft(state);
      if (!goesOn) return result;
    }
    if (state.hazards.some((hazard) => noticeTick(hazard) === state.tick))
      result.failure = plan(state, trial, teamwork, ways);
    if (result.failure) return result;

    const tick = ++state.tick;
    trial.work.steps += 4 * heroes.length;
    const inputs = heroes.map((hero): InputCommand => {
      const { heading, throttle, buttons } =
        ways[hero.seat]?.find((point) => point.tick >= tick)?.input ?? NEUTRAL_INPUT;
      const input = {
        type: "input",
        seat: hero.seat,
        heading,
        throttle,
        buttons,
        clockLag: 0,
        renderLag: 0,
      } as const;
      resetIdleness(state, hero);
      stepHero(state, hero, input);
      result.hasDashed ||= buttons !== 0;
      return input;
    });
    result.inputs.push(inputs);
    // Races are proved apart. Here they are won at the last moment, so that all that comes with them is played.
    for (const hazard of state.hazards)
      if (isRace(hazard.cast.mechanic) && !hazard.telegraph.outcome && tick === hazard.telegraph.blastTick)
        winRace(state, hazard);
    stepHazards(state);
    result.failure = failureIn(state, trial.excused);
    if (result.failure) return result;
    state.gauge = 0;
    if (enemy === boss) stepBoss(state);
    for (const hero of heroes) recordPose(hero, tick);
  }
}
