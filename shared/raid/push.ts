import { distance, HALF_TURN, headingTo, wrapHeading, type Point } from "../math/geometry.ts";
import { metres, metresPerSecond } from "../math/units.ts";
import type { Ground } from "./ground.ts";
import { isInvulnerable, type HeroBody } from "./hero-movement.ts";
import { isDodgeable, mechanicOf } from "./mechanic.ts";
import { blastArrivalTick, telegraphCovers, type Telegraph } from "./telegraph.ts";

export const PUSH_SPEED = metresPerSecond(18);

/**
 * A push is announced, then counted down in the body's own inputs, so that it falls on the same step on the server
 * and on a phone that is running ahead of it.
 */
export interface PredictedPush {
  /** The telegraph that is due to push this body, or 0. */
  pushId: number;
  /** Inputs until its blast. It goes below 0 while the blast travels. */
  pushWait: number;
  /** The steps that are left of a push under way, and their direction. */
  pushTicks: number;
  pushHeading: number;
}

export const NO_PUSH: Readonly<PredictedPush> = { pushId: 0, pushWait: 0, pushTicks: 0, pushHeading: 0 };

/** Where a telegraph throws a hero who is at `from`. A pull ends at its origin. */
export function pushFrom(
  telegraph: Telegraph,
  push: number,
  from: Point,
): { heading: number; length: number } {
  const isLane = telegraph.shape === "lane";
  const heading = isLane ? telegraph.heading : headingTo(telegraph, from);
  const length = metres(Math.abs(push));
  if (push > 0) return { heading, length };
  return {
    heading: wrapHeading(heading + HALF_TURN),
    length: isLane ? length : Math.min(length, distance(telegraph, from)),
  };
}

/** The announced push reaches the body now. */
export function landPush(body: HeroBody & PredictedPush, ground: Ground, telegraph: Telegraph): void {
  body.pushId = body.pushWait = 0;
  const mechanic = mechanicOf(ground.encounter, telegraph);
  if (body.pace === 0 || !telegraphCovers(telegraph, body)) return;
  if (isInvulnerable(body) && isDodgeable(mechanic)) return;
  const { heading, length } = pushFrom(telegraph, mechanic.push ?? 0, body);
  body.pushHeading = heading;
  body.pushTicks = Math.round(length / PUSH_SPEED);
}

export function countDownPush(body: HeroBody & PredictedPush, ground: Ground): void {
  if (body.pushId === 0) return;
  const telegraph = ground.telegraphs.find(({ id }) => id === body.pushId);
  if (!telegraph) body.pushId = body.pushWait = 0;
  else if (telegraph.blastTick - --body.pushWait >= blastArrivalTick(telegraph, body))
    landPush(body, ground, telegraph);
}
