import { MathUtils, type Vector2Like } from "three";
import { mix } from "../kit/maths.ts";
import type { Shot } from "../stage/camera-rig.ts";
import { tallnessOf, type Post } from "./formation.ts";

/** The CSS pixels that the interface covers. Its tools, on the right, are above the fighters on a tall screen. */
export const MARGINS = { top: 56, bottom: 96, left: 8, right: 54 };
const LENS = 34;
/** However small the screen, the fighters keep this share of its height. */
const LEAST_BAND = 0.4;

/** The room that somebody takes up at a post, in metres. */
export interface Room extends Post {
  height: number;
  radius: number;
}

/** The closest shot that has every room in the part of the screen that the interface leaves clear. */
export function frameRooms(rooms: readonly Room[], size: Vector2Like, slots: number): Shot {
  const pitch = mix(0.2, 0.3, tallnessOf(size)) + (slots > 1 ? mix(0.07, 0.42, tallnessOf(size)) : 0);
  const [sin, cos] = [Math.sin(pitch), Math.cos(pitch)];
  const spread = Math.tan(MathUtils.degToRad(LENS / 2));
  const perPixel = (2 * spread) / size.y;
  const squeeze = Math.min(1, ((1 - LEAST_BAND) * size.y) / (MARGINS.top + MARGINS.bottom));
  // The slopes of the clear part's edges, as seen from the camera.
  const above = spread - perPixel * MARGINS.top * squeeze;
  const below = spread - perPixel * MARGINS.bottom * squeeze;
  const aside = (margin: number) => perPixel * Math.max(1, size.x / 2 - margin);
  const [toLeft, toRight] = [aside(MARGINS.left), aside(mix(MARGINS.right, MARGINS.left, tallnessOf(size)))];

  const points = rooms
    .flatMap(({ x, z, height, radius }) => [
      { x: x - radius, y: height / 2, z },
      { x: x + radius, y: height / 2, z },
      { x, y: height, z },
      { x, y: 0, z: z + radius * 0.8 },
    ])
    .map(({ x, y, z }) => ({ right: x, up: y * cos - z * sin, near: y * sin + z * cos }));
  const furthest = (way: "right" | "up", sign: number, slope: number) =>
    Math.max(...points.map((point) => sign * point[way] + slope * point.near));
  const [top, bottom] = [furthest("up", 1, above), furthest("up", -1, below)];
  const [right, left] = [furthest("right", 1, toRight), furthest("right", -1, toLeft)];

  const distance = Math.max((top + bottom) / (above + below), (right + left) / (toRight + toLeft));
  const up = (top - bottom + (below - above) * distance) / 2;
  const span = 2 * spread * distance;
  const x = (right - left + (toLeft - toRight) * distance) / 2;
  return { x, y: up * cos, z: -up * sin, span, pitch, yaw: 0, lens: LENS };
}
