import { KITS, type Kit, type Swing } from "../content/classes.ts";
import { HERO } from "../content/hero.ts";
import { DEFAULT_LOOK, HERO_CLASSES, type HeroClass, type HeroLook } from "../content/looks.ts";
import { advance, type Point } from "../math/geometry.ts";
import { percentOf } from "../math/units.ts";
import { EXPOSURE_FIELDS, losesBreath, stepExposure, weatherOn, type Exposure } from "../weather/exposure.ts";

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

export const isEffort = ({ throttle, buttons }: Intent): boolean => throttle > 0 || buttons !== 0;

/** The part of a hero that its client predicts. All whole numbers, so both sides agree exactly. */
export interface HeroBody extends Point, Exposure {
  heading: number;
  /** Percent of full speed, before the weather. 0 for a fallen hero, who can do nothing. */
  pace: number;
  /** Its place in `HERO_CLASSES`. */
  classIndex: number;
  /** Ticks until every dash has come back. */
  dashWait: number;
  /** Ticks of safety left from the last dash. The rush itself is the start of this countdown. */
  evasion: number;
  /** 1 while the press that made the last dash goes on. */
  dashHeld: number;
  /** Which hit of the combo is being swung, from 1. 0 for none. */
  combo: number;
  swingTick: number;
}

export const BODY_FIELDS = [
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
  ...EXPOSURE_FIELDS,
] as const;

/** Where a body ends up that tries to step to `wanted`. */
export type Terrain = (body: HeroBody, wanted: Point) => Point;

export const standingPace = ({ race }: HeroLook): number => (race === "elf" ? HERO.elfSpeedPercent : 100);

export const classOf = (body: HeroBody): HeroClass => HERO_CLASSES[body.classIndex] ?? DEFAULT_LOOK.heroClass;
export const kitOf = (body: HeroBody): Kit => KITS[classOf(body)];

export const isEvading = (body: HeroBody): boolean => body.evasion > 0;
export function isDashing(body: HeroBody): boolean {
  if (!isEvading(body)) return false;
  const { ticks, invulnerableTicks } = kitOf(body).dash;
  return invulnerableTicks - body.evasion < ticks;
}
export const hasJustDashed = (body: HeroBody): boolean => body.evasion === kitOf(body).dash.invulnerableTicks;

export function dashesReady(body: HeroBody): number {
  const { charges, cooldownTicks } = kitOf(body).dash;
  return Math.max(0, charges - Math.ceil(body.dashWait / cooldownTicks));
}

/** How far the next dash has recharged, from 0 to 1. */
export function dashCharge(body: HeroBody): number {
  const owed = body.dashWait / kitOf(body).dash.cooldownTicks;
  return owed === 0 ? 1 : Math.ceil(owed) - owed;
}

export const swingOf = (body: HeroBody): Swing | undefined =>
  body.combo > 0 ? kitOf(body).combo[body.combo - 1] : undefined;
/** The swing whose blade connects on this very tick, if any. */
export function strikeOf(body: HeroBody): Swing | undefined {
  const swing = swingOf(body);
  return swing?.strikeTick === body.swingTick ? swing : undefined;
}

/** Advances a hero by one input. The server and the predicting client both run this. */
export function stepBody(body: HeroBody, intent: Intent, terrain: Terrain): void {
  stepExposure(body);
  if (body.dashWait > 0 && !losesBreath(body)) body.dashWait--;
  if (body.evasion > 0) body.evasion--;
  if (body.pace === 0) return;

  const kit = kitOf(body);
  if (intent.throttle > 0 && !isDashing(body)) body.heading = intent.heading;
  stepDash(body, (intent.buttons & BUTTON.dash) !== 0);
  if (isDashing(body)) {
    stopSwinging(body);
    moveBody(body, kit.dash.speed, terrain);
    return;
  }
  stepSwing(body, (intent.buttons & BUTTON.attack) !== 0);
  const swingPercent = body.combo > 0 ? kit.swingingSpeedPercent : 100;
  const pace = percentOf(body.pace, weatherOn(body).pace);
  const speed = (HERO.speed * pace * swingPercent * intent.throttle) / (100 * 100 * FULL_THROTTLE);
  if (speed > 0) moveBody(body, speed, terrain);
}

/** Ends a swing or a rush that will not be finished. The dash still has to recharge. */
export function settleBody(body: HeroBody): void {
  stopSwinging(body);
  body.evasion = 0;
}

export function collapse(body: HeroBody): void {
  body.pace = 0;
  settleBody(body);
}

/** A spare dash takes a new press, or one slow thumb would spend both of a thief's. */
function stepDash(body: HeroBody, held: boolean): void {
  if (!held) body.dashHeld = 0;
  if (!held || isDashing(body) || (body.dashHeld ? body.dashWait > 0 : dashesReady(body) === 0)) return;
  const { cooldownTicks, invulnerableTicks } = kitOf(body).dash;
  body.dashWait += cooldownTicks;
  body.evasion = invulnerableTicks;
  body.dashHeld = 1;
}

function stopSwinging(body: HeroBody): void {
  body.combo = 0;
  body.swingTick = 0;
}

function stepSwing(body: HeroBody, held: boolean): void {
  const swing = swingOf(body);
  if (swing && ++body.swingTick < swing.ticks) return;
  body.combo = held ? (body.combo % kitOf(body).combo.length) + 1 : 0;
  body.swingTick = 0;
}

function moveBody(body: HeroBody, length: number, terrain: Terrain): void {
  const { x, y } = terrain(body, advance(body, body.heading, length));
  body.x = x;
  body.y = y;
}
