import { ARENA } from "../content/arena.ts";
import { COMBO, HERO, type Swing } from "../content/hero.ts";
import { YETI } from "../content/yeti.ts";
import { advance, between, distance, keptWithin, type Point } from "../math/geometry.ts";

export const FULL_THROTTLE = 15;
export const BUTTON = { attack: 1, dash: 2 } as const;
export const ALL_BUTTONS = BUTTON.attack | BUTTON.dash;

/** What a player wants for one tick. As a direction and a share of full speed, it cannot ask for too much. */
export interface Intent {
  heading: number;
  throttle: number;
  buttons: number;
}

export const NO_INTENT: Readonly<Intent> = { heading: 0, throttle: 0, buttons: 0 };

/** The part of a hero that its client predicts. All whole numbers, so both sides agree exactly. */
export interface HeroBody extends Point {
  heading: number;
  /** Percent of full speed. 0 for a fallen hero, who can do nothing. */
  pace: number;
  /** Ticks until the next dash. The rush itself is the start of this countdown. */
  dashWait: number;
  /** Which hit of the combo is being swung, from 1. 0 for none. */
  combo: number;
  swingTick: number;
}

export const BODY_FIELDS = ["x", "y", "heading", "pace", "dashWait", "combo", "swingTick"] as const;

const ticksSinceDash = (body: HeroBody): number => HERO.dash.cooldownTicks - body.dashWait;
export const isDashing = (body: HeroBody): boolean => ticksSinceDash(body) < HERO.dash.ticks;
export const isEvading = (body: HeroBody): boolean => ticksSinceDash(body) < HERO.dash.invulnerableTicks;

export const swingOf = (body: HeroBody): Swing | undefined =>
  body.combo > 0 ? COMBO[body.combo - 1] : undefined;
/** The swing whose blade connects on this very tick, if any. */
export function strikeOf(body: HeroBody): Swing | undefined {
  const swing = swingOf(body);
  return swing?.strikeTick === body.swingTick ? swing : undefined;
}

export const SWORD_RANGE = YETI.bodyRadius + HERO.reach;
/** A swing turns towards its enemy by itself, so range is all that it needs. */
export const canReach = (hero: Point, yeti: Point): boolean => distance(hero, yeti) <= SWORD_RANGE;

/** Advances a hero by one input. The server and the predicting client both run this. */
export function stepBody(body: HeroBody, intent: Intent, obstacle: Point | undefined): void {
  if (body.dashWait > 0) body.dashWait--;
  if (body.pace === 0) return;

  if (intent.throttle > 0 && !isDashing(body)) body.heading = intent.heading;
  if (intent.buttons & BUTTON.dash && body.dashWait === 0) body.dashWait = HERO.dash.cooldownTicks;

  if (isDashing(body)) {
    stopSwinging(body);
    moveBody(body, HERO.dash.speed, undefined);
    return;
  }
  stepSwing(body, (intent.buttons & BUTTON.attack) !== 0);
  const swingPercent = body.combo > 0 ? HERO.swingingSpeedPercent : 100;
  const speed = (HERO.speed * body.pace * swingPercent * intent.throttle) / (100 * 100 * FULL_THROTTLE);
  if (speed > 0) moveBody(body, speed, obstacle);
}

/** Ends a swing or a rush that will not be finished. The dash still has to recharge. */
export function settleBody(body: HeroBody): void {
  stopSwinging(body);
  body.dashWait = Math.min(body.dashWait, HERO.dash.cooldownTicks - HERO.dash.invulnerableTicks);
}

function stopSwinging(body: HeroBody): void {
  body.combo = 0;
  body.swingTick = 0;
}

function stepSwing(body: HeroBody, held: boolean): void {
  const swing = swingOf(body);
  if (swing && ++body.swingTick < swing.ticks) return;
  body.combo = held ? (body.combo % COMBO.length) + 1 : 0;
  body.swingTick = 0;
}

function moveBody(body: HeroBody, length: number, obstacle: Point | undefined): void {
  let next = advance(body, body.heading, length);
  if (obstacle) {
    // The Yeti blocks but never shoves: a shove could not be predicted.
    const closest = Math.min(YETI.bodyRadius, distance(body, obstacle));
    const gap = distance(next, obstacle);
    if (gap > 0 && gap < closest) next = between(obstacle, next, closest / gap);
  }
  const { x, y } = keptWithin(next, ARENA.radius);
  body.x = x;
  body.y = y;
}
