import { inverseLerp } from "../primitives/maths.ts";

/** Flashes come no closer together than this, however many blows land: at most three a second. */
const GAP_SECONDS = 0.34;
const SECONDS = 0.13;

/** How white an enemy is from the last blow that it took. */
export class HitFlash {
  private strength = 0;
  private age = Infinity;

  start(strength: number): void {
    if (this.age < GAP_SECONDS) return;
    this.strength = strength;
    this.age = 0;
  }

  advance(deltaSeconds: number): number {
    this.age += deltaSeconds;
    return this.strength * inverseLerp(this.age, SECONDS, SECONDS / 4);
  }
}
