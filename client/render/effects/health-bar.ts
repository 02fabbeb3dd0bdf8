import type { Vector3Like } from "three";
import { dampFactor, lerp } from "../primitives/maths.ts";
import { NIGHT_BLUE, WHITE, type Rgb } from "../primitives/palette.ts";
import { ATLAS_CELL } from "./atlas.ts";
import type { VisualEffects } from "./effects.ts";

const BORDER_PIXELS = 2.5;

/** A health bar on which recent damage shows in white and then shrinks. */
export class HealthBar {
  private recentShare = 0;

  constructor(private readonly effects: VisualEffects) {}

  /** `pixels` is its width on a phone. */
  draw(at: Vector3Like, share: number, pixels: number, colour: Rgb, deltaSeconds: number, opacity = 1): void {
    const { overlay, pixelScale } = this.effects;
    const [width, height] = [pixels * pixelScale, (2.5 + pixels / 24) * pixelScale];
    const fill = (filled: number, paint: Rgb) =>
      overlay.add(at, {
        cell: ATLAS_CELL.solid,
        width: width * filled,
        height,
        right: (width * (filled - 1)) / 2,
        colour: paint,
        opacity,
      });
    this.recentShare = Math.max(share, lerp(this.recentShare, share, dampFactor(3, deltaSeconds)));
    overlay.add(at, {
      cell: ATLAS_CELL.solid,
      width: width + BORDER_PIXELS,
      height: height + BORDER_PIXELS,
      colour: NIGHT_BLUE,
      opacity: 0.85 * opacity,
    });
    if (this.recentShare > share + 0.01) fill(this.recentShare, WHITE);
    fill(share, colour);
  }
}
