import type { Vector3Like } from "three";
import { catchUp, mix } from "../kit/maths.ts";
import type { Rgb } from "../kit/palette.ts";
import type { Effects } from "./effects.ts";

/** A bar that remembers where it stood, so that a loss drains away visibly. */
export class HealthBar {
  private recentShare = 0;

  constructor(private readonly effects: Effects) {}

  draw(at: Vector3Like, share: number, width: number, colour: Rgb, deltaSeconds: number): void {
    this.recentShare = Math.max(share, mix(this.recentShare, share, catchUp(3, deltaSeconds)));
    this.effects.bar(at, { width, height: 2.5 + width / 24, colour, share, recentShare: this.recentShare });
  }
}
