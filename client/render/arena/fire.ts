import type { Vector3Like } from "three";
import { ATLAS_CELL } from "../effects/atlas.ts";
import type { VisualEffects } from "../effects/effects.ts";
import { inverseLerp, parabola } from "../primitives/maths.ts";
import { FROST_BLUE, hexToRgb, lerpColour, WHITE } from "../primitives/palette.ts";

export const BLUE_FIRE_COLOURS = { flame: hexToRgb("#2f8fff"), pool: FROST_BLUE };

/** A brazier's flames and the pool of light round it, for this frame. `index` keeps each out of step with the next. */
export function drawFire(
  { sprites, circles }: VisualEffects,
  at: Vector3Like,
  clock: number,
  index: number,
  { flame, pool } = BLUE_FIRE_COLOURS,
): void {
  const flicker = 0.06 * Math.sin(clock * 9 + index) + 0.04 * Math.sin(clock * 14 + index * 2);
  sprites.glow(at, 4.2, flame, 0.6 + flicker);
  circles.add(at, { radius: 4.2, colour: pool, opacity: 0.3 + flicker / 2, light: 1 });
  for (let tongue = 0; tongue < 5; tongue++) {
    const life = (clock * 1.3 + tongue / 5 + index * 0.37) % 1;
    const width = 1.05 * (1 - life) + 0.1;
    sprites.add(at, {
      cell: ATLAS_CELL.flame,
      width,
      height: width * 1.4,
      colour: lerpColour(WHITE, flame, inverseLerp(life, -0.2, 0.5)),
      opacity: parabola(life),
      light: 0.7,
      right: 0.2 * Math.sin(tongue * 2.4 + life * 3) + 0.25 * life,
      up: 0.15 + life * 1.4,
    });
  }
}
