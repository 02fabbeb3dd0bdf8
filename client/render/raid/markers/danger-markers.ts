// The markers that each hero answers alone.

import { distance, type Point } from "../../../../shared/math/geometry.ts";
import { metres, secondsToTicks } from "../../../../shared/math/units.ts";
import { isCarried } from "../../../../shared/raid/mechanic.ts";
import { blastFrontAt } from "../../../../shared/raid/telegraph.ts";
import { inverseLerp, TAU } from "../../primitives/maths.ts";
import { DANGER_RED, FROST_BLUE, hexToRgb, WHITE } from "../../primitives/palette.ts";
import type { AreaStyle } from "./area-decals.ts";
import type { Glyph } from "./glyph-atlas.ts";
import { landingOf } from "./goals.ts";
import { angleTo, FADE_TICKS, stepFrom, type MarkerPen } from "./marker-pen.ts";

export const DANGER: AreaStyle = { colour: DANGER_RED, wash: 0.36, taped: true };
/** Red that stays light in greyscale, for what is drawn on a danger. */
export const PALE_RED = hexToRgb("#ffb3a8");
const LINGERING_RED = hexToRgb("#8c0618");
/** A lingering area thins out, and its border breaks up, for this long before it ends. */
const ENDING_TICKS = secondsToTicks(1.5);

function drawDanger(pen: MarkerPen): void {
  const { telegraph, mechanic } = pen;
  if (telegraph.shape === "ring") return drawWave(pen, DANGER);
  const isLoose = !!telegraph.follows && !isCarried(mechanic);
  const isLane = telegraph.shape === "lane";
  const hasEmblem = !isLane && telegraph.inner === 0 && telegraph.reach < metres(8);
  const pattern = hasEmblem ? mechanic.look?.blast : undefined;
  pen.area({ ...DANGER, pattern, ...(isLoose && { dashed: true, wash: 0.2 }) });
  if (isLane && telegraph.spread > metres(0.5))
    pen.flow("chevron", Math.min(1.6, telegraph.spread / metres(1)), PALE_RED, 2.6, 1.8, 0.55);
}

/** Before its blast, where it starts and ends. Then only the travelling band. */
function drawWave(pen: MarkerPen, style: AreaStyle): void {
  const { telegraph, frame } = pen;
  const { inner, reach, spread } = telegraph;
  const front = blastFrontAt(telegraph, frame.tick);
  if (front > 0) {
    if (front + spread > inner) pen.band(telegraph, front - spread, front + spread, style, { grown: 1 });
    return;
  }
  const start = Math.max(inner, Math.min(frame.boss.radius + metres(0.6), reach / 2));
  pen.band(telegraph, start, Math.min(reach, start + metres(1.2)), style, { grown: pen.timing.grown });
  pen.band(telegraph, reach - metres(0.3), reach, { ...style, dashed: true, wash: 0 });
  if (style.taped) pen.flow("chevron", 1.1, DANGER_RED, 3.6, 0.7);
}

export function drawAvoid(pen: MarkerPen): void {
  drawDanger(pen);
  if (pen.own) pen.tell({ glyphs: ["alert"], colour: DANGER_RED, quiet: true, left: undefined });
}

export function drawLingering(pen: MarkerPen): void {
  const { telegraph, frame, own } = pen;
  const left = inverseLerp(frame.tick, telegraph.lingerTick, telegraph.lingerTick - ENDING_TICKS);
  const opacity = inverseLerp(frame.tick, telegraph.lingerTick + FADE_TICKS, telegraph.lingerTick);
  const style = { colour: LINGERING_RED, wash: 0.35 + 0.5 * left, taped: true, dashed: left < 1 };
  pen.area({ ...style, pattern: "bubbles" }, { grown: 0, front: 0, opacity });
  const skull = (at: Point) => pen.glyph("skull", at, 1.7, PALE_RED, 0, opacity * (0.3 + 0.6 * left));
  if (telegraph.shape === "circle" && telegraph.inner === 0 && telegraph.reach < metres(5)) skull(telegraph);
  else if (pen.mechanic.shape) pen.spots(5, 0.5, skull);
  if (own && pen.addressees().length > 0)
    pen.layers.signs.add(own, 2.6, { glyphs: ["skull"], colour: DANGER_RED, quiet: true });
}

/** A blow that cannot be walked out of. One that a hero carries is signed over that hero, for all to see. */
const inescapable =
  (...glyphs: Glyph[]) =>
  (pen: MarkerPen): void => {
    drawDanger(pen);
    const carrier =
      isCarried(pen.mechanic) && pen.frame.heroes.find(({ seat }) => seat === pen.telegraph.seat);
    if (!carrier) return pen.tell({ glyphs, colour: DANGER_RED });
    pen.signOver(carrier, { glyphs, colour: DANGER_RED });
    if (pen.own && carrier !== pen.own) pen.tell({ glyphs: ["alert"], colour: DANGER_RED, quiet: true });
  };

export const drawDash = inescapable("runner", "speed");
export const drawBrace = inescapable("burst", "shield");

export function drawPush(pen: MarkerPen): void {
  const { telegraph, frame, mechanic } = pen;
  const style = mechanic.damage ? DANGER : { colour: FROST_BLUE, wash: 0.1 };
  if (telegraph.shape === "ring") drawWave(pen, style);
  else pen.area(style);
  pen.flow("speed", 1.25, FROST_BLUE, 4, (mechanic.push ?? 0) > 0 ? 1.2 : -1.2, 0.75);
  pen.tell({ glyphs: ["wind", "thrown"], colour: FROST_BLUE });
  if (frame.tick >= telegraph.blastTick && !telegraph.speed) return;
  for (const hero of pen.addressees()) {
    const landing = landingOf(frame, telegraph, hero);
    if (distance(telegraph, hero) < blastFrontAt(telegraph, frame.tick)) continue;
    pen.band(landing, 0, metres(1), { colour: WHITE, wash: 0.15, dashed: true }, { front: 0 });
    if (hero !== pen.own) continue;
    pen.trail(hero, landing, WHITE);
    pen.glyph("thrown", landing, 1.5, WHITE);
  }
}

export function drawFar(pen: MarkerPen): void {
  pen.area({ colour: DANGER_RED, wash: 0.3, dashed: true, fallsOff: true });
  if (!pen.mechanic.shape) pen.floor(DANGER_RED, 0.2);
  pen.flow("arrow", 1.6, PALE_RED, 4, 0.6);
  pen.tell({ glyphs: ["burst", "apart", "runner"], colour: DANGER_RED });
}

export function drawStill(pen: MarkerPen): void {
  pen.area({ colour: WHITE, wash: 0.1 });
  pen.tell({ glyphs: ["hand", "pause"], colour: DANGER_RED });
  for (const hero of pen.addressees())
    for (let side = 0; side < 4; side++) {
      const angle = ((side + 0.5) * TAU) / 4;
      pen.glyph("pause", stepFrom(hero, angle, 1.7), hero === pen.own ? 1 : 0.6, WHITE);
    }
}

export function drawMove(pen: MarkerPen): void {
  pen.area({ colour: WHITE, wash: 0.1, dashed: true });
  pen.tell({ glyphs: ["runner", "loop"], colour: FROST_BLUE });
  for (const hero of pen.addressees())
    for (let step = 0; step < 6; step++) {
      const at = stepFrom(hero, (step * TAU) / 6 + pen.timing.age * 2.5, 1.7);
      pen.glyph("arrow", at, hero === pen.own ? 1.2 : 0.7, WHITE, angleTo(hero, at) + TAU / 4);
    }
}
