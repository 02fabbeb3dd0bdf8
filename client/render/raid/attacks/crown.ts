import type { VisualEffects } from "../../effects/effects.ts";
import { easeOut, inverseLerp, TAU } from "../../primitives/maths.ts";
import type { Patch } from "./area-spots.ts";
import type { ElementLook } from "./elements.ts";

/** A crown of spikes bursts from the ground, leaning outwards, and sinks back. An element without any spouts instead. */
export function playCrown(
  effects: VisualEffects,
  { hasSpikes, dye, jet }: ElementLook,
  { x, z, seed }: Pick<Patch, "x" | "z" | "seed">,
  count: number,
  radius: number,
  length: number,
): void {
  if (!hasSpikes) return effects.particles.emit(jet, { x, y: 0.3, z }, count, radius);
  effects.timeline.play(0.75, (life) => {
    const out = easeOut(inverseLerp(life, -0.03, 0.14)) * inverseLerp(life, 1, 0.6);
    for (let spike = 0; spike < count; spike++) {
      const angle = (spike / count) * TAU + seed;
      const size = 0.8 + 0.3 * Math.sin(spike * 2.4 + seed);
      const away = radius * (1.6 - 0.75 * size);
      const base = { x: x + Math.cos(angle) * away, y: -0.2, z: z + Math.sin(angle) * away };
      effects.icicle(base, length * size * out, length * size * 0.18, 0.3, angle, dye);
    }
  });
}
