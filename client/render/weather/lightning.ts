import { Vector3, type Vector3Like } from "three";
import { ATLAS_CELL } from "../effects/atlas.ts";
import type { VisualEffects } from "../effects/effects.ts";
import { PARTICLE_PRESETS } from "../effects/particle-presets.ts";
import { drawLightningBolt } from "../effects/strokes.ts";
import { inverseLerp, pointOnCircle } from "../primitives/maths.ts";
import { hexToRgb, NIGHT_BLUE, WHITE } from "../primitives/palette.ts";

export const LIGHTNING_COLOUR = hexToRgb("#b9b0ff");
const CINDERS = hexToRgb("#ff9a4a");
const SPARKS = { ...PARTICLE_PRESETS.sparkle, speed: 9, rise: 7 };

/** Small arcs that leap up round a place which is about to be struck, for this frame. */
export function drawLightningWarning(
  effects: VisualEffects,
  at: Vector3Like,
  radius: number,
  height: number,
  clock: number,
  colour = LIGHTNING_COLOUR,
): void {
  // With reduced flashes, they change slowly.
  const step = Math.floor(clock * 12 * effects.flashScale);
  for (const seed of [step, step + 50]) {
    const foot = new Vector3(...pointOnCircle(seed * 2.4, radius)).add(at);
    drawLightningBolt(
      effects,
      [
        foot,
        foot
          .clone()
          .lerp(at, 0.5)
          .setY(at.y + height),
      ],
      0.13,
      colour,
      seed,
    );
  }
}

/** A forked bolt falls on the ground at `at`, and leaves it scorched. */
export function playLightningStrike(
  effects: VisualEffects,
  at: Vector3Like,
  radius: number,
  seed: number,
  colour = LIGHTNING_COLOUR,
): void {
  const aloft = (x: number, y: number) => new Vector3(x, y, 0).add(at);
  const lean = seed % 2 ? 1 : -1;
  effects.timeline.play(0.42, (life) => {
    const width = inverseLerp(life, 1, 0.35);
    const shape = seed + Math.floor(life * 2.5 * effects.flashScale);
    drawLightningBolt(effects, [aloft(0.6 * lean, 7), at], 0.6 * width, colour, shape);
    drawLightningBolt(effects, [aloft(3 * lean, 20), aloft(0.5 * lean, 6)], 0.5 * width, colour, shape + 1);
    drawLightningBolt(
      effects,
      [aloft(0.5 * lean, 6), aloft(-2.2 * lean, 1.8)],
      0.2 * width,
      colour,
      shape + 2,
    );
    effects.shaft(at, radius * 1.6, 14, colour, 0.7 * (1 - life) * effects.flashScale);
  });
  effects.flare(aloft(0, 0.8), radius * 4.5, colour, 0.4);
  effects.shockwave(at, radius * 1.4, WHITE, 0.35);
  effects.particles.emit({ ...SPARKS, colour }, aloft(0, 0.3), 22, 0.3);
  effects.particles.emit(
    { ...PARTICLE_PRESETS.smoke, size: 0.9, opacity: 0.4, rise: 3 },
    aloft(0, 0.3),
    4,
    radius / 2,
  );
  for (const share of [1.2, 0.7]) effects.stain(at, radius * share, NIGHT_BLUE, 5);
  effects.timeline.play(2, (life) => {
    for (let cinder = 1; cinder < 8; cinder++) {
      const place = new Vector3(...pointOnCircle(cinder * 2.4 + seed, (radius * cinder) / 11, 0.05)).add(at);
      effects.sprites.add(place, {
        cell: ATLAS_CELL.star,
        width: 0.4 * (1 - life),
        colour: CINDERS,
        turn: cinder,
      });
    }
  });
}
