import type { Vector3Like } from "three";
import { ATLAS_CELL } from "../../../effects/atlas.ts";
import type { VisualEffects } from "../../../effects/effects.ts";
import { inverseLerp, lerp, parabola } from "../../../primitives/maths.ts";
import { lerpColour } from "../../../primitives/palette.ts";
import type { Patch } from "../area-spots.ts";
import type { FluidColours } from "./solids.ts";

const TRAIL = { puffs: 9, length: 0.3 };

/** A ball with a bright core and a tail, on an arc from `source` to the patch, for this frame. */
export function drawComet(
  { sprites }: VisualEffects,
  source: Vector3Like,
  patch: Patch,
  flown: number,
  { dye, trim }: FluidColours,
): void {
  const size = Math.min(2.8, 1 + 0.7 * patch.radius) * (0.4 + 0.6 * inverseLerp(flown, 0, 0.4));
  for (let puff = TRAIL.puffs; puff >= 0; puff--) {
    const behind = puff / TRAIL.puffs;
    const share = flown - TRAIL.length * behind;
    if (share < 0) continue;
    const y = lerp(source.y, 0.4, share) + 2.4 * parabola(share);
    const at = { x: lerp(source.x, patch.x, share), y, z: lerp(source.z, patch.z, share) };
    const ball = { cell: ATLAS_CELL.puff, turn: patch.seed + puff + 5 * flown, opacity: 1 - 0.7 * behind };
    const width = size * (1 - 0.7 * behind);
    sprites.add(at, { ...ball, width, colour: dye, light: 0.15 });
    sprites.add(at, { ...ball, width: 0.6 * width, colour: lerpColour(trim, dye, behind), light: 0.3 });
  }
}
