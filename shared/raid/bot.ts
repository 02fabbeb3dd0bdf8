import { ARENA, MAX_HEROES } from "../content/arena.ts";
import { HERO } from "../content/hero.ts";
import {
  advance,
  distance,
  FULL_TURN,
  headingTo,
  keptWithin,
  nearestTo,
  QUARTER_TURN,
  wrapHeading,
  type Point,
} from "../math/geometry.ts";
import { metres, percentOf, seconds } from "../math/units.ts";
import type { RaidStage } from "../view/frame.ts";
import type { InputCommand } from "./commands.ts";
import { findEscape, isEndangered, widened } from "./escape.ts";
import { BUTTON, canReach, FULL_THROTTLE, NO_INTENT, SWORD_RANGE, type Intent } from "./hero-body.ts";
import { isPresent, type RaidHero, type RaidState } from "./state.ts";
import { arrivalTick, covers, type Telegraph } from "./telegraph.ts";

/** What a bot goes by: nothing that a player's screen does not show. */
export interface BotView {
  tick: number;
  stage: RaidStage;
  me: Point & { colour: number };
  healthShare: number;
  yeti: Point;
  telegraphs: readonly Telegraph[];
  standing: readonly Point[];
  fallen: readonly Point[];
}

export interface Temperament {
  /** How long a telegraph is on the ground before the bot notices it. */
  reactionTicks: number;
}

export const ALLY: Temperament = { reactionTicks: seconds(0.3) };
/** Never notices a thing: it walks up to the Yeti, stands and attacks. */
export const RECKLESS: Temperament = { reactionTicks: Infinity };

const SAFETY_MARGIN = metres(0.35);
/** How far from its place a bot will stand without moving. */
const SLACK = metres(0.6);
const FIGHTING_DISTANCE = SWORD_RANGE - SLACK - metres(0.1);
const RUNNING_SPEED = percentOf(HERO.speed, ARENA.pacePercent);
/** A dash this close to a blow is still evading when the blow lands. */
const LAST_MOMENT_TICKS = 5;
/** It dashes through a ring aslant, so as not to end up inside the Yeti. */
const SLANT = 36;
const HEALTH_TO_SHARE = 0.35;

export function botViewOf(state: RaidState, me: RaidHero): BotView {
  const allies = state.heroes.filter((hero) => hero !== me && isPresent(hero));
  return {
    tick: state.tick,
    stage: state.stage,
    me,
    healthShare: me.fighter.getHealth() / me.fighter.getMaxHealth(),
    yeti: state.yeti,
    telegraphs: state.hazards.map((hazard) => hazard.telegraph),
    standing: allies.filter((hero) => hero.fighter.isAlive()),
    fallen: allies.filter((hero) => !hero.fighter.isAlive()),
  };
}

/** A bot's input for this tick. It sees the raid as it is, so it has no lag. */
export function botInput(state: RaidState, hero: RaidHero, temperament: Temperament): InputCommand {
  const { heading, throttle, buttons } = botIntent(botViewOf(state, hero), temperament);
  return { type: "input", seat: hero.seat, heading, throttle, buttons, clockLag: 0, renderLag: 0 };
}

export function botIntent(view: BotView, { reactionTicks }: Temperament): Intent {
  if (view.stage === "sleeping") return NO_INTENT;
  const { me, tick, yeti } = view;
  const noticed = view.telegraphs.filter(
    (telegraph) => tick - telegraph.startTick >= reactionTicks && tick <= arrivalTick(telegraph, me) + 1,
  );
  const rally = noticed.find((telegraph) => isWorthSharing(view, telegraph));
  const blows = noticed.filter((telegraph) => telegraph !== rally);
  const dangers = blows.filter(({ shape }) => shape !== "ring").map((blow) => widened(blow, SAFETY_MARGIN));

  const ticksLeft = Math.min(
    ...blows.filter((blow) => covers(blow, me)).map((blow) => arrivalTick(blow, me) - tick),
  );
  const dash = ticksLeft <= LAST_MOMENT_TICKS ? BUTTON.dash : 0;
  const attack = view.stage === "fighting" && canReach(me, yeti) ? BUTTON.attack : 0;

  if (isEndangered(me, dangers)) {
    const escape = findEscape(me, dangers, yeti, placeOf(view)) ?? {
      heading: headingTo(yeti, me),
      length: Infinity,
    };
    const hasTimeToSwing = 2 * escape.length < RUNNING_SPEED * ticksLeft;
    return {
      heading: escape.heading,
      throttle: FULL_THROTTLE,
      buttons: dash | (hasTimeToSwing ? attack : 0),
    };
  }
  if (dash)
    return { heading: wrapHeading(headingTo(me, yeti) + SLANT), throttle: FULL_THROTTLE, buttons: dash };

  const goal = chooseGoal(view, rally);
  const heading = goal ? headingTo(me, goal) : 0;
  const walks = goal && !isEndangered(advance(me, heading, 2 * RUNNING_SPEED), dangers);
  return { heading, throttle: walks ? FULL_THROTTLE : 0, buttons: attack };
}

const isWorthSharing = ({ healthShare, standing }: BotView, telegraph: Telegraph): boolean =>
  telegraph.attack === "mark" &&
  healthShare > HEALTH_TO_SHARE &&
  standing.some((ally) => covers(telegraph, ally));

/** Where to walk, or nowhere if the bot is already there. */
function chooseGoal(view: BotView, rally: Telegraph | undefined): Point | undefined {
  const { me, standing, fallen } = view;
  const unlessWithin = (range: number, goal: Point) => (distance(me, goal) > range ? goal : undefined);
  if (rally) return unlessWithin(rally.reach / 2, rally);

  const body = nearestTo(me, fallen);
  if (body && nearestTo(body, [me, ...standing]) === me) return unlessWithin(HERO.revive.radius / 2, body);

  return unlessWithin(SLACK, placeOf(view));
}

/** Each colour has its own side of the Yeti, so that a party does not fight as one heap. */
function placeOf({ me, yeti }: BotView): Point {
  const side = QUARTER_TURN + (me.colour * 3 * FULL_TURN) / MAX_HEROES;
  return keptWithin(advance(yeti, side, FIGHTING_DISTANCE), ARENA.radius);
}
