import type { Vector3Like } from "three";
import { CELL } from "../effects/atlas.ts";
import type { Effects } from "../effects/effects.ts";
import { arc, ramp } from "../kit/maths.ts";
import { blend, FROST, rgb, WHITE } from "../kit/palette.ts";

export const SPIRIT_FIRE = { flame: rgb("#2f8fff"), pool: FROST };

/** A brazier's flames and the pool of light round it, for this frame. `index` keeps each out of step with the next. */
export function drawFire(
  { sprites, circles }: Effects,
  at: Vector3Like,
  clock: number,
  index: number,
  { flame, pool } = SPIRIT_FIRE,
): void {
  const flicker = 0.06 * Math.sin(clock * 9 + index) + 0.04 * Math.sin(clock * 14 + index * 2);
  sprites.glow(at, 4.2, flame, 0.6 + flicker);
  circles.add(at, { radius: 4.2, colour: pool, opacity: 0.3 + flicker / 2, light: 1 });
  for (let tongue = 0; tongue < 5; tongue++) {
    const life = (clock * 1.3 + tongue / 5 + index * 0.37) % 1;
    const width = 1.05 * (1 - life) + 0.1;
    sprites.add(at, {
      cell: CELL.flame,
      width,
      height: width * 1.4,
      colour: blend(WHITE, flame, ramp(life, -0.2, 0.5)),
      opacity: arc(life),
      light: 0.7,
      right: 0.2 * Math.sin(tongue * 2.4 + life * 3) + 0.25 * life,
      up: 0.15 + life * 1.4,
    });
  }
}
