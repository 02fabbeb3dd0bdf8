import { HERO_STATS } from "../../content/hero-stats.ts";
import {
  distance,
  headingTo,
  QUARTER_TURN,
  wrapHeading,
  type Point,
  HALF_TURN,
} from "../../math/geometry.ts";
import { percentOf, secondsToTicks } from "../../math/units.ts";
import { WEATHER_RULES } from "../../weather/rules.ts";
import { nearestEnemyInReach } from "../aim.ts";
import { blockersOn } from "../arena-collision.ts";
import type { InputCommand } from "../commands.ts";
import { BUTTON, MAX_STICK_TILT, NEUTRAL_INPUT, type HeroInput } from "../hero-movement.ts";
import type { RaidHero, RaidState } from "../state.ts";
import { telegraphCovers, type Telegraph } from "../telegraph.ts";
import { findEscapeRoute, headingAround, type Danger } from "./escape.ts";
import { readGround, type GroundReading } from "./read-ground.ts";
import { steeringError, type BotSkill, judgedPosition } from "./skill.ts";
import { fightingGoal, goalBesideBoss, wantsToDash } from "./tactics.ts";
import { reviveGoal } from "./teamwork.ts";
import { botArenaView, botSelfView, type BotView, type GoalPosition } from "./view.ts";
import type { Blocker } from "../ground.ts";

/** A bot decides ten times a second, and holds its controls in between. */
const THINKING_TICKS = 3;
/** It dashes through a wave at an angle, so as not to end up inside the boss. */
const WAVE_DASH_ANGLE = 36;
/** Dangers that are this close in time are escaped together. */
const SAME_WAVE_TICKS = secondsToTicks(0.4);

/** This tick's input for each of these heroes, as a bot would play it. It sees the raid as it is, with no lag. */
export function botInputsFor(state: RaidState, heroes: readonly RaidHero[], skill: BotSkill): InputCommand[] {
  const field = heroes.length > 0 && state.tick % THINKING_TICKS === 0 ? botArenaView(state) : undefined;
  return heroes.map((hero) => {
    const { heading, throttle, buttons } = field
      ? decideBotInput({ field, me: botSelfView(hero) }, skill)
      : hero.intent;
    return { type: "input", seat: hero.seat, heading, throttle, buttons, clockLag: 0, renderLag: 0 };
  });
}

const run = (heading: number, buttons: number): HeroInput => ({ heading, throttle: MAX_STICK_TILT, buttons });

interface Plan {
  reading: GroundReading;
  goal: GoalPosition;
  blockers: readonly Blocker[];
  /** Millimetres a tick. */
  speed: number;
  /** The attack button, if anything is in reach. */
  attack: number;
}

/** Out of all the dangers if there is time for that, and otherwise out of those that come first. */
function escape(
  { field, me }: BotView,
  { reading, goal, blockers, speed, attack }: Plan,
  here: Danger[],
): HeroInput {
  const wait = Math.min(...here.map((danger) => danger.wait));
  let route = findEscapeRoute(me, reading.dangers, blockers, goal);
  if (!route || route.length > speed * wait) {
    const first = reading.dangers.filter((danger) => danger.wait <= wait + SAME_WAVE_TICKS);
    if (first.length < reading.dangers.length) route = findEscapeRoute(me, first, blockers, goal);
  }
  const { heading, length } = route ?? { heading: headingTo(field.boss, me), length: Infinity };
  const hasTimeToSwing = 2 * length < speed * wait;
  return run(heading, (reading.imminent ? BUTTON.dash : 0) | (hasTimeToSwing ? attack : 0));
}

/** Against a travelling blow, since a dash away from it would only be caught up. */
function headingThrough(blow: Telegraph, { field, me }: BotView): number {
  if (blow.shape === "lane") return blow.heading + HALF_TURN;
  return headingTo(me, blow.speed > 0 ? blow : field.boss) + WAVE_DASH_ANGLE;
}

function approach({ me }: BotView, { reading, goal, blockers, speed, attack }: Plan): HeroInput {
  const gap = distance(me, goal) - goal.tolerance;
  const heading =
    gap > 0 ? headingAround(me, goal, THINKING_TICKS * speed, reading.dangers, blockers) : undefined;
  if (heading === undefined) return { heading: 0, throttle: 0, buttons: attack };
  const wait = reading.duty?.wait ?? Infinity;
  const isLate =
    gap > speed * wait && gap > me.kit.dash.speed * me.kit.dash.ticks * 0.7 && !reading.savesDash;
  return run(heading, isLate ? BUTTON.dash : 2 * gap < speed * wait ? attack : 0);
}

function intendedInput(view: BotView, skill: BotSkill, truePosition: Point): HeroInput {
  const { field, me } = view;
  const { boss } = field;
  const reading = readGround(view, skill);
  const isFighting = field.stage === "fighting";
  const attack =
    isFighting && nearestEnemyInReach(truePosition, field.foes, me.kit.reach) ? BUTTON.attack : 0;
  if (reading.stick === "still") return { heading: 0, throttle: 0, buttons: attack };

  const goal =
    reading.duty?.goal ??
    (skill.isLoner || reading.prey === "boss" ? undefined : reviveGoal(view)) ??
    (skill.ignoresClass ? goalBesideBoss(view) : fightingGoal(view, reading.prey));
  const speed = percentOf(HERO_STATS.speed, WEATHER_RULES[field.sky.weather].pace);
  const plan = { reading, goal, speed, attack, blockers: blockersOn(field, boss.action, boss) };
  const here = reading.dangers.filter(({ area }) => telegraphCovers(area, me));
  if (here.length > 0) return escape(view, plan, here);
  if (reading.imminent) return run(headingThrough(reading.imminent, view), BUTTON.dash);

  const isCalm = reading.dangers.length === 0 && !reading.savesDash && !reading.duty;
  if (isFighting && isCalm && !skill.ignoresClass && wantsToDash(view, goal))
    return run(headingTo(me, goal), BUTTON.dash);
  const input = approach(view, plan);
  return reading.stick === "move" && input.throttle === 0
    ? run(headingTo(me, boss) + QUARTER_TURN, attack)
    : input;
}

export function decideBotInput(view: BotView, skill: BotSkill): HeroInput {
  const { field, me } = view;
  if (field.stage === "sleeping" || me.healthShare === 0) return NEUTRAL_INPUT;
  const { x, y } = judgedPosition(skill, me.seat, field.tick, me);
  const { heading, throttle, buttons } = intendedInput({ field, me: { ...me, x, y } }, skill, me);
  const error = throttle > 0 ? steeringError(skill, me.seat, field.tick) : 0;
  return { heading: wrapHeading(heading + error), throttle, buttons };
}
