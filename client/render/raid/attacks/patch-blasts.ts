// Blasts that happen in one place. A large area has many of them.

import type { Vector3Like } from "three";
import type { VisualEffects } from "../../effects/effects.ts";
import { easeOut, lerp } from "../../primitives/maths.ts";
import { lerpColour, NIGHT_BLUE, WHITE } from "../../primitives/palette.ts";
import { playLightningStrike } from "../../weather/lightning.ts";
import type { Patch } from "./area-spots.ts";
import type { ElementLook } from "./elements.ts";
import { playCrown } from "./crown.ts";

export type PatchBlast = (effects: VisualEffects, element: ElementLook, patch: Patch) => void;

const above = ({ x, z }: Vector3Like, y: number): Vector3Like => ({ x, y, z });

const explode: PatchBlast = (effects, { colour, debris }, patch) => {
  const { radius, weight } = patch;
  const centre = above(patch, 0.1);
  effects.flare(above(patch, 1), radius * 2.8, lerpColour(colour, WHITE, 0.2), 0.4);
  effects.particles.emit(debris, centre, 9 * radius * weight, radius);
  if (weight < 1) return;
  effects.shockwave(centre, radius, WHITE, 0.35);
  effects.stain(centre, radius * 1.15, NIGHT_BLUE, 3);
  effects.timeline.play(0.45, (life) => {
    // A pale light would add up to white, and hide the next marker.
    const strength = (1 - life) * effects.flashScale * Math.min(1, 1.15 - 0.8 * colour[1]);
    effects.curtain(centre, radius * lerp(0.95, 0.7, life), 2 + 4 * easeOut(life), colour, 0.7 * strength);
    effects.shaft(centre, radius * 1.8 * (1 - life), 11, colour, 1.6 * strength);
  });
};

export const PATCH_BLASTS = {
  burst(effects, element, patch) {
    const { radius, weight } = patch;
    explode(effects, element, patch);
    playCrown(effects, element, patch, Math.ceil(4 * radius * weight), radius * 0.9 * weight, 1.2);
    effects.particles.emit(element.mote, above(patch, 1), 8 * radius * weight, radius * 0.7);
  },
  eruption(effects, element, patch) {
    const { radius, weight } = patch;
    explode(effects, element, patch);
    playCrown(effects, element, patch, Math.ceil(3 * radius), radius * 0.55, 1.4 + 0.3 * radius);
    effects.particles.emit(element.cloud, above(patch, 0.6), radius * weight, radius * 0.7);
    effects.particles.emit(element.jet, above(patch, 0.4), 8 * radius * weight, radius * 0.8);
  },
  impact(effects, element, patch) {
    const { radius, weight } = patch;
    const centre = above(patch, 0.2);
    effects.shockwave(centre, radius * 1.5, weight < 1 ? element.colour : WHITE, 0.25 + 0.11 * radius);
    if (weight === 1) effects.stain(centre, radius * 1.2, NIGHT_BLUE, 1.25 * radius);
    playCrown(effects, element, patch, Math.ceil(5 * radius * weight), radius * 0.8, 0.7 + 0.3 * radius);
    effects.particles.emit(element.cloud, centre, 2 * radius ** 2 * weight, radius);
    effects.particles.emit(element.debris, centre, 8 * radius * weight, radius);
  },
  fall(effects, element, patch) {
    const { radius, weight } = patch;
    const centre = above(patch, 0.2);
    effects.shockwave(centre, radius, element.colour, 0.35);
    playCrown(effects, element, patch, Math.ceil(2.6 * radius), Math.max(0.25, radius - 1.3), 1.3);
    effects.particles.emit(element.debris, centre, 5.5 * radius * Math.sqrt(weight), radius * 0.3);
  },
  trample(effects, { cloud, debris }, patch) {
    effects.particles.emit(
      cloud,
      above(patch, 0.4),
      3 * patch.radius * Math.sqrt(patch.weight),
      patch.radius,
    );
    effects.particles.emit(debris, above(patch, 0.2), 6 * patch.radius * patch.weight, patch.radius);
  },
  bolt: (effects, { colour }, patch) => playLightningStrike(effects, patch, patch.radius, patch.seed, colour),
} satisfies Record<string, PatchBlast>;
