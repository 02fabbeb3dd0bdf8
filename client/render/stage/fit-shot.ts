import { MathUtils, type Vector2Like } from "three";
import type { CameraShot } from "./camera-rig.ts";

/** The space that something takes up on the ground and above it, in metres. */
export interface FramingBounds {
  x: number;
  z: number;
  height: number;
  radius: number;
}

/** The CSS pixels that an interface covers. */
export type ScreenMargins = Record<"top" | "bottom" | "left" | "right", number>;

export interface CameraAngle extends Pick<CameraShot, "pitch" | "yaw" | "fov"> {
  /** The point that the camera turns about, and at which its span is measured. */
  pivot: { x: number; y: number; z: number };
  /** The minimum span. */
  closest: number;
}

/** However small the screen, the margins leave this fraction of its height clear. */
const MIN_CLEAR_SHARE = 0.4;

/** The closest shot from an angle that fits all the bounds in the part of the screen that the margins leave clear. */
export function fitCameraShot(
  bounds: readonly FramingBounds[],
  angle: CameraAngle,
  size: Vector2Like,
  margins: ScreenMargins,
): CameraShot {
  const { pitch, yaw, fov, pivot, closest } = angle;
  const [sin, cos] = [Math.sin(pitch), Math.cos(pitch)];
  const [sinYaw, cosYaw] = [Math.sin(yaw), Math.cos(yaw)];
  const spread = Math.tan(MathUtils.degToRad(fov / 2));
  const perPixel = (2 * spread) / size.y;
  const squeeze = Math.min(1, ((1 - MIN_CLEAR_SHARE) * size.y) / (margins.top + margins.bottom));
  // The slopes of the clear part's edges, as seen from the camera.
  const above = spread - perPixel * margins.top * squeeze;
  const below = spread - perPixel * margins.bottom * squeeze;
  const aside = (margin: number) => perPixel * Math.max(1, size.x / 2 - margin);
  const [toLeft, toRight] = [aside(margins.left), aside(margins.right)];

  const points = bounds
    .flatMap(({ height, radius, ...place }) => {
      const [east, south] = [place.x - pivot.x, place.z - pivot.z];
      const [x, z] = [east * cosYaw - south * sinYaw, east * sinYaw + south * cosYaw];
      return [
        { x: x - radius, y: height / 2, z },
        { x: x + radius, y: height / 2, z },
        { x, y: height, z },
        { x, y: 0, z: z + radius * 0.8 },
        { x, y: 0, z: z - radius * 0.8 },
      ];
    })
    .map(({ x, y, z }) => ({
      right: x,
      up: (y - pivot.y) * cos - z * sin,
      near: (y - pivot.y) * sin + z * cos,
    }));
  const furthest = (way: "right" | "up", sign: number, slope: number) =>
    Math.max(...points.map((point) => sign * point[way] + slope * point.near));
  const [top, bottom] = [furthest("up", 1, above), furthest("up", -1, below)];
  const [right, left] = [furthest("right", 1, toRight), furthest("right", -1, toLeft)];

  const distance = Math.max(
    (top + bottom) / (above + below),
    (right + left) / (toRight + toLeft),
    closest / (2 * spread),
  );
  const up = (top - bottom + (below - above) * distance) / 2;
  const across = (right - left + (toLeft - toRight) * distance) / 2;
  return {
    x: pivot.x + across * cosYaw - up * sin * sinYaw,
    y: pivot.y + up * cos,
    z: pivot.z - across * sinYaw - up * sin * cosYaw,
    span: 2 * spread * distance,
    pitch,
    yaw,
    fov,
  };
}
