// The markers that each hero answers alone.

import { distance, type Point, lerpPoint } from "../../../../shared/math/geometry.ts";
import { metres, secondsToTicks } from "../../../../shared/math/units.ts";
import { isCarried } from "../../../../shared/raid/mechanic.ts";
import { blastFrontAt, blastArrivalTick } from "../../../../shared/raid/telegraph.ts";
import { isPit } from "../../../../shared/view/attack-look.ts";
import { healthBarHeight } from "../../hero/hero-rig.ts";
import { inverseLerp, parabola } from "../../primitives/maths.ts";
import { DANGER_RED, FROST_BLUE, hexToRgb, WHITE } from "../../primitives/palette.ts";
import { requestElementalEffects } from "../attacks/deferred-effects.ts";
import type { AreaStyle } from "./area-decals.ts";
import type { Glyph } from "./glyph-atlas.ts";
import { landingOf, heroesIn } from "./goals.ts";
import { FADE_TICKS, type MarkerPen } from "./marker-pen.ts";
import type { Sign } from "./signs.ts";

export const DANGER: AreaStyle = { colour: DANGER_RED, wash: 0.42, taped: true };
/** Red that stays light in greyscale, for what is drawn on a danger. */
export const PALE_RED = hexToRgb("#ffb3a8");
const FLIGHT = { height: 2.6, dots: 14 };
const LINGERING_RED = hexToRgb("#8c0618");
/** A lingering area thins out, and its border breaks up, for this long before it ends. */
const ENDING_TICKS = secondsToTicks(1.5);

const GET_OUT: Sign = { glyphs: ["alert", "runner"], colour: DANGER_RED, quiet: true };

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
    if (front + spread < inner) return;
    pen.band(telegraph, front - spread, front + spread, style, { grown: 1 });
    // The attack's own wall hides the band, and in greyscale so does the ground.
    pen.band(telegraph, front + spread, front + spread + metres(0.3), { colour: WHITE, wash: 1 });
    return;
  }
  const start = Math.max(inner, Math.min(frame.boss.radius + metres(0.6), reach / 2));
  pen.band(telegraph, start, Math.min(reach, start + metres(1.2)), style, { grown: pen.timing.grown });
  pen.ring(telegraph, reach, style.colour);
}

export function drawAvoid(pen: MarkerPen): void {
  drawDanger(pen);
  if (pen.own) pen.tell(GET_OUT);
}

export function drawLingering(pen: MarkerPen): void {
  const { telegraph, frame, own } = pen;
  const left = inverseLerp(frame.tick, telegraph.lingerTick, telegraph.lingerTick - ENDING_TICKS);
  const opacity = inverseLerp(frame.tick, telegraph.lingerTick + FADE_TICKS, telegraph.lingerTick);
  const style = { colour: LINGERING_RED, wash: 0.35 + 0.5 * left, taped: true, dashed: left < 1 };
  // Once it can be drawn, a pit has a striped edge of its own.
  const isHole = isPit(pen.mechanic) && !!requestElementalEffects().module.peek();
  if (!isHole) pen.area({ ...style, pattern: "bubbles" }, { grown: 0, front: 0, opacity });
  const skull = (at: Point) => pen.glyph("skull", at, 1.7, PALE_RED, 0, opacity * (0.3 + 0.6 * left));
  if (telegraph.shape === "circle" && telegraph.inner === 0 && telegraph.reach < metres(5)) skull(telegraph);
  else if (pen.mechanic.shape && !isHole) pen.spots(5, 0.5, skull);
  if (own && pen.addressees().length > 0) pen.layers.signs.add(own, healthBarHeight(own), GET_OUT);
}

/** A blow that cannot be walked out of. To the allies of a hero who carries one, it is any other red area. */
function drawInescapable(pen: MarkerPen, sign: Sign, tellsOwn: boolean): void {
  drawDanger(pen);
  const carrier = isCarried(pen.mechanic) && pen.frame.heroes.find(({ seat }) => seat === pen.telegraph.seat);
  if (carrier && pen.own && carrier !== pen.own) return pen.tell(GET_OUT);
  if (pen.own && !tellsOwn) return;
  if (carrier) pen.signOver(carrier, sign);
  else pen.tell(sign);
}

/** The viewer's hero gets a picture of its dash button instead: one, however many blows are coming. */
export const drawDash = (pen: MarkerPen): void =>
  drawInescapable(pen, { glyphs: ["dash", "finger"], colour: DANGER_RED }, false);

export function drawBrace(pen: MarkerPen): void {
  const { frame, telegraph, mechanic } = pen;
  const sign: Sign = { glyphs: ["hurt"], colour: DANGER_RED };
  if (mechanic.shape) drawInescapable(pen, sign, true);
  else {
    // Fainter than a floor that has a safe place to look for.
    pen.floor(DANGER_RED, 0.1);
    pen.tell(sign);
  }
  if (isCarried(mechanic)) return;
  for (const hero of heroesIn(frame, telegraph))
    if (hero !== pen.own && frame.tick < blastArrivalTick(telegraph, hero))
      pen.layers.signs.addBare("hurt", hero, healthBarHeight(hero) + 0.5, 26, WHITE);
}

/** A dotted arc through the air, since anything along the ground would be taken for a way to walk. */
function drawFlight({ layers: { signs } }: MarkerPen, from: Point, to: Point): void {
  const along = (glyph: Glyph, share: number, pixels: number, turn?: number) =>
    signs.addBare(glyph, lerpPoint(from, to, share), FLIGHT.height * parabola(share), pixels, WHITE, turn);
  for (let dot = 1; dot <= FLIGHT.dots; dot++) along("disc", dot / FLIGHT.dots, 8);
  along("thrown", 0.7, 42, to.x < from.x ? -1.3 : 0.2);
}

export function drawPush(pen: MarkerPen): void {
  const { telegraph, frame, mechanic } = pen;
  const style = mechanic.damage ? DANGER : { colour: FROST_BLUE, wash: 0.1 };
  if (telegraph.shape === "ring") drawWave(pen, style);
  else pen.area(style);
  const pulls = (mechanic.push ?? 0) < 0;
  pen.flow("wind", 1.7, FROST_BLUE, 4.5, pulls ? -1.2 : 1.2, 0.75);
  pen.tell({
    glyphs: [pulls ? "magnet" : "wind", "thrown"],
    colour: FROST_BLUE,
  });
  if (frame.tick >= telegraph.blastTick && !telegraph.speed) return;
  for (const hero of pen.addressees()) {
    const landing = landingOf(frame, telegraph, hero);
    if (distance(telegraph, hero) < blastFrontAt(telegraph, frame.tick)) continue;
    pen.ring(landing, metres(1.1), WHITE);
    if (hero === pen.own) drawFlight(pen, hero, landing);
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
  pen.tell({ glyphs: ["noWalking", "sword"], colour: DANGER_RED, large: true });
}

export function drawMove(pen: MarkerPen): void {
  pen.area({ colour: WHITE, wash: 0.1, dashed: true });
  pen.tell({ glyphs: ["runner", "noStopping"], colour: FROST_BLUE, large: true });
}
