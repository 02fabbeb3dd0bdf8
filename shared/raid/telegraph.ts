import type { HazardKind } from "../content/yeti-summons.ts";
import type { AttackShape } from "../content/yeti.ts";
import { distance, distanceAlong, headingVector, QUARTER_TURN, type Point } from "../math/geometry.ts";

/** A danger on the ground. The scene draws these very numbers, and the rules hit with them. */
export interface Telegraph extends Point {
  id: number;
  attack: HazardKind;
  shape: AttackShape;
  heading: number;
  /** A radius, or a lane's length. */
  reach: number;
  /** Half of a cone's angle (as a heading), of a lane's width, or of a ring's band. */
  spread: number;
  /** How fast the blow travels out from the origin. 0 hits everywhere at once. */
  speed: number;
  /** When it appears, which may be still to come. */
  startTick: number;
  blastTick: number;
}

/** Whether the blow reaches `point` at all. A ring sweeps its whole disc. */
export function telegraphCovers(telegraph: Telegraph, point: Point): boolean {
  const { shape, heading, reach, spread } = telegraph;
  if (shape === "lane") {
    const ahead = distanceAlong(telegraph, heading, point);
    return (
      ahead >= 0 &&
      ahead <= reach &&
      Math.abs(distanceAlong(telegraph, heading + QUARTER_TURN, point)) <= spread
    );
  }
  const away = distance(telegraph, point);
  if (away > reach) return false;
  return shape !== "cone" || distanceAlong(telegraph, heading, point) >= away * headingVector(spread).x;
}

/** How far a travelling blow has come at `tick`: a ring's radius, or the front of a charge. */
export const blastFrontAt = ({ blastTick, speed, reach }: Telegraph, tick: number): number =>
  Math.min(reach, Math.max(0, tick - blastTick) * speed);

/** When the blast has ended. */
export const blastEndTick = ({ blastTick, speed, reach }: Telegraph): number =>
  blastTick + (speed > 0 ? Math.ceil(reach / speed) : 0);

/** When the blast reaches `point`. */
export function blastArrivalTick(telegraph: Telegraph, point: Point): number {
  if (telegraph.speed === 0) return telegraph.blastTick;
  const travelled =
    telegraph.shape === "lane"
      ? distanceAlong(telegraph, telegraph.heading, point)
      : distance(telegraph, point);
  return Math.min(blastEndTick(telegraph), telegraph.blastTick + Math.max(0, travelled) / telegraph.speed);
}
