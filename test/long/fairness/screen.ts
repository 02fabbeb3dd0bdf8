// What a player can read off one frame. It has its own geometry, and uses nothing of the server's judging.

import { secondsToTicks } from "../../../shared/math/units.ts";
import { sheltersFrom } from "../../../shared/raid/ground.ts";
import { isThreat, markerOf, mechanicOf } from "../../../shared/raid/mechanic.ts";
import { blastArrivalTick } from "../../../shared/raid/telegraph.ts";

const PULSE_TICKS = secondsToTicks(0.5);
/** A blow that fades with distance is escaped beyond this share of its radius. */
export const FAR_ENOUGH = 0.7;

export const radians = (heading) => (heading * Math.PI) / 128;
export const gapBetween = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/** How far inside an area a point is, or below 0, outside. */
export function depthIn(area, point) {
  const { shape, reach, inner, spread } = area;
  const away = gapBetween(area, point);
  const inBand = Math.min(reach - away, inner > 0 ? away - inner : Infinity);
  if (shape === "circle" || shape === "ring") return inBand;
  const off = Math.acos(Math.cos(Math.atan2(point.y - area.y, point.x - area.x) - radians(area.heading)));
  if (shape === "cone") return Math.min(inBand, away * (radians(spread) - off));
  const ahead = away * Math.cos(off);
  return Math.min(ahead, reach - ahead, spread - away * Math.sin(off));
}

/** How far on the right side of an area's edge the player would be at `point`, or below 0, on the wrong side. */
export function marginAt(frame, { telegraph, marker }, seat, point) {
  const others = () => frame.heroes.filter((hero) => hero.seat !== seat);
  switch (marker) {
    case "enter":
    case "gather":
    case "tower":
      return depthIn(telegraph, point);
    case "far":
      return gapBetween(telegraph, point) - FAR_ENOUGH * telegraph.reach;
    case "hide":
      return Math.max(
        -depthIn(telegraph, point),
        ...sheltersFrom(frame, telegraph).map((shelter) => depthIn(shelter, point)),
      );
    case "spread":
      if (telegraph.seat !== seat) return -depthIn(telegraph, point);
      return Math.min(...others().map((ally) => gapBetween(ally, point))) - telegraph.reach;
    case "break-chain":
    case "keep-chain": {
      const partner = others().find((ally) => ally.seat === telegraph.seat || ally.seat === telegraph.linked);
      const excess = gapBetween(partner ?? telegraph, point) - telegraph.reach;
      return marker === "break-chain" ? excess : -excess;
    }
    default:
      return -depthIn(telegraph, point);
  }
}

/** The next blast or pulse after the tick `since`, of each area, as it reaches this hero. */
export function testsAfter(frame, hero, since) {
  return frame.telegraphs.flatMap((telegraph) => {
    const mechanic = mechanicOf(frame.encounter, telegraph);
    const marker = markerOf(mechanic);
    if (!isThreat(mechanic) || !mechanic.damage) return [];
    const { blastTick, lingerTick, speed } = telegraph;
    if (speed > 0 || since < blastTick)
      return { telegraph, mechanic, marker, tick: blastArrivalTick(telegraph, hero), isPulse: false };
    const tick = blastTick + PULSE_TICKS * (1 + Math.floor((since - blastTick) / PULSE_TICKS));
    return mechanic.lingers?.damage && tick <= lingerTick
      ? { telegraph, mechanic, marker, tick, isPulse: true }
      : [];
  });
}

/** A chain concerns only its two ends. */
export const concerns = ({ marker, telegraph }, { seat }) =>
  !marker.endsWith("chain") || seat === telegraph.seat || seat === telegraph.linked;
