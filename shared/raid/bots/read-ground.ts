// Turns the telegraphs that a bot has noticed into places to avoid and things to do. It reads markers, never names.

import type { Mechanic } from "../../content/bosses/types.ts";
import { moveAlong, nearestTo } from "../../math/geometry.ts";
import { metres, secondsToTicks } from "../../math/units.ts";
import { isCarried, isDodgeable, isGroupMarker, markerOf, mechanicOf } from "../mechanic.ts";
import { pushFrom } from "../push.ts";
import { blastArrivalTick, telegraphCovers, type Telegraph } from "../telegraph.ts";
import { circleAround, expandArea, isInDanger, type Danger } from "./escape.ts";
import { dashLeadFor, reactionTo, type BotSkill } from "./skill.ts";
import { chainAnchor, gatherGoal, goalWithin, shelterGoal, towerGoal } from "./teamwork.ts";
import { goalAt, type BotView, type GoalPosition } from "./view.ts";

const SAFETY_MARGIN = metres(0.35);
/** Both heroes move, and neither steers exactly. */
const ALLY_MARGIN = metres(0.7);
/** An order to stand still or to keep moving is obeyed for this long before it is judged. */
const OBEYING_TICKS = secondsToTicks(0.5);
/** This share of its radius from a blow that fades with distance is far enough. */
const FAR_SHARE = 0.8;
/** A blow on the ground that is further off than this can still be crossed. */
const CROSSING_TICKS = secondsToTicks(2.2);

export interface GroundReading {
  dangers: Danger[];
  /** Where a mechanic wants this bot, and in how many ticks. */
  duty?: { goal: GoalPosition; wait: number };
  /** A blow that a dash avoids is about to land on it. */
  imminent?: Telegraph;
  /** Such a blow is on its way, so the dash should be kept for it. */
  savesDash: boolean;
  stick?: "still" | "move";
  /** What must be struck in time. */
  prey?: "boss" | "creatures";
}

function wantAt(reading: GroundReading, goal: GoalPosition | undefined, wait: number): void {
  if (goal && wait < (reading.duty?.wait ?? Infinity)) reading.duty = { goal, wait };
}

function readRedArea(
  { me }: BotView,
  reading: GroundReading,
  telegraph: Telegraph,
  mechanic: Mechanic,
  wait: number,
): void {
  // Until it is fixed, it would only follow.
  if (telegraph.follows && telegraph.seat === me.seat) return;
  if (wait <= CROSSING_TICKS || isCarried(mechanic))
    reading.dangers.push({ area: expandArea(telegraph, SAFETY_MARGIN), wait: Math.max(0, wait) });
}

function readGroupMarker(
  view: BotView,
  reading: GroundReading,
  telegraph: Telegraph,
  mechanic: Mechanic,
  wait: number,
): void {
  const { field, me } = view;
  const marker = markerOf(mechanic);
  if (marker === "spread") {
    const others = field.standing.filter(({ seat }) => seat !== me.seat);
    if (telegraph.seat !== me.seat) reading.dangers.push({ area: expandArea(telegraph, ALLY_MARGIN), wait });
    // Allies who carry no mark of their own leave by themselves, but it helps to meet them half way.
    else if (
      telegraph.shape === "circle" &&
      field.telegraphs.filter(({ attack }) => attack === telegraph.attack).length === 1
    )
      for (const ally of others) reading.dangers.push({ area: circleAround(ally, telegraph.reach), wait });
  } else if (marker.endsWith("chain")) {
    const anchor = chainAnchor(view, telegraph);
    if (anchor && marker === "keep-chain") wantAt(reading, goalAt(anchor, telegraph.reach / 2), wait);
    else if (anchor)
      reading.dangers.push({ area: circleAround(anchor, telegraph.reach + ALLY_MARGIN), wait });
  }
}

/** If the push would end in danger, the place to be is where it starts, or where it cannot reach. */
function readPush(
  { me }: BotView,
  reading: GroundReading,
  telegraph: Telegraph,
  mechanic: Mechanic,
  wait: number,
): void {
  if (mechanic.shape && mechanic.damage && !telegraph.speed)
    return void reading.dangers.push({ area: expandArea(telegraph, SAFETY_MARGIN), wait });
  const { heading, length } = pushFrom(telegraph, mechanic.push ?? 0, me);
  if (isInDanger(moveAlong(me, heading, length + ALLY_MARGIN), reading.dangers))
    wantAt(reading, goalAt(moveAlong(me, heading, -metres(2)), 0), wait);
}

export function readGround(view: BotView, skill: BotSkill): GroundReading {
  const { field, me } = view;
  const { tick, encounter } = field;
  const reading: GroundReading = { dangers: [], savesDash: false };
  const wanted: Partial<Record<"gather" | "tower" | "enter" | "push", Telegraph[]>> = {};

  for (const telegraph of field.telegraphs) {
    const mechanic = mechanicOf(encounter, telegraph);
    const marker = markerOf(mechanic);
    const fixedTick = telegraph.startTick + (isCarried(mechanic) ? 0 : secondsToTicks(mechanic.follows ?? 0));
    if (tick < fixedTick + reactionTo(skill, me.seat, fixedTick)) continue;
    const wait = blastArrivalTick(telegraph, me) - tick;
    if (wait < -1 || telegraph.outcome) {
      if (mechanic.lingers?.damage && tick <= telegraph.lingerTick)
        readRedArea(view, reading, telegraph, mechanic, 0);
      continue;
    }
    if (skill.isLoner && isGroupMarker(marker)) continue;
    const isOnMe = telegraphCovers(telegraph, me) || (telegraph.follows !== "" && telegraph.seat === me.seat);
    if (isOnMe && isDodgeable(mechanic)) {
      reading.savesDash = true;
      if (wait <= dashLeadFor(skill, me.seat, telegraph.blastTick)) reading.imminent = telegraph;
    }

    if (marker === "avoid" || (isCarried(mechanic) && (marker === "dash" || marker === "brace")))
      readRedArea(view, reading, telegraph, mechanic, wait);
    else if (marker === "gather" || marker === "tower" || marker === "enter" || marker === "push")
      (wanted[marker] ??= []).push(telegraph);
    else if (isGroupMarker(marker)) readGroupMarker(view, reading, telegraph, mechanic, wait);
    else if (marker === "far")
      reading.dangers.push({ area: circleAround(telegraph, FAR_SHARE * telegraph.reach), wait });
    else if (marker === "hide") wantAt(reading, shelterGoal(view, telegraph), wait);
    else if ((marker === "still" || marker === "move") && isOnMe && wait <= OBEYING_TICKS)
      reading.stick = marker;
    else if (marker === "kill") reading.prey = "creatures";
    else if (marker === "strike") {
      reading.prey = "boss";
      const { radius } = field.boss;
      if (mechanic.shape)
        wantAt(
          reading,
          goalWithin({ ...telegraph, reach: Math.min(telegraph.reach, radius + me.kit.reach) }, me, radius),
          wait + 1000,
        );
    }
  }

  const waitFor = (telegraph: Telegraph) => blastArrivalTick(telegraph, me) - tick;
  const soonest = (telegraphs: Telegraph[] = []) => {
    const first = Math.min(...telegraphs.map(({ blastTick }) => blastTick));
    return telegraphs.filter(({ blastTick }) => blastTick === first);
  };
  const marks = soonest(wanted.gather);
  const mark = marks.find(({ seat, follows }) => follows && seat === me.seat) ?? nearestTo(me, marks);
  if (mark) wantAt(reading, gatherGoal(view, mark), waitFor(mark));
  const towers = soonest(wanted.tower);
  if (towers[0]) wantAt(reading, towerGoal(view, towers), waitFor(towers[0]));
  for (const area of wanted.enter ?? []) wantAt(reading, goalWithin(area, me), waitFor(area));
  for (const push of wanted.push ?? [])
    readPush(view, reading, push, mechanicOf(encounter, push), waitFor(push));
  return reading;
}
