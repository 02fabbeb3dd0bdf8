import { ATLAS_CELL } from "../../../effects/atlas.ts";
import { easeOut, inverseLerp, lerp, TAU } from "../../../primitives/maths.ts";
import type { Patch } from "../area-spots.ts";
import type { FluidColours } from "./solids.ts";
import type { Tools } from "./style.ts";

/** A column shoots up, and thins as it falls back. Spray arches out from its head, and foam spreads from its foot. */
export function playSpout({ effects, solids }: Tools, patch: Patch, colours: FluidColours): void {
  const { x, z, seed, weight } = patch;
  const radius = Math.min(0.55 * patch.radius, 1.6);
  const [height, puffs] = weight < 1 ? [2.8, 4] : [3.6 + 1.4 * radius, 9];
  effects.timeline.play(0.85, (life) => {
    const risen = easeOut(inverseLerp(life, -0.02, 0.25));
    const top = height * risen * (1 - inverseLerp(life, 0.4, 0.9) ** 2);
    solids.addSpout(patch, radius * lerp(1, 0.4, life), top, seed + 6 * life, colours);
    const foam = { colour: colours.trim, opacity: 0.9 * inverseLerp(life, 1, 0.45) };
    effects.circles.add({ x, z }, { ...foam, radius: patch.radius * easeOut(life), band: 0.6, feather: 1 });
    for (let puff = 0; puff < puffs; puff++) {
      const [angle, spread] = [seed + (puff / puffs) * TAU, 0.4 + 0.3 * (puff % 3)];
      const away = radius * spread * (0.3 + 1.5 * life);
      const y = height * risen * (1 - (0.1 + 0.75 * spread) * life ** 2 - 0.12 * spread);
      effects.sprites.add(
        { x: x + Math.cos(angle) * away, y, z: z + Math.sin(angle) * away },
        { ...foam, cell: ATLAS_CELL.puff, width: radius * (0.9 + life), turn: angle + life },
      );
    }
  });
}
