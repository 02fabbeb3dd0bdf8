import { ASTEROID, SHIP_OUTLINE } from "../../../shared/asteroids/rules.ts";
import type { Point } from "../../../shared/math/geometry.ts";
import { Random } from "../../../shared/math/random.ts";

// Each shape is drawn around the origin, flat-shaded like the rest of the game.

export type Context2D = CanvasRenderingContext2D;

export const SHIP_BLUES = { light: "#5aa2ff", plain: "#2472ff", dark: "#1140c4" };
const ROCK_CORNERS = 9;
/** From the top left, in radians. */
const LIGHT_ANGLE = -2.2;

export const grey = (percent: number): string => `hsl(0 0% ${Math.round(percent)}%)`;

export const polarToPoint = (angle: number, length: number): Point => ({
  x: Math.cos(angle) * length,
  y: Math.sin(angle) * length,
});

export function fillPolygon(ctx: Context2D, colour: string, ...corners: Point[]): void {
  ctx.beginPath();
  for (const { x, y } of corners) ctx.lineTo(x, y);
  ctx.fillStyle = colour;
  ctx.fill();
}

/** A rock that tumbles under a fixed light. */
export function drawAsteroid(ctx: Context2D, look: number, seconds: number): void {
  const random = new Random(look);
  const turn = (seconds * random.between(-160, 160)) / 100;
  const tone = random.between(44, 54);
  const corners = Array.from({ length: ROCK_CORNERS }, (_, index) => {
    const angle = turn + ((index + random.below(40) / 100) / ROCK_CORNERS) * 2 * Math.PI;
    const rim = polarToPoint(angle, (ASTEROID.width / 2) * (random.between(92, 104) / 100));
    return { angle, rim, ridge: polarToPoint(angle + 0.2, random.between(12, 17)) };
  });
  fillPolygon(ctx, grey(tone), ...corners.map(({ rim }) => rim));
  corners.forEach((from, index) => {
    const to = corners[(index + 1) % ROCK_CORNERS] ?? from;
    const lit = Math.cos(from.angle + 0.35 - LIGHT_ANGLE);
    fillPolygon(ctx, grey(tone + lit * 22 - 3), from.rim, to.rim, to.ridge, from.ridge);
  });
  for (const size of [4.5, 2.5]) {
    const { x, y } = polarToPoint(turn + size * 1.5, 11 - size);
    ctx.beginPath();
    ctx.arc(x, y, size, 0, 2 * Math.PI);
    ctx.fillStyle = grey(tone - 14);
    ctx.fill();
  }
}

/** `bank` runs from −1, to the left, to 1. It only shifts the keel, so the outline stays the one that is hit. */
export function drawShip(ctx: Context2D, bank: number, flame: number): void {
  const [nose, right, left] = SHIP_OUTLINE;
  const tail = right.y;
  for (const x of [-11, 11]) {
    const jet = (colour: string, half: number, length: number) =>
      fillPolygon(
        ctx,
        colour,
        { x: x - half, y: tail },
        { x: x + half, y: tail },
        { x: x - bank * 5, y: tail + length },
      );
    jet("#ff8a2a", 5, flame);
    jet("#fff0b8", 2.5, flame * 0.6);
  }
  const keel = bank * 6;
  fillPolygon(ctx, SHIP_BLUES.plain, ...SHIP_OUTLINE);
  fillPolygon(ctx, SHIP_BLUES.light, nose, { x: keel - 9, y: tail - 7 }, left);
  fillPolygon(ctx, SHIP_BLUES.dark, nose, { x: keel + 9, y: tail - 7 }, right);
  const cockpit = [
    { x: 0, y: -9 },
    { x: 4.5, y: 6 },
    { x: 0, y: 11 },
    { x: -4.5, y: 6 },
  ];
  fillPolygon(ctx, "#dff3ff", ...cockpit.map(({ x, y }) => ({ x: x + keel * 0.6, y })));
}
