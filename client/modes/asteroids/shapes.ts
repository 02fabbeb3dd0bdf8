import { ASTEROID, HULL } from "../../../shared/asteroids/rules.ts";
import type { Point } from "../../../shared/math/geometry.ts";
import { Random } from "../../../shared/math/random.ts";

// Each shape is drawn around the origin, flat-shaded like the rest of the game.

export type Pen = CanvasRenderingContext2D;

export const BLUE = { light: "#5aa2ff", plain: "#2472ff", dark: "#1140c4" };
const ROCK_CORNERS = 9;
/** From the top left, in radians. */
const LIGHT = -2.2;

export const grey = (percent: number): string => `hsl(0 0% ${Math.round(percent)}%)`;

export const polar = (angle: number, length: number): Point => ({
  x: Math.cos(angle) * length,
  y: Math.sin(angle) * length,
});

export function polygon(pen: Pen, colour: string, ...corners: Point[]): void {
  pen.beginPath();
  for (const { x, y } of corners) pen.lineTo(x, y);
  pen.fillStyle = colour;
  pen.fill();
}

/** A rock that tumbles under a fixed light. */
export function drawAsteroid(pen: Pen, look: number, seconds: number): void {
  const random = new Random(look);
  const turn = (seconds * random.between(-160, 160)) / 100;
  const tone = random.between(44, 54);
  const corners = Array.from({ length: ROCK_CORNERS }, (_, index) => {
    const angle = turn + ((index + random.below(40) / 100) / ROCK_CORNERS) * 2 * Math.PI;
    const rim = polar(angle, (ASTEROID.width / 2) * (random.between(92, 104) / 100));
    return { angle, rim, ridge: polar(angle + 0.2, random.between(12, 17)) };
  });
  polygon(pen, grey(tone), ...corners.map(({ rim }) => rim));
  corners.forEach((from, index) => {
    const to = corners[(index + 1) % ROCK_CORNERS] ?? from;
    const lit = Math.cos(from.angle + 0.35 - LIGHT);
    polygon(pen, grey(tone + lit * 22 - 3), from.rim, to.rim, to.ridge, from.ridge);
  });
  for (const size of [4.5, 2.5]) {
    const { x, y } = polar(turn + size * 1.5, 11 - size);
    pen.beginPath();
    pen.arc(x, y, size, 0, 2 * Math.PI);
    pen.fillStyle = grey(tone - 14);
    pen.fill();
  }
}

/** `bank` runs from −1, to the left, to 1. It only shifts the keel, so the outline stays the one that is hit. */
export function drawShip(pen: Pen, bank: number, flame: number): void {
  const [nose, right, left] = HULL;
  const tail = right.y;
  for (const x of [-11, 11]) {
    const jet = (colour: string, half: number, length: number) =>
      polygon(
        pen,
        colour,
        { x: x - half, y: tail },
        { x: x + half, y: tail },
        { x: x - bank * 5, y: tail + length },
      );
    jet("#ff8a2a", 5, flame);
    jet("#fff0b8", 2.5, flame * 0.6);
  }
  const keel = bank * 6;
  polygon(pen, BLUE.plain, ...HULL);
  polygon(pen, BLUE.light, nose, { x: keel - 9, y: tail - 7 }, left);
  polygon(pen, BLUE.dark, nose, { x: keel + 9, y: tail - 7 }, right);
  const cockpit = [
    { x: 0, y: -9 },
    { x: 4.5, y: 6 },
    { x: 0, y: 11 },
    { x: -4.5, y: 6 },
  ];
  polygon(pen, "#dff3ff", ...cockpit.map(({ x, y }) => ({ x: x + keel * 0.6, y })));
}
