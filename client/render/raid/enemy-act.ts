import type { Element, Mechanic, Pose } from "../../../shared/content/bosses/types.ts";
import { DIFFICULTY_NAMES } from "../../../shared/content/difficulties.ts";
import { secondsToTicks } from "../../../shared/math/units.ts";
import {
  isLeap,
  PLAIN_ACTIONS,
  travelProgress,
  type EnemyAction,
  type PlainActionKind,
} from "../../../shared/raid/enemy-action.ts";
import { byPartySize, mechanicOf } from "../../../shared/raid/mechanic.ts";
import type { RaidFrame } from "../../../shared/view/raid-frame.ts";
import { lookOf } from "../../../shared/view/attack-look.ts";
import { parabola } from "../primitives/maths.ts";

/** What a body is acting out: a plain action, or one blow of an attack, with that blow's own times. */
export interface EnemyAct extends EnemyAction {
  kind: Pose | PlainActionKind;
  element: Element;
}

/** How long after the start of a roar the sound bursts out. */
export const ROAR_DELAY_TICKS = 16;
/** Blows that come closer together than this are acted out as one. */
const SHORTEST_BLOW_TICKS = 18;
const FOLLOW_THROUGH_TICKS = 24;
const HOP_TICKS = 16;

type Fight = Pick<RaidFrame, "encounter" | "difficulty" | "heroes" | "tick">;

interface Blow {
  mechanic: Mechanic;
  tick: number;
}

/** From the data, since a frame has no telegraph that is still to appear. */
function blowsOf({ encounter, difficulty, heroes }: Fight, action: EnemyAction): Blow[] {
  const first = mechanicOf(encounter, { attack: action.kind });
  const blows = [{ mechanic: first, tick: action.strikeTick }];
  const parts = new Set([first]);
  for (const mechanic of parts) {
    const { delay = 0, warning, repeat, look, minHeroes = 0 } = mechanic;
    const isTooHard =
      DIFFICULTY_NAMES.indexOf(mechanic.difficulty ?? "normal") > DIFFICULTY_NAMES.indexOf(difficulty);
    if (mechanic !== first && (isTooHard || heroes.length < minHeroes)) continue;
    for (const attack of mechanic.with ?? []) parts.add(mechanicOf(encounter, { attack }));
    if (!look?.pose) continue;
    // A quick run of copies, or a breath that sweeps round, is one blow that is held.
    const every = secondsToTicks(repeat?.every ?? 0);
    const isHeld = every < SHORTEST_BLOW_TICKS || look.pose === "breathe";
    for (let copy = 0; copy < (isHeld ? 1 : byPartySize(repeat?.count ?? 1, heroes.length)); copy++) {
      const tick = action.startTick + secondsToTicks(delay) + secondsToTicks(warning) + copy * every;
      const isApart = blows.every((blow) => Math.abs(blow.tick - tick) >= SHORTEST_BLOW_TICKS);
      const isOnTheWay = action.departTick > 0 && tick > action.departTick && tick < action.arrivalTick;
      if (isApart && !isOnTheWay && tick <= action.settleTick) blows.push({ mechanic, tick });
    }
  }
  return blows.sort((a, b) => a.tick - b.tick);
}

/** An attack of several parts is acted out blow by blow, each in its own pose. */
export function actOf(fight: Fight, action: EnemyAction): EnemyAct {
  const plain = PLAIN_ACTIONS.find((kind) => kind === action.kind);
  if (plain) return { ...action, kind: plain, element: "none" };

  const blows = blowsOf(fight, action);
  let act = { ...action, endTick: action.startTick } as EnemyAct;
  for (const [index, { mechanic, tick }] of blows.entries()) {
    const { pose, element } = lookOf(mechanic);
    const next = blows[index + 1];
    const travels = tick === action.strikeTick && action.departTick > 0;
    const startTick = act.endTick;
    const settleTick = !next ? action.settleTick : travels ? Math.min(action.arrivalTick, next.tick) : tick;
    act = {
      ...action,
      kind: pose,
      element,
      startTick,
      departTick: travels ? action.departTick : 0,
      strikeTick: tick,
      settleTick,
      endTick: next
        ? settleTick + Math.min(FOLLOW_THROUGH_TICKS, (next.tick - settleTick) * 0.45)
        : action.endTick,
    };
    // A jump that goes nowhere is a hop on the spot.
    if (pose === "jump" && !isLeap(act))
      [act.departTick, act.arrivalTick] = [Math.max(startTick + 1, tick - HOP_TICKS), tick];
    if (fight.tick < act.endTick) break;
  }
  return act;
}

/** How high a leap has taken a body, from 0 to 1. */
export const leapHeightAt = (act: EnemyAct, tick: number): number =>
  isLeap(act) ? parabola(travelProgress(act, tick) ?? 0) : 0;
