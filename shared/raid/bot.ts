import { CLASS_KITS } from "../content/hero-attack-and-dash.ts";
import { HERO_STATS } from "../content/hero-stats.ts";
import { distance, headingTo, moveAlong, wrapHeading } from "../math/geometry.ts";
import { metres, percentOf, secondsToTicks } from "../math/units.ts";
import { WEATHER_RULES } from "../weather/rules.ts";
import { nearestEnemyInReach } from "./aim.ts";
import { expandTelegraph, findEscapeRoute, isInAnyTelegraph } from "./bot-escape.ts";
import { fightingGoal, goalAt, goalBesideYeti, reviveGoal, wantsToDash } from "./bot-tactics.ts";
import { botArenaView, botSelfView, type BotView } from "./bot-view.ts";
import type { InputCommand } from "./commands.ts";
import { BUTTON, MAX_STICK_TILT, NEUTRAL_INPUT, type HeroInput } from "./hero-movement.ts";
import type { RaidHero, RaidState } from "./state.ts";
import { blastArrivalTick, telegraphCovers, type Telegraph } from "./telegraph.ts";

export interface BotSkill {
  /** How long a telegraph is on the ground before the bot notices it. */
  reactionTicks: number;
  /** Keeps to its side of the Yeti, and uses none of its class's tactics. */
  ignoresClass?: boolean;
}

export const ALLY_BOT_SKILL: BotSkill = { reactionTicks: secondsToTicks(0.3) };

/** A bot decides ten times a second, and holds its controls in between. */
const THINKING_TICKS = 3;
const SAFETY_MARGIN = metres(0.35);
/** A dash this close to a blow is still evading when the blow lands. */
const LAST_MOMENT_TICKS = 5;
/** It dashes through a ring at an angle, so as not to end up inside the Yeti. */
const RING_DASH_ANGLE = 36;
const HEALTH_TO_SHARE = 0.35;

/** This tick's input for each of these heroes, as a bot would play it. It sees the raid as it is, with no lag. */
export function botInputsFor(
  state: RaidState,
  heroes: readonly RaidHero[],
  botSkill: BotSkill,
): InputCommand[] {
  const field = heroes.length > 0 && state.tick % THINKING_TICKS === 0 ? botArenaView(state) : undefined;
  return heroes.map((hero) => {
    const { heading, throttle, buttons } = field
      ? decideBotInput({ field, me: botSelfView(hero) }, botSkill)
      : hero.intent;
    return { type: "input", seat: hero.seat, heading, throttle, buttons, clockLag: 0, renderLag: 0 };
  });
}

/** What a bot has noticed on the ground. */
function noticedTelegraphs(view: BotView, reactionTicks: number) {
  const { field, me } = view;
  let sharedMark: Telegraph | undefined;
  let ticksLeft = Infinity;
  const dangers: Telegraph[] = [];
  for (const telegraph of field.telegraphs) {
    if (field.tick - telegraph.startTick < reactionTicks) continue;
    const wait = blastArrivalTick(telegraph, me) - field.tick;
    if (wait < -1) continue;
    if (isWorthSharing(view, telegraph)) {
      sharedMark = telegraph;
      continue;
    }
    if (telegraphCovers(telegraph, me)) ticksLeft = Math.min(ticksLeft, wait);
    if (telegraph.shape !== "ring") dangers.push(expandTelegraph(telegraph, SAFETY_MARGIN));
  }
  return { sharedMark, ticksLeft, dangers };
}

const isWorthSharing = ({ field, me }: BotView, telegraph: Telegraph): boolean =>
  telegraph.attack === "mark" &&
  me.healthShare > HEALTH_TO_SHARE &&
  field.standing.some((ally) => ally.seat !== me.seat && telegraphCovers(telegraph, ally));

export function decideBotInput(view: BotView, { reactionTicks, ignoresClass }: BotSkill): HeroInput {
  const { field, me } = view;
  const { boss, stage } = field;
  if (stage === "sleeping" || me.healthShare === 0) return NEUTRAL_INPUT;
  const { sharedMark, ticksLeft, dangers } = noticedTelegraphs(view, reactionTicks);
  const goal = sharedMark
    ? goalAt(sharedMark, sharedMark.reach / 2)
    : (reviveGoal(view) ?? (ignoresClass ? goalBesideYeti(view) : fightingGoal(view)));
  const dash = ticksLeft <= LAST_MOMENT_TICKS ? BUTTON.dash : 0;
  const speed = percentOf(HERO_STATS.speed, WEATHER_RULES[field.sky.weather].pace);
  const fighting = stage === "fighting";
  const attack =
    fighting && nearestEnemyInReach(me, field.foes, CLASS_KITS[me.heroClass].reach) ? BUTTON.attack : 0;

  if (isInAnyTelegraph(me, dangers)) {
    const escape = findEscapeRoute(me, dangers, boss, goal) ?? {
      heading: headingTo(boss, me),
      length: Infinity,
    };
    const hasTimeToSwing = 2 * escape.length < speed * ticksLeft;
    return {
      heading: escape.heading,
      throttle: MAX_STICK_TILT,
      buttons: dash | (hasTimeToSwing ? attack : 0),
    };
  }
  if (dash)
    return {
      heading: wrapHeading(headingTo(me, boss) + RING_DASH_ANGLE),
      throttle: MAX_STICK_TILT,
      buttons: dash,
    };

  if (fighting && !ignoresClass && dangers.length === 0 && ticksLeft === Infinity && wantsToDash(view, goal))
    return { heading: headingTo(me, goal), throttle: MAX_STICK_TILT, buttons: BUTTON.dash };
  if (distance(me, goal) <= goal.tolerance) return { heading: 0, throttle: 0, buttons: attack };
  const heading = headingTo(me, goal);
  const walks = !isInAnyTelegraph(moveAlong(me, heading, THINKING_TICKS * speed), dangers);
  return { heading, throttle: walks ? MAX_STICK_TILT : 0, buttons: attack };
}
