import type { ClassKit } from "../content/hero-attack-and-dash.ts";
import { moveAlong, type Point } from "../math/geometry.ts";
import { secondsToTicks } from "../math/units.ts";
import { stepWithinArena } from "./arena-collision.ts";
import type { Ground, Blocker } from "./ground.ts";
import {
  hasJustDashed,
  HERO_BODY_FIELDS,
  isDashing,
  NEUTRAL_INPUT,
  stepHeroBody,
  type HeroBody,
  type HeroInput,
} from "./hero-movement.ts";
import { isDodgeable, mechanicOf } from "./mechanic.ts";
import { countDownPush, PUSH_SPEED, type PredictedPush } from "./push.ts";
import { blastArrivalTick, followingHero, telegraphCovers } from "./telegraph.ts";

/** All that a phone predicts of its hero in a raid. */
export interface RaidBody extends HeroBody, PredictedPush {
  /** Perfect dodges. They are predicted, so that each is felt at once. */
  perfects: number;
}

export const RAID_BODY_FIELDS = [
  ...HERO_BODY_FIELDS,
  "pushId",
  "pushWait",
  "pushTicks",
  "pushHeading",
  "perfects",
] as const;

/** What one step of one hero meets, at the tick that its player saw. */
export interface Surroundings extends Ground {
  seat: number;
  kit: ClassKit;
  blockers: readonly Blocker[];
  /** Widens the moment of a perfect dodge. The server allows a tick, so that it honours all that a screen shows. */
  slackTicks: number;
}

/** A dash from within a blow that is this near is a perfect dodge. Every dash is safe for longer. */
export const PERFECT_DODGE_TICKS = secondsToTicks(0.2);

function isLastMoment({ encounter, telegraphs, tick, seat, slackTicks }: Surroundings, at: Point): boolean {
  return telegraphs.some((telegraph) => {
    const wait = blastArrivalTick(telegraph, at) - tick;
    if (wait < 1 - slackTicks || wait > PERFECT_DODGE_TICKS + slackTicks) return false;
    // A phone cannot know where an area that follows an ally is by now, so it could not predict this one.
    if (telegraph.follows && telegraph.seat !== seat) return false;
    const area = followingHero(telegraph, at);
    return isDodgeable(mechanicOf(encounter, telegraph)) && telegraphCovers(area, at);
  });
}

/** Advances a raider by one input. The server and the predicting client both run this. */
export function stepRaidBody(body: RaidBody, intent: HeroInput, around: Surroundings): void {
  const { kit, blockers } = around;
  const from = { x: body.x, y: body.y };
  // A second dash within the first one's safety dodges nothing more.
  const wasSafe = body.evasion > 1;
  // A dash and a push both pass through what blocks a walk.
  stepHeroBody(body, kit, body.pushTicks > 0 ? NEUTRAL_INPUT : intent, (_, wanted) =>
    stepWithinArena(from, wanted, isDashing(body, kit) ? [] : blockers),
  );
  if (hasJustDashed(body, kit) && !wasSafe && isLastMoment(around, from)) body.perfects++;
  countDownPush(body, around);
  if (body.pushTicks === 0) return;
  body.pushTicks--;
  const { x, y } = stepWithinArena(body, moveAlong(body, body.pushHeading, PUSH_SPEED), []);
  body.x = x;
  body.y = y;
}
