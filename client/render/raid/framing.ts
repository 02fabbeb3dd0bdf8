import { MathUtils, type Vector2 } from "three";
import type { Point } from "../../../shared/math/geometry.ts";
import { clamp } from "../../../shared/math/units.ts";
import { lerp, toMetres } from "../primitives/maths.ts";
import type { CameraShot } from "../stage/camera-rig.ts";

const TILT = Math.PI / 4;
const FORESHORTENING = Math.SQRT1_2;
const FOV = 28;
/** How fast the view's half-height grows with the distance from the camera. */
const SPREAD = Math.tan(MathUtils.degToRad(FOV / 2));
/** The boss bar covers this many pixels at the top, and the party and the buttons this share of the width. */
const HUD = { topPixels: 46, sides: 0.3 };
/** A narrow screen zooms out to show this many metres across, up to a span at which heroes are still legible. */
const NARROW = { width: 23, span: 36 };

/**
 * What the tilted camera has to show. The top and bottom of its view are planes, so each thing included puts a
 * linear bound on where the camera may aim, and the best fit needs no search.
 */
export class IsometricFraming {
  private left = Infinity;
  private right = -Infinity;
  /** The furthest that anything reaches up and down the screen, for a camera at distance zero. */
  private top = -Infinity;
  private bottom = Infinity;
  private readonly aspect: number;
  private readonly upperSpread: number;

  constructor(screen: Vector2) {
    this.aspect = screen.x / screen.y;
    this.upperSpread = SPREAD * Math.max(0.6, 1 - (2 * HUD.topPixels) / screen.y);
  }

  /** Includes something that stands at `point`, with this radius and height in metres. */
  include(point: Point, radius: number, height: number): this {
    const [x, z] = [toMetres(point.x), toMetres(point.y)];
    const headroom = (height * (1 + this.upperSpread)) / (1 - this.upperSpread);
    this.left = Math.min(this.left, x - radius);
    this.right = Math.max(this.right, x + radius);
    this.top = Math.max(this.top, (Math.max(radius, headroom) - z) * FORESHORTENING);
    this.bottom = Math.min(this.bottom, -(z + radius) * FORESHORTENING);
    return this;
  }

  /** Fits as much as it can within a span of `closest` to `widest` metres. Of the `essentials`, the last counts most. */
  shot(closest: number, widest: number, ...essentials: IsometricFraming[]): CameraShot {
    // The shares of the span that lie above, below and beside the point aimed at.
    const upper = this.upperSpread / (1 - this.upperSpread) / (2 * SPREAD);
    const lower = 1 / (1 + SPREAD) / 2;
    const side = (this.aspect * (1 - HUD.sides)) / 2;
    const needed = Math.max(
      (this.top - this.bottom) / (upper + lower),
      (this.right - this.left) / (2 * side),
    );
    const span = Math.max(clamp(needed, closest, widest), Math.min(NARROW.width / this.aspect, NARROW.span));

    const { left, right } = essentials[0] ?? this;
    let x = lerp(this.left + this.right, left + right, 0.3) / 2;
    let up = (this.top + this.bottom + (lower - upper) * span) / 2;
    for (const essential of essentials) {
      x = clamp(x, essential.right - side * span, essential.left + side * span);
      up = clamp(up, essential.top - upper * span, essential.bottom + lower * span);
    }
    return { x, y: 0, z: -up / FORESHORTENING, span, pitch: TILT, yaw: 0, fov: FOV };
  }
}
