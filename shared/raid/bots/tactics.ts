import { ARENA, MAX_HEROES } from "../../content/arena.ts";
import { HEALING_RUNE } from "../../content/hero-attack-and-dash.ts";
import {
  clampToRadius,
  distance,
  FULL_TURN,
  HALF_TURN,
  headingTo,
  moveAlong,
  nearestTo,
  QUARTER_TURN,
} from "../../math/geometry.ts";
import { clamp, metres } from "../../math/units.ts";
import { distanceToBody, type TargetableEnemy } from "../aim.ts";
import type { GroundReading } from "./read-ground.ts";
import { reviveGoal } from "./teamwork.ts";
import { goalAt, type Ally, type BotView, type GoalPosition } from "./view.ts";

const GOAL_TOLERANCE = metres(0.6);
/** How much of its reach a bot leaves unused, besides the tolerance. */
const SPARE_REACH = metres(0.1);
/** A bot turns from the boss for a creature that is this near, and walks this far for a rune. */
const CREATURE_NOTICE_RANGE = metres(4);
const RUNE_DETOUR = metres(7);
/** Thieves all stand behind the enemy: each colour stands this much (a heading) to the side of the last. */
const THIEF_SPACING = 8;

/** Creatures first: they die quickly, and each one left alive is another blow to dodge. */
function chooseFoe({ field, me }: BotView, prey: GroundReading["prey"]): TargetableEnemy {
  let chosen: TargetableEnemy = field.boss;
  let nearest = prey === "boss" ? -Infinity : prey ? Infinity : CREATURE_NOTICE_RANGE;
  for (const foe of field.foes) {
    const gap = foe.species ? distanceToBody(me, foe) : Infinity;
    if (gap >= nearest) continue;
    chosen = foe;
    nearest = gap;
  }
  return chosen;
}

function goalBeside(foe: TargetableEnemy, side: number, reach: number): GoalPosition {
  const spot = moveAlong(foe, side, foe.radius + reach - GOAL_TOLERANCE - SPARE_REACH);
  return goalAt(clampToRadius(spot, ARENA.radius), GOAL_TOLERANCE);
}

/** Each colour has its own side of the boss, so that a party spreads out. */
export const goalBesideBoss = ({ field, me }: BotView): GoalPosition =>
  goalBeside(field.boss, QUARTER_TURN + (me.colour * 3 * FULL_TURN) / MAX_HEROES, me.kit.reach);

/** Where this class fights best from. */
export function fightingGoal(view: BotView, prey: GroundReading["prey"]): GoalPosition {
  const { field, me } = view;
  const rune = me.mendable > 0 && !prey ? nearestTo(me, field.runes) : undefined;
  if (rune && distance(me, rune) <= RUNE_DETOUR) return goalAt(rune, HEALING_RUNE.radius - GOAL_TOLERANCE);

  const { reach, backstabPercent, boltTicks } = me.kit;
  const foe = chooseFoe(view, prey);
  // An attack goes to the nearest enemy, so the one that is wanted has to be nearer than the rest.
  if (prey === "boss") return goalAt(foe, foe.radius + Math.min(reach, metres(1)));
  if (backstabPercent)
    return goalBeside(foe, foe.facing + HALF_TURN + (me.colour - MAX_HEROES / 2) * THIEF_SPACING, reach);
  if (foe.species) return goalAt(foe, foe.radius + clamp(distanceToBody(me, field.boss), 0, reach / 2));
  // Walking round to a side of its own would take a sorcerer too long.
  return boltTicks && field.standing.length === 1
    ? goalBeside(foe, headingTo(foe, me), reach)
    : goalBesideBoss(view);
}

/** Whether to dash for what the class gains by it. Only while the boss recovers, so that it has recharged for the next attack. */
export function wantsToDash({ field, me }: BotView, goal: GoalPosition): boolean {
  const { action } = field.boss;
  const { charges, effect, speed, ticks } = me.kit.dash;
  if (me.dashesReady < charges || action.kind === "chase" || field.tick <= action.settleTick) return false;
  if (distance(me, goal) > speed * ticks + goal.tolerance) return true;
  // A warrior draws the boss off an ally who is reviving another.
  if (effect === "taunt") return field.fallen.length > 0 && !reviveGoal({ field, me });
  const needsRune = (ally: Ally) =>
    ally.mendable > 0 &&
    distance(me, ally) <= RUNE_DETOUR &&
    !field.runes.some((rune) => distance(ally, rune) <= RUNE_DETOUR);
  return effect === "rune" && field.standing.some(needsRune);
}
