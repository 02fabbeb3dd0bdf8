import { ARENA, MAX_HEROES } from "../content/arena.ts";
import { KITS, RUNE } from "../content/classes.ts";
import { HERO } from "../content/hero.ts";
import {
  advance,
  distance,
  FULL_TURN,
  HALF_TURN,
  headingTo,
  keptWithin,
  nearestTo,
  QUARTER_TURN,
  type Point,
} from "../math/geometry.ts";
import { clamp, metres } from "../math/units.ts";
import { bodyRadiusOf, gapTo, type Foe } from "./aim.ts";
import type { BotView } from "./bot-view.ts";

/** Somewhere to stand, give or take `slack`. */
export interface Post extends Point {
  slack: number;
}

const SLACK = metres(0.6);
/** How much of its reach a bot keeps in hand, besides the slack. */
const SPARE_REACH = metres(0.1);
/** A bot turns from the Yeti for a creature that is this near, and walks this far for a rune. */
const CREATURE_ALERT = metres(4);
const RUNE_DETOUR = metres(7);
/** Thieves share a back: each colour stands this much (a heading) to the side of the last. */
const SHOULDER = 8;

export const postAt = ({ x, y }: Point, slack: number): Post => ({ x, y, slack });

/** Creatures first: they die quickly, and each one left alive is another blow to dodge. */
function chooseFoe({ field, me }: BotView): Foe {
  let chosen: Foe = field.yeti;
  let nearest = CREATURE_ALERT;
  for (const foe of field.foes) {
    const gap = foe.species ? gapTo(me, foe) : Infinity;
    if (gap >= nearest) continue;
    chosen = foe;
    nearest = gap;
  }
  return chosen;
}

function postBy(foe: Foe, side: number, reach: number): Post {
  const spot = advance(foe, side, bodyRadiusOf(foe) + reach - SLACK - SPARE_REACH);
  return postAt(keptWithin(spot, ARENA.radius), SLACK);
}

/** Each colour has its own side of the Yeti, so that a party does not fight as one heap. */
export const postByYeti = ({ field, me }: BotView): Post =>
  postBy(field.yeti, QUARTER_TURN + (me.colour * 3 * FULL_TURN) / MAX_HEROES, KITS[me.heroClass].reach);

/** Where this class fights best from. */
export function fightingPost(view: BotView): Post {
  const { field, me } = view;
  const rune = me.mendable > 0 ? nearestTo(me, field.runes) : undefined;
  if (rune && distance(me, rune) <= RUNE_DETOUR) return postAt(rune, RUNE.radius - SLACK);

  const { reach, backstabPercent, boltTicks } = KITS[me.heroClass];
  const foe = chooseFoe(view);
  if (backstabPercent)
    return postBy(foe, foe.facing + HALF_TURN + (me.colour - MAX_HEROES / 2) * SHOULDER, reach);
  // An attack goes to the nearest enemy, so a creature has to be nearer than the Yeti.
  if (foe.species) return postAt(foe, bodyRadiusOf(foe) + clamp(gapTo(me, field.yeti), 0, reach / 2));
  // Walking round to a side of its own would take a sorcerer too long.
  return boltTicks && field.standing.length === 1 ? postBy(foe, headingTo(foe, me), reach) : postByYeti(view);
}

/** The nearest standing hero sees to a fallen one. */
export function revivingPost({ field, me }: BotView): Post | undefined {
  const body = nearestTo(me, field.fallen);
  return body && nearestTo(body, field.standing)?.seat === me.seat
    ? postAt(body, HERO.revive.radius / 2)
    : undefined;
}

/** Whether to dash for what the class gains by it. Only in the Yeti's opening, so that it is back for the next blow. */
export function wantsToDash({ field, me }: BotView, post: Post): boolean {
  const { action } = field.yeti;
  const { charges, effect, speed, ticks } = KITS[me.heroClass].dash;
  if (me.dashesReady < charges || action.kind === "chase" || field.tick <= action.settleTick) return false;
  if (distance(me, post) > speed * ticks + post.slack) return true;
  // A warrior draws the Yeti off an ally who is reviving another.
  if (effect === "taunt") return field.fallen.length > 0 && !revivingPost({ field, me });
  const needsRune = (ally: Point & { mendable: number }) =>
    ally.mendable > 0 &&
    distance(me, ally) <= RUNE_DETOUR &&
    !field.runes.some((rune) => distance(ally, rune) <= RUNE_DETOUR);
  return effect === "rune" && field.standing.some(needsRune);
}
