// Blasts that break the floor itself.

import type { Ground } from "../../../../../shared/raid/ground.ts";
import type { Telegraph } from "../../../../../shared/raid/telegraph.ts";
import { ARENA_RADIUS } from "../../../arena/ground.ts";
import { PARTICLE_PRESETS } from "../../../effects/particle-presets.ts";
import { easeOut, inverseLerp, toMetres } from "../../../primitives/maths.ts";
import { NIGHT_BLUE } from "../../../primitives/palette.ts";
import { halfAngleOf, isSmallDisc, spotAt, spotsHitBy } from "../area-spots.ts";
import { ELEMENT_LOOKS, type ElementLook } from "../elements.ts";
import { PIT_DEPTH } from "./pit-model.ts";
import type { ElementStyle, Tools } from "./style.ts";

const DUST = { ...PARTICLE_PRESETS.powder, speed: 2, rise: 4, light: 0, opacity: 0.3 };

/** The floor breaks into slabs, which fall one after another. They are seen only through a pit. */
export function playCollapse(
  { effects, solids }: Tools,
  { debris }: ElementLook,
  telegraph: Telegraph,
  ground: Ground,
): void {
  const spots = spotsHitBy(ground, telegraph, 1.6, 70);
  effects.timeline.play(1.2, (life) =>
    spots.forEach((spot, index) => {
      const fallen = inverseLerp(life - ((index * 0.618) % 0.45), 0, 0.55);
      if (fallen < 1)
        solids.addSlab({ ...spot, y: -0.05 - (PIT_DEPTH + 0.4) * fallen ** 2 }, index, 0.7 * fallen);
    }),
  );
  for (const spot of spots.slice(0, 30)) {
    effects.particles.emit(DUST, spot, 1, 0.6);
    effects.particles.emit(debris, spot, 2, 0.6);
    if (!telegraph.lingerTick) effects.stain(spot, 1.6, NIGHT_BLUE, 1.5);
  }
}

export const STONE: ElementStyle = {
  blasts: {
    /** Rocks stand up all over a wide area, so that its shape is seen as it strikes. */
    eruption({ effects, solids }, telegraph, ground) {
      if (isSmallDisc(telegraph) || telegraph.speed) return false;
      const spots = spotsHitBy(ground, telegraph, 1.45, 100);
      effects.timeline.play(0.8, (life) =>
        spots.forEach((spot, index) => {
          const risen = easeOut(inverseLerp(life, -0.03, 0.12)) * (1 - inverseLerp(life, 0.45, 1) ** 2);
          solids.addRock(spot, 1.7 + 0.55 * Math.sin(index * 2.4), risen, index);
        }),
      );
      for (const spot of spots.slice(0, 24)) {
        effects.particles.emit(ELEMENT_LOOKS.stone.debris, spot, 3, 0.6);
        effects.timeline.after(0.5, () => effects.particles.emit(DUST, spot, 1, 0.6));
      }
      return true;
    },
  },
  drawFront({ solids }, telegraph, ahead, strength) {
    const width =
      2 * (telegraph.shape === "lane" ? toMetres(telegraph.spread) : halfAngleOf(telegraph) * ahead);
    if (ahead <= toMetres(telegraph.inner)) return;
    const rocks = Math.min(70, Math.ceil(width / 0.9));
    for (let rock = 0; rock < rocks; rock++) {
      const spot = spotAt(telegraph, ahead, (2 * rock + 1) / rocks - 1);
      const onFloor = inverseLerp(Math.hypot(spot.x, spot.z), ARENA_RADIUS + 0.5, ARENA_RADIUS - 0.5);
      solids.addRock(spot, 1.4 + 0.4 * Math.sin(rock * 2.4 + 2 * ahead), strength * onFloor, rock);
    }
  },
};
