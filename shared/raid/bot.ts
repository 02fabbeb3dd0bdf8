import { KITS } from "../content/classes.ts";
import { HERO } from "../content/hero.ts";
import { advance, distance, headingTo, wrapHeading } from "../math/geometry.ts";
import { metres, percentOf, seconds } from "../math/units.ts";
import { WEATHERS } from "../weather/table.ts";
import { targetOf } from "./aim.ts";
import { fightingPost, postAt, postByYeti, revivingPost, wantsToDash } from "./bot-tactics.ts";
import { fieldOf, selfOf, type BotView } from "./bot-view.ts";
import type { InputCommand } from "./commands.ts";
import { findEscape, isEndangered, widened } from "./escape.ts";
import { BUTTON, FULL_THROTTLE, NO_INTENT, type Intent } from "./hero-body.ts";
import type { RaidHero, RaidState } from "./state.ts";
import { arrivalTick, covers, type Telegraph } from "./telegraph.ts";

export interface Temperament {
  /** How long a telegraph is on the ground before the bot notices it. */
  reactionTicks: number;
  /** Keeps to its side of the Yeti, and makes nothing of its class. */
  artless?: boolean;
}

export const ALLY: Temperament = { reactionTicks: seconds(0.3) };
/** Never notices a thing: it walks up to the Yeti, stands and attacks. */
export const RECKLESS: Temperament = { reactionTicks: Infinity, artless: true };

/** A bot makes up its mind ten times a second, and holds its controls in between. */
const THINKING_TICKS = 3;
const SAFETY_MARGIN = metres(0.35);
/** A dash this close to a blow is still evading when the blow lands. */
const LAST_MOMENT_TICKS = 5;
/** It dashes through a ring aslant, so as not to end up inside the Yeti. */
const SLANT = 36;
const HEALTH_TO_SHARE = 0.35;

/** This tick's input for each of these heroes, as a bot would play it. It sees the raid as it is, with no lag. */
export function botInputsFor(
  state: RaidState,
  heroes: readonly RaidHero[],
  temperament: Temperament,
): InputCommand[] {
  const field = heroes.length > 0 && state.tick % THINKING_TICKS === 0 ? fieldOf(state) : undefined;
  return heroes.map((hero) => {
    const { heading, throttle, buttons } = field
      ? botIntent({ field, me: selfOf(hero) }, temperament)
      : hero.intent;
    return { type: "input", seat: hero.seat, heading, throttle, buttons, clockLag: 0, renderLag: 0 };
  });
}

/** What a bot has noticed on the ground. */
function survey(view: BotView, reactionTicks: number) {
  const { field, me } = view;
  let rally: Telegraph | undefined;
  let ticksLeft = Infinity;
  const dangers: Telegraph[] = [];
  for (const telegraph of field.telegraphs) {
    if (field.tick - telegraph.startTick < reactionTicks) continue;
    const wait = arrivalTick(telegraph, me) - field.tick;
    if (wait < -1) continue;
    if (isWorthSharing(view, telegraph)) {
      rally = telegraph;
      continue;
    }
    if (covers(telegraph, me)) ticksLeft = Math.min(ticksLeft, wait);
    if (telegraph.shape !== "ring") dangers.push(widened(telegraph, SAFETY_MARGIN));
  }
  return { rally, ticksLeft, dangers };
}

const isWorthSharing = ({ field, me }: BotView, telegraph: Telegraph): boolean =>
  telegraph.attack === "mark" &&
  me.healthShare > HEALTH_TO_SHARE &&
  field.standing.some((ally) => ally.seat !== me.seat && covers(telegraph, ally));

export function botIntent(view: BotView, { reactionTicks, artless }: Temperament): Intent {
  const { field, me } = view;
  const { yeti, stage } = field;
  if (stage === "sleeping" || me.healthShare === 0) return NO_INTENT;
  const { rally, ticksLeft, dangers } = survey(view, reactionTicks);
  const post = rally
    ? postAt(rally, rally.reach / 2)
    : (revivingPost(view) ?? (artless ? postByYeti(view) : fightingPost(view)));
  const dash = ticksLeft <= LAST_MOMENT_TICKS ? BUTTON.dash : 0;
  const speed = percentOf(HERO.speed, WEATHERS[field.sky.weather].pace);
  const fighting = stage === "fighting";
  const attack = fighting && targetOf(me, field.foes, KITS[me.heroClass].reach) ? BUTTON.attack : 0;

  if (isEndangered(me, dangers)) {
    const escape = findEscape(me, dangers, yeti, post) ?? { heading: headingTo(yeti, me), length: Infinity };
    const hasTimeToSwing = 2 * escape.length < speed * ticksLeft;
    return {
      heading: escape.heading,
      throttle: FULL_THROTTLE,
      buttons: dash | (hasTimeToSwing ? attack : 0),
    };
  }
  if (dash)
    return { heading: wrapHeading(headingTo(me, yeti) + SLANT), throttle: FULL_THROTTLE, buttons: dash };

  if (fighting && !artless && dangers.length === 0 && ticksLeft === Infinity && wantsToDash(view, post))
    return { heading: headingTo(me, post), throttle: FULL_THROTTLE, buttons: BUTTON.dash };
  if (distance(me, post) <= post.slack) return { heading: 0, throttle: 0, buttons: attack };
  const heading = headingTo(me, post);
  const walks = !isEndangered(advance(me, heading, THINKING_TICKS * speed), dangers);
  return { heading, throttle: walks ? FULL_THROTTLE : 0, buttons: attack };
}
