import { ARENA, MAX_HEROES } from "../content/arena.ts";
import { CLASS_KITS, HEALING_RUNE } from "../content/hero-attack-and-dash.ts";
import { HERO_STATS } from "../content/hero-stats.ts";
import {
  clampToRadius,
  distance,
  FULL_TURN,
  HALF_TURN,
  headingTo,
  moveAlong,
  nearestTo,
  QUARTER_TURN,
  type Point,
} from "../math/geometry.ts";
import { clamp, metres } from "../math/units.ts";
import { bodyRadiusOf, distanceToBody, type TargetableEnemy } from "./aim.ts";
import type { BotView } from "./bot-view.ts";

/** Somewhere to stand, give or take `tolerance`. */
export interface GoalPosition extends Point {
  tolerance: number;
}

const GOAL_TOLERANCE = metres(0.6);
/** How much of its reach a bot leaves unused, besides the tolerance. */
const SPARE_REACH = metres(0.1);
/** A bot turns from the Yeti for a creature that is this near, and walks this far for a rune. */
const CREATURE_NOTICE_RANGE = metres(4);
const RUNE_DETOUR = metres(7);
/** Thieves all stand behind the enemy: each colour stands this much (a heading) to the side of the last. */
const THIEF_SPACING = 8;

export const goalAt = ({ x, y }: Point, tolerance: number): GoalPosition => ({ x, y, tolerance });

/** Creatures first: they die quickly, and each one left alive is another blow to dodge. */
function chooseFoe({ field, me }: BotView): TargetableEnemy {
  let chosen: TargetableEnemy = field.boss;
  let nearest = CREATURE_NOTICE_RANGE;
  for (const foe of field.foes) {
    const gap = foe.species ? distanceToBody(me, foe) : Infinity;
    if (gap >= nearest) continue;
    chosen = foe;
    nearest = gap;
  }
  return chosen;
}

function goalBeside(foe: TargetableEnemy, side: number, reach: number): GoalPosition {
  const spot = moveAlong(foe, side, bodyRadiusOf(foe) + reach - GOAL_TOLERANCE - SPARE_REACH);
  return goalAt(clampToRadius(spot, ARENA.radius), GOAL_TOLERANCE);
}

/** Each colour has its own side of the Yeti, so that a party spreads out. */
export const goalBesideYeti = ({ field, me }: BotView): GoalPosition =>
  goalBeside(
    field.boss,
    QUARTER_TURN + (me.colour * 3 * FULL_TURN) / MAX_HEROES,
    CLASS_KITS[me.heroClass].reach,
  );

/** Where this class fights best from. */
export function fightingGoal(view: BotView): GoalPosition {
  const { field, me } = view;
  const rune = me.mendable > 0 ? nearestTo(me, field.runes) : undefined;
  if (rune && distance(me, rune) <= RUNE_DETOUR) return goalAt(rune, HEALING_RUNE.radius - GOAL_TOLERANCE);

  const { reach, backstabPercent, boltTicks } = CLASS_KITS[me.heroClass];
  const foe = chooseFoe(view);
  if (backstabPercent)
    return goalBeside(foe, foe.facing + HALF_TURN + (me.colour - MAX_HEROES / 2) * THIEF_SPACING, reach);
  // An attack goes to the nearest enemy, so a creature has to be nearer than the Yeti.
  if (foe.species)
    return goalAt(foe, bodyRadiusOf(foe) + clamp(distanceToBody(me, field.boss), 0, reach / 2));
  // Walking round to a side of its own would take a sorcerer too long.
  return boltTicks && field.standing.length === 1
    ? goalBeside(foe, headingTo(foe, me), reach)
    : goalBesideYeti(view);
}

/** The nearest standing hero revives a fallen one. */
export function reviveGoal({ field, me }: BotView): GoalPosition | undefined {
  const body = nearestTo(me, field.fallen);
  return body && nearestTo(body, field.standing)?.seat === me.seat
    ? goalAt(body, HERO_STATS.revive.radius / 2)
    : undefined;
}

/** Whether to dash for what the class gains by it. Only while the Yeti recovers, so that it has recharged for the next attack. */
export function wantsToDash({ field, me }: BotView, goal: GoalPosition): boolean {
  const { action } = field.boss;
  const { charges, effect, speed, ticks } = CLASS_KITS[me.heroClass].dash;
  if (me.dashesReady < charges || action.kind === "chase" || field.tick <= action.settleTick) return false;
  if (distance(me, goal) > speed * ticks + goal.tolerance) return true;
  // A warrior draws the Yeti off an ally who is reviving another.
  if (effect === "taunt") return field.fallen.length > 0 && !reviveGoal({ field, me });
  const needsRune = (ally: Point & { mendable: number }) =>
    ally.mendable > 0 &&
    distance(me, ally) <= RUNE_DETOUR &&
    !field.runes.some((rune) => distance(ally, rune) <= RUNE_DETOUR);
  return effect === "rune" && field.standing.some(needsRune);
}
