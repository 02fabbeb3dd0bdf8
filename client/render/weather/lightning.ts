import { Vector3, type Vector3Like } from "three";
import { CELL } from "../effects/atlas.ts";
import type { Effects } from "../effects/effects.ts";
import { SPRAYS } from "../effects/sprays.ts";
import { bolt } from "../effects/strokes.ts";
import { onCircle, ramp } from "../kit/maths.ts";
import { NIGHT, rgb, WHITE } from "../kit/palette.ts";

export const ELECTRIC = rgb("#b9b0ff");
const CINDERS = rgb("#ff9a4a");
const SPARKS = { ...SPRAYS.sparkle, colour: ELECTRIC, speed: 9, rise: 7 };

/** Small arcs that leap up round a place which is about to be struck, for this frame. */
export function drawStatic(
  effects: Effects,
  at: Vector3Like,
  radius: number,
  height: number,
  clock: number,
): void {
  // Those who asked for fewer flashes see them change slowly.
  const step = Math.floor(clock * 12 * effects.brilliance);
  for (const seed of [step, step + 50]) {
    const foot = new Vector3(...onCircle(seed * 2.4, radius)).add(at);
    bolt(
      effects,
      [
        foot,
        foot
          .clone()
          .lerp(at, 0.5)
          .setY(at.y + height),
      ],
      0.13,
      ELECTRIC,
      seed,
    );
  }
}

/** A forked bolt falls on the ground at `at`, and leaves it scorched. */
export function strikeLightning(effects: Effects, at: Vector3Like, radius: number, seed: number): void {
  const aloft = (x: number, y: number) => new Vector3(x, y, 0).add(at);
  const lean = seed % 2 ? 1 : -1;
  effects.timeline.play(0.42, (life) => {
    const width = ramp(life, 1, 0.35);
    const shape = seed + Math.floor(life * 2.5 * effects.brilliance);
    bolt(effects, [aloft(0.6 * lean, 7), at], 0.6 * width, ELECTRIC, shape);
    bolt(effects, [aloft(3 * lean, 20), aloft(0.5 * lean, 6)], 0.5 * width, ELECTRIC, shape + 1);
    bolt(effects, [aloft(0.5 * lean, 6), aloft(-2.2 * lean, 1.8)], 0.2 * width, ELECTRIC, shape + 2);
    effects.shaft(at, radius * 1.6, 14, ELECTRIC, 0.7 * (1 - life) * effects.brilliance);
  });
  effects.flare(aloft(0, 0.8), radius * 4.5, ELECTRIC, 0.4);
  effects.shockwave(at, radius * 1.4, WHITE, 0.35);
  effects.particles.emit(SPARKS, aloft(0, 0.3), 22, 0.3);
  effects.particles.emit({ ...SPRAYS.smoke, size: 0.9, opacity: 0.4, rise: 3 }, aloft(0, 0.3), 4, radius / 2);
  for (const share of [1.2, 0.7]) effects.stain(at, radius * share, NIGHT, 5);
  effects.timeline.play(2, (life) => {
    for (let cinder = 1; cinder < 8; cinder++) {
      const place = new Vector3(...onCircle(cinder * 2.4 + seed, (radius * cinder) / 11, 0.05)).add(at);
      effects.sprites.add(place, { cell: CELL.star, width: 0.4 * (1 - life), colour: CINDERS, turn: cinder });
    }
  });
}
