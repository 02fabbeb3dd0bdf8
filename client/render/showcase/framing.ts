import { Vector3, type BufferGeometry, type Matrix4, type PerspectiveCamera } from "three";
import { lerp } from "../primitives/maths.ts";

/** How far the camera looks down, and the tangent of half its vertical field. */
const PITCH = 0.24;
const SPREAD = 0.2;
const MARGIN = 1.04;
/** The shader darkens the viewport's edges, so the canvas shows only the middle of a viewport this much larger. */
export const VIEWPORT_OVERSCAN = 2;

const [SIN, COS] = [Math.sin(PITCH), Math.cos(PITCH)];

/**
 * The space that something needs at any yaw: its radius, and where the top and the bottom edge of the view must
 * cross the plane that faces the camera.
 */
export interface ViewExtent {
  top: number;
  bottom: number;
  radius: number;
}

export const extentOfCircle = (y: number, radius: number): ViewExtent => ({
  top: y * (COS + SPREAD * SIN) + radius * Math.abs(SPREAD * COS - SIN),
  bottom: y * (COS - SPREAD * SIN) - radius * (SPREAD * COS + SIN),
  radius,
});

export const unionExtents = (a: ViewExtent, b: ViewExtent): ViewExtent => ({
  top: Math.max(a.top, b.top),
  bottom: Math.min(a.bottom, b.bottom),
  radius: Math.max(a.radius, b.radius),
});

export const lerpExtent = (from: ViewExtent, to: ViewExtent, share: number): ViewExtent => ({
  top: lerp(from.top, to.top, share),
  bottom: lerp(from.bottom, to.bottom, share),
  radius: lerp(from.radius, to.radius, share),
});

/** A model's distinct vertices, to measure it in any pose. */
export class ModelVertices {
  private readonly corners: { at: Vector3; bone: number }[];
  private readonly point = new Vector3();

  constructor(geometry: BufferGeometry) {
    const [position, traits] = [geometry.getAttribute("position"), geometry.getAttribute("traits")];
    const corners = Array.from({ length: position.count }, (_, index) => ({
      at: new Vector3().fromBufferAttribute(position, index),
      bone: traits.getX(index),
    }));
    this.corners = [...new Map(corners.map((one) => [[one.bone, ...one.at].join(), one])).values()];
  }

  /** Leaves out whatever is above `ceiling`. */
  measure(bones: readonly Matrix4[], altitude: number, ceiling = Infinity): ViewExtent {
    let extent = extentOfCircle(0, 0);
    for (const { at, bone } of this.corners) {
      const { x, y, z } = this.point.copy(at).applyMatrix4(bones[bone] as Matrix4);
      if (y < ceiling) extent = unionExtents(extent, extentOfCircle(y + altitude, Math.sqrt(x * x + z * z)));
    }
    return extent;
  }
}

/** Brings the camera as close as it can come with all of `extent` in view. */
export function fitCameraToExtent(
  camera: PerspectiveCamera,
  { top, bottom, radius }: ViewExtent,
  aspect: number,
): void {
  const toFitHeight = (top - bottom) / (2 * SPREAD);
  const toFitWidth = top * SIN + radius * Math.hypot(COS, 1 / (SPREAD * aspect));
  const distance = MARGIN * Math.max(toFitHeight, toFitWidth);
  camera.rotation.set(-PITCH, 0, 0);
  camera.position.set(0, (top + bottom) / 2, distance).applyEuler(camera.rotation);
  const fov = (360 / Math.PI) * Math.atan(SPREAD * VIEWPORT_OVERSCAN);
  Object.assign(camera, { aspect, fov, near: distance / 4, far: distance * 2 });
  camera.updateProjectionMatrix();
}
