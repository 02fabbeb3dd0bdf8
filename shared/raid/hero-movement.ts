import type { ClassKit, SwingStats } from "../content/hero-attack-and-dash.ts";
import { HERO_STATS } from "../content/hero-stats.ts";
import { DEFAULT_LOOK, HERO_CLASSES, type HeroClass, type HeroLook } from "../content/looks.ts";
import { moveAlong, type Point } from "../math/geometry.ts";
import { percentOf } from "../math/units.ts";
import {
  BODY_WEATHER_FIELDS,
  heatSkipsDashRecharge,
  stepBodyWeather,
  weatherOfBody,
  type PredictedHeroWeather,
} from "../weather/body-weather.ts";

export const MAX_STICK_TILT = 15;
export const BUTTON = { attack: 1, dash: 2 } as const;
export const ALL_BUTTONS = BUTTON.attack | BUTTON.dash;

/** What a player wants for one tick. As a direction and a share of full speed, it cannot ask for too much. */
export interface HeroInput {
  heading: number;
  throttle: number;
  buttons: number;
}

export const NEUTRAL_INPUT: Readonly<HeroInput> = { heading: 0, throttle: 0, buttons: 0 };

export const isActiveInput = ({ throttle, buttons }: HeroInput): boolean => throttle > 0 || buttons !== 0;

/** The part of a hero that its client predicts. All whole numbers, so both sides agree exactly. */
export interface HeroBody extends Point, PredictedHeroWeather {
  heading: number;
  /** Percent of full speed, before the weather. 0 for a fallen hero, who can do nothing. */
  pace: number;
  /** Its place in `HERO_CLASSES`. */
  classIndex: number;
  /** Ticks until every dash has come back. */
  dashWait: number;
  /** Ticks of invulnerability left from the last dash. The movement takes the start of this countdown. */
  evasion: number;
  /** 1 while the press that made the last dash goes on. */
  dashHeld: number;
  /** Which hit of the combo is being swung, from 1. 0 for none. */
  combo: number;
  swingTick: number;
}

export const HERO_BODY_FIELDS = [
  "x",
  "y",
  "heading",
  "pace",
  "classIndex",
  "dashWait",
  "evasion",
  "dashHeld",
  "combo",
  "swingTick",
  ...BODY_WEATHER_FIELDS,
] as const;

/** Where a body ends up that tries to step to `wanted`. */
export type CollisionResolver = (body: HeroBody, wanted: Point) => Point;

export const baseSpeedPercent = ({ race }: HeroLook): number =>
  race === "elf" ? HERO_STATS.elfSpeedPercent : 100;

export const heroClassOf = (body: Pick<HeroBody, "classIndex">): HeroClass =>
  HERO_CLASSES[body.classIndex] ?? DEFAULT_LOOK.heroClass;

export const isInvulnerable = (body: HeroBody): boolean => body.evasion > 0;
export function isDashing(body: HeroBody, kit: ClassKit): boolean {
  if (!isInvulnerable(body)) return false;
  const { ticks, invulnerableTicks } = kit.dash;
  return invulnerableTicks - body.evasion < ticks;
}
export const hasJustDashed = (body: HeroBody, kit: ClassKit): boolean =>
  body.evasion === kit.dash.invulnerableTicks;

export function dashesReady(body: HeroBody, kit: ClassKit): number {
  const { charges, cooldownTicks } = kit.dash;
  return Math.max(0, charges - Math.ceil(body.dashWait / cooldownTicks));
}

/** How far the next dash has recharged, from 0 to 1. */
export function dashRechargeProgress(body: HeroBody, kit: ClassKit): number {
  const chargesMissing = body.dashWait / kit.dash.cooldownTicks;
  return chargesMissing === 0 ? 1 : Math.ceil(chargesMissing) - chargesMissing;
}

export const currentSwing = (body: HeroBody, kit: ClassKit): SwingStats | undefined =>
  body.combo > 0 ? kit.combo[body.combo - 1] : undefined;
/** The swing whose blade connects on this very tick, if any. */
export function swingLandingNow(body: HeroBody, kit: ClassKit): SwingStats | undefined {
  const swing = currentSwing(body, kit);
  return swing?.strikeTick === body.swingTick ? swing : undefined;
}

/** Advances a hero by one input. The server and the predicting client both run this. */
export function stepHeroBody(
  body: HeroBody,
  kit: ClassKit,
  intent: HeroInput,
  terrain: CollisionResolver,
): void {
  stepBodyWeather(body);
  if (body.dashWait > 0 && !heatSkipsDashRecharge(body)) body.dashWait--;
  if (body.evasion > 0) body.evasion--;
  if (body.pace === 0) return;

  if (intent.throttle > 0 && !isDashing(body, kit)) body.heading = intent.heading;
  stepDash(body, kit, (intent.buttons & BUTTON.dash) !== 0);
  if (isDashing(body, kit)) {
    stopSwinging(body);
    moveBody(body, kit.dash.speed, terrain);
    return;
  }
  stepSwing(body, kit, (intent.buttons & BUTTON.attack) !== 0);
  const swingPercent = body.combo > 0 ? kit.swingingSpeedPercent : 100;
  const pace = percentOf(body.pace, weatherOfBody(body).pace);
  const speed = (HERO_STATS.speed * pace * swingPercent * intent.throttle) / (100 * 100 * MAX_STICK_TILT);
  if (speed > 0) moveBody(body, speed, terrain);
}

/** Ends a swing or a dash that will not be finished. The dash still has to recharge. */
export function cancelSwingAndDash(body: HeroBody): void {
  stopSwinging(body);
  body.evasion = 0;
}

export function knockDown(body: HeroBody): void {
  body.pace = 0;
  cancelSwingAndDash(body);
}

/** A second charge takes a new press, or one long press would spend both of a thief's. */
function stepDash(body: HeroBody, kit: ClassKit, held: boolean): void {
  if (!held) body.dashHeld = 0;
  if (!held || isDashing(body, kit) || (body.dashHeld ? body.dashWait > 0 : dashesReady(body, kit) === 0))
    return;
  const { cooldownTicks, invulnerableTicks } = kit.dash;
  body.dashWait += cooldownTicks;
  body.evasion = invulnerableTicks;
  body.dashHeld = 1;
}

function stopSwinging(body: HeroBody): void {
  body.combo = 0;
  body.swingTick = 0;
}

function stepSwing(body: HeroBody, kit: ClassKit, held: boolean): void {
  const swing = currentSwing(body, kit);
  if (swing && ++body.swingTick < swing.ticks) return;
  body.combo = held ? (body.combo % kit.combo.length) + 1 : 0;
  body.swingTick = 0;
}

function moveBody(body: HeroBody, length: number, terrain: CollisionResolver): void {
  const { x, y } = terrain(body, moveAlong(body, body.heading, length));
  body.x = x;
  body.y = y;
}
